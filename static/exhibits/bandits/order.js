// Steps 3 and 4 of the proof: the staircases are fixed in advance, and only their order is yours.

import { chartKey } from "../../charts/key.js";
import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, dollars } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { LETTERS } from "../../games/letters.js";
import { ARM_TONES, chartScene, createChargeChart } from "../common/charge-chart.js";
import { stack } from "../common/layout.js";

/** @import { SolvedArms } from "./arms.js" */

/** @param {import("./arms.js").ArmsScope} scope */
export function orderPart(scope) {
  const { host, solved, settings, save, reflip } = scope;
  const { arms } = solved.scene;
  const slots = solved.gittins.length;
  const linked = [...(settings.order ?? "")].map((letter) => LETTERS.indexOf(letter));
  let order = linked.filter((arm) => arm in arms).slice(0, slots);

  const staircases = arms.map(() => scope.own(createChargeChart()));
  const merged = scope.own(createChargeChart());
  const [figures, moral] = [h("div"), h("div", { "aria-live": "polite" })];
  const pulls = arms.map((_, arm) =>
    button(`Pull ${LETTERS[arm]}`, () => choose([...order, arm]), { key: LETTERS[arm] }),
  );
  const controls = stack(
    h("div", { class: "row even" }, pulls),
    h(
      "div",
      { class: "tools" },
      button("Undo", () => choose(order.slice(0, -1)), { key: "U" }),
      button("Gittins’s order", () => choose(solved.gittins), { key: "G" }),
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
    const span = solved.paths.map(([first]) => first.prevailing);
    for (const [arm, path] of solved.paths.entries()) {
      const used = order.filter((each) => each === arm).length;
      const charges = path.map(({ prevailing }) => prevailing);
      pulls[arm].disabled = order.length === slots;
      staircases[arm].show({
        description: `${LETTERS[arm]}’s charges still to pay: ${charges.slice(used).map(dollars).join(", ")}.`,
        slots,
        span,
        bars: charges.map((value, i) => ({
          value,
          tone: `${ARM_TONES[arm]} ${i < used ? "ghost" : ""}`,
        })),
      });
    }
    const [own, best] = [chargesOf(solved, order), chargesOf(solved, solved.gittins)];
    const [paid, most] = [own, best].map((each) =>
      each.slice(0, order.length).reduce((sum, { value }) => sum + value, 0),
    );
    merged.show({
      description: `Your ${counted(order.length, "pull")} pay ${dollars(paid)}, discounted.`,
      slots,
      span,
      bars: own,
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
  const key = chartKey({ column: "your charges, discounted", stairs: "Gittins’s" });
  const words = [
    "Flip every coin in advance. Each arm’s staircase of charges is now fixed: you choose only the order.",
    [
      "On average, you win no more than you are charged. So ",
      h("strong", {}, "try to pay the casino more than Gittins does."),
    ],
  ].map((sentence) => h("p", {}, sentence));
  fill(
    host,
    chartScene(
      [h("div", { class: "staircases" }, heads), key, merged.element],
      [...words, controls, figures, moral],
    ),
  );
  show();
  scope.onClose(pressByKey(controls));
}

/** The charges of pulling arms in `order`, as bars. @param {SolvedArms} solved @param {number[]} order */
function chargesOf({ paths, scene }, order) {
  const used = paths.map(() => 0);
  return order.map((arm, turn) => {
    const whole = paths[arm][used[arm]++].prevailing;
    return {
      whole,
      value: whole * scene.discount ** turn,
      tone: ARM_TONES[arm],
      label: LETTERS[arm],
    };
  });
}
