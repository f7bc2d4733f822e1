// Step 2 of the proof: the casino lowers its charge just enough to keep you playing.

import { chartKey } from "../../charts/key.js";
import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { dollars } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { ARM_TONES, chartScene, createChargeChart } from "../common/charge-chart.js";
import { prediction } from "../common/prediction.js";
import { createArmPicture } from "./arms.js";

/** @import { Pull } from "./arms.js" */

/** @param {import("./arms.js").ArmsScope} scope */
export function prevailingPart(scope) {
  const { host, solved, settings, save, reflip } = scope;
  let pulled = 0;
  const picture = createArmPicture(solved, settings.arm ?? "A", (arm) => {
    save({ arm });
    show(0);
  });
  scope.own(picture);
  const chart = scope.own(createChargeChart());
  const [figures, status] = [h("div"), h("p", { role: "status", class: "charge-status" })];
  const pull = button("Pull", () => show(pulled + 1), { key: "P", class: "primary" });
  const again = button("New flips", () => reflip().then(() => show(0)), { key: "N" });
  const controls = h("div", { class: "row" }, pull, again);

  /** @param {number} count */
  function show(count) {
    const arm = picture.arm();
    const path = solved.paths[arm];
    pulled = Math.min(count, path.length - 1);
    const seen = path.slice(0, pulled + 1);
    const now = seen[pulled];
    pull.disabled = pulled === path.length - 1;
    picture.show(seen, { fresh: Math.min(1, pulled), indexed: true });
    chart.show({
      description: `Prevailing charges so far: ${seen.map((each) => dollars(each.prevailing)).join(", ")}.`,
      slots: path.length,
      span: solved.indices[arm],
      bars: seen.map(({ reward }, i) => ({
        value: reward,
        tone: `${ARM_TONES[arm]} ${i < pulled ? "soft" : "ghost"}`,
        label: `${i + 1}`,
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
  const key = chartKey({ column: "reward", fair: "fair charge", stairs: "prevailing charge" });
  fill(
    host,
    chartScene(
      [picture.element, key, chart.element],
      [lead, picture.chooser, controls, figures, status, question],
    ),
  );
  show(0);
  scope.onClose(pressByKey(controls));
}

/** @param {Pull} now @param {Pull | undefined} before */
function standing(now, before) {
  if (now.fair > now.prevailing) return "A bargain: the arm is worth more than it costs.";
  const cut = before && now.prevailing < before.prevailing;
  return cut ? "The arm got worse, so the casino cut its price." : "The price is just fair.";
}
