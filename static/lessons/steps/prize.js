// Sliding the star's prize until it is only just worth starting the first chip.

import { slider } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { dollars, either, numeric } from "../../core/format.js";
import { announce } from "../../core/site.js";
import { profitAt, regionOf } from "../../exhibits/price/profit.js";
import { createPicture } from "../parts/picture.js";
import { takeaway } from "../parts/text.js";

/** @import { Graph } from "../../graph/layout.js" */
/** @import { MountOnBoard, StepKind } from "../types.js" */

/** @type {StepKind} */
export default {
  label: "Fair prize",
  mountOnBoard: mountPrize,
  editor: {
    title: "Find the fair prize",
    fields: (form) => [form.text("Shown at the fair prize", "conclusion", 2)],
  },
};

/** @type {MountOnBoard} */
function mountPrize(host, step, context, ui) {
  const { curve = [], grades = {} } = step.prize ?? {};
  const { position } = step.questions[0];
  const [start] = position.chips;
  const fair = numeric(grades[start]);
  /** @type {Graph} */
  const { vertices } = step.board?.scene ?? {};
  const stars = vertices.filter(({ target }) => target).map(({ name }) => name);
  const others = Object.keys(grades).filter((name) => name !== start && !stars.includes(name));

  const picture = createPicture(ui, step);
  const verdict = h("p", { class: "prize-verdict", "aria-live": "polite" });
  const conclusion = h("div");
  const notch = 2 ** Math.floor(Math.log2(fair / 4));
  const max = notch * Math.ceil((1.7 * fair) / notch + 1);
  // The notches may miss the fair prize itself, so the nearest one stands for it.
  const snapped = (/** @type {number} */ value) =>
    Math.round(fair / notch) === Math.round(value / notch) ? fair : value;
  const format = (/** @type {number} */ value) => dollars(snapped(value));
  const range = slider("Prize at the star", { min: 0, max, step: notch, value: 0, format }, show);

  /** @param {number} value */
  function show(value) {
    const prize = snapped(value);
    const [region, profit] = [regionOf(fair, prize), profitAt(curve, prize)];
    const [headline, detail] = {
      quit: ["Too small.", `Starting loses ${dollars(-profit)} on average.`],
      fair: ["Fair!", "On average, you break even."],
      play: ["Too generous.", `Starting wins ${dollars(profit)} on average.`],
    }[region];
    const worth = others.filter((name) => regionOf(numeric(grades[name]), prize) === "play");
    const dear = others.filter((name) => !worth.includes(name));
    const plan = dear.length > 0 && dear.length < 4 && ` Best is to give up at ${either(dear)}.`;
    verdict.dataset.region = region;
    fill(verdict, h("b", {}, headline), ` ${detail}`, plan);
    picture.show(position, [], { lit: { places: [start, ...worth, ...stars], actions: ["A"] } });
    if (region !== "fair" || conclusion.hasChildNodes()) return;
    fill(conclusion, takeaway(step.conclusion));
    announce(conclusion.textContent ?? "");
    context.onFinished?.();
  }
  show(0);

  const side = h("div", { class: "step-side" }, range.element, verdict, conclusion);
  fill(host, h("div", { class: "question" }, picture.element, side));
  return { hasOwnEnd: true, show() {}, destroy: picture.destroy };
}
