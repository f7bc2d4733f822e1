// Step 2 of the proof: the casino lowers its charge just enough to keep you playing.

import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { dollars } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { prediction } from "../prediction.js";
import { createArmPicture, inCasino, legend, scene } from "./casino.js";
import { ARM_TONES, createColumns } from "./columns.js";

/** @import { Pull } from "./casino.js" */

export const prevailingCharge = inCasino((host, casino, { settings, save, reflip }) => {
  let pulled = 0;
  const picture = createArmPicture(casino, settings.arm ?? "A", (arm) => {
    save({ arm });
    show(0);
  });
  const chart = createColumns();
  const [figures, status] = [h("div"), h("p", { role: "status", class: "casino-status" })];
  const pull = button("Pull", () => show(pulled + 1), { key: "P", class: "primary" });
  const again = button("New flips", () => reflip().then(() => show(0)), { key: "N" });
  const controls = h("div", { class: "row" }, pull, again);

  /** @param {number} count */
  function show(count) {
    const arm = picture.arm();
    const path = casino.paths[arm];
    pulled = Math.min(count, path.length - 1);
    const seen = path.slice(0, pulled + 1);
    const now = seen[pulled];
    pull.disabled = pulled === path.length - 1;
    picture.show(seen, { fresh: Math.min(1, pulled), indexed: true });
    chart.show({
      description: `Prevailing charges so far: ${seen.map((each) => dollars(each.prevailing)).join(", ")}.`,
      slots: path.length,
      span: casino.indices[arm],
      columns: seen.map(({ reward }, i) => ({
        value: reward,
        tone: `${ARM_TONES[arm]} ${i < pulled ? "soft" : "ghost"}`,
        name: `${i + 1}`,
      })),
      stairs: seen.map(({ prevailing }) => prevailing),
      dots: seen.map(({ fair }) => fair),
    });
    fill(
      figures,
      readouts({ "fair charge": dollars(now.fair), "prevailing charge": dollars(now.prevailing) }),
    );
    status.textContent = standing(now, seen.at(-2));
  }

  const lead = h(
    "p",
    {},
    "When the fair charge drops below its price, the casino cuts the price to match. It never raises it.",
  );
  const question = prediction(
    "When does walking away cost you money?",
    ["Never", "Dot above the stairs", "Dot on the stairs"],
    1,
    () =>
      "With the dot above the stairs: you paid for that bargain, and would leave it behind. Leave only from the stairs, and you break even.",
  );
  const key = legend({ column: "reward", fair: "fair charge", stairs: "prevailing charge" });
  fill(
    host,
    scene(
      [picture.element, key, chart.element],
      [lead, picture.chooser, controls, figures, status, question],
    ),
  );
  show(0);
  const stopKeys = pressByKey(controls);
  return () => {
    stopKeys();
    picture.destroy();
    chart.destroy();
  };
});

/** @param {Pull} now @param {Pull | undefined} before */
function standing(now, before) {
  if (now.fair > now.prevailing) return "A bargain: the arm is worth more than it costs.";
  const cut = before && now.prevailing < before.prevailing;
  return cut ? "The arm got worse, so the casino cut its price." : "The price is just fair.";
}
