// Steps 3 and 4 of the proof: the staircases are fixed in advance, and only their order is yours.

import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, dollars } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { LETTERS } from "../../games/letters.js";
import { inCasino, legend, scene } from "./casino.js";
import { ARM_TONES, createColumns } from "./columns.js";

/** @import { Casino } from "./casino.js" */

export const bestOrder = inCasino((host, casino, { settings, save, reflip }) => {
  const { arms } = casino.scene;
  const slots = casino.gittins.length;
  const linked = [...(settings.order ?? "")].map((letter) => LETTERS.indexOf(letter));
  let order = linked.filter((arm) => arm in arms).slice(0, slots);

  const staircases = arms.map(() => createColumns());
  const merged = createColumns();
  const [figures, moral] = [h("div"), h("div", { "aria-live": "polite" })];
  const pulls = arms.map((_, arm) =>
    button(`Pull ${LETTERS[arm]}`, () => choose([...order, arm]), { key: LETTERS[arm] }),
  );
  const controls = h(
    "div",
    { class: "stack" },
    h("div", { class: "row even" }, pulls),
    h(
      "div",
      { class: "tools" },
      button("Undo", () => choose(order.slice(0, -1)), { key: "U" }),
      button("Gittins’s order", () => choose(casino.gittins), { key: "G" }),
      button("New flips", () => reflip().then(() => choose([])), { key: "N" }),
    ),
  );

  /** @param {number[]} next */
  function choose(next) {
    order = next;
    save({ order: order.map((arm) => LETTERS[arm]).join("") || null });
    show();
  }

  function show() {
    const span = casino.paths.map(([first]) => first.prevailing);
    for (const [arm, path] of casino.paths.entries()) {
      const used = order.filter((each) => each === arm).length;
      const charges = path.map(({ prevailing }) => prevailing);
      pulls[arm].disabled = order.length === slots;
      staircases[arm].show({
        description: `${LETTERS[arm]}’s charges still to pay: ${charges.slice(used).map(dollars).join(", ")}.`,
        slots,
        span,
        columns: charges.map((value, i) => ({
          value,
          tone: `${ARM_TONES[arm]} ${i < used ? "ghost" : ""}`,
        })),
      });
    }
    const [own, best] = [bill(casino, order), bill(casino, casino.gittins)];
    const [paid, most] = [own, best].map((each) =>
      each.slice(0, order.length).reduce((sum, { value }) => sum + value, 0),
    );
    merged.show({
      description: `Your ${counted(order.length, "pull")} pay ${dollars(paid)}, discounted.`,
      slots,
      span,
      columns: own,
      stairs: best.map(({ value }) => value),
      figured: true,
    });
    fill(figures, readouts({ "you have paid": dollars(paid), "Gittins, by now": dollars(most) }));
    const verdict =
      paid < most - 1e-9
        ? "Gittins paid more. Each staircase only falls, so taking the highest step on offer sorts them all, largest first. No order beats that."
        : "You matched Gittins: largest first, while the discount is mildest. No order pays more.";
    fill(moral, order.length === slots && h("p", { class: "takeaway" }, verdict));
  }

  const heads = arms.map(({ name }, arm) =>
    h(
      "div",
      { class: ARM_TONES[arm] },
      h("b", {}, `${LETTERS[arm]} · ${name}`),
      staircases[arm].element,
    ),
  );
  const key = legend({ column: "your charges, discounted", stairs: "Gittins’s" });
  const words = [
    "Flip every coin in advance. Each arm’s staircase of charges is now fixed: you choose only the order.",
    [
      "On average, you win no more than you are charged. So ",
      h("strong", {}, "try to pay the casino more than Gittins does."),
    ],
  ].map((sentence) => h("p", {}, sentence));
  fill(
    host,
    scene(
      [h("div", { class: "staircases" }, heads), key, merged.element],
      [...words, controls, figures, moral],
    ),
  );
  show();
  const stopKeys = pressByKey(controls);
  return () => {
    stopKeys();
    for (const chart of [...staircases, merged]) chart.destroy();
  };
});

/** The charges of pulling arms in `order`, as columns. @param {Casino} casino @param {number[]} order */
function bill({ paths, scene }, order) {
  const used = paths.map(() => 0);
  return order.map((arm, turn) => {
    const whole = paths[arm][used[arm]++].prevailing;
    return {
      whole,
      value: whole * scene.discount ** turn,
      tone: ARM_TONES[arm],
      name: LETTERS[arm],
    };
  });
}
