// Estimating a number, and the class's spread against the truth.

import { createChart } from "../../charts/chart.js";
import { field, menu, readouts } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { keyOf } from "../../matches/verdicts.js";
import { createTurnout } from "../parts/ballot.js";
import { keepTyped, readNumber, signKeys } from "../parts/number-entry.js";
import { createPicture } from "../parts/picture.js";
import { drawSpread } from "../parts/spread.js";
import { BEFOREHAND, ONCE_IN, termsOf } from "../parts/terms.js";
import { createTakeaway } from "../parts/text.js";
import { whenChanged } from "../parts/when-changed.js";

/** @import { MountOnBoard, Estimates, StepKind } from "../types.js" */
/** @import { Terms } from "../parts/terms.js" */

/** @type {StepKind} */
export default {
  label: "Estimate",
  mountOnBoard: mountEstimate,
  peek: ({ estimates }) => [
    estimates && `Truth: ${decimal(estimates.truth)}.`,
    estimates?.median != null && `Median: ${decimal(estimates.median)}.`,
  ],
  unpriced: true,
  editor: {
    title: "What is par?",
    ofGame: ["figure", "action"],
    gameFields({ step, reshape, choice }, ui, actions) {
      const figure = step.figure ?? "par";
      return [
        menu("Estimate the", { par: "par", ...ui?.facts }, figure, (chosen) => {
          reshape({
            figure: chosen,
            action: chosen === "par" ? null : (step.action ?? actions[0]),
          });
        }),
        figure !== "par" &&
          choice("Of", "action", Object.fromEntries(actions.map((each) => [each, each]))),
      ];
    },
  },
};

/** @type {MountOnBoard} */
function mountEstimate(host, step, context, ui) {
  const picture = createPicture(ui, step);
  const wanted = step.action
    ? `${ui.facts[step.figure ?? ""] ?? step.figure} of ${keyOf(ui, step.action)}`
    : "par";
  const figure = ui.figure ?? decimal;
  picture.show(step.questions[0].position, []);

  const input = h("input", { inputmode: "decimal", autocomplete: "off", maxlength: 30 });
  keepTyped(input, `${context.name} ${step.id} ${step.run}`);
  const status = h("p", { class: "muted", role: "status" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const value = readNumber(input.value);
    status.textContent = typeof value === "string" ? value : "Sending…";
    if (typeof value === "string") return;
    await context.sendAnswer(step, 0, value);
    status.textContent = said;
  }
  const send = h("button", { class: "primary" }, "Send");
  const entry = field(`Your estimate of ${step.action ? "the " : ""}${wanted}`, input);
  const keys = signKeys(input);
  const form = h("form", { class: "estimate-form", onsubmit }, entry, send, keys, status);
  let said = "";

  const chart = createChart(drawSpread);
  const turnout = createTurnout("have answered");
  const asked = h("p", { class: "asked" }, h("b", {}, "?"), wanted);
  const [figures, point] = [h("div"), createTakeaway()];
  const parts = [form, asked, turnout.element, figures, chart.element, point.element];
  fill(
    host,
    h("div", { class: "question" }, picture.element, h("div", { class: "step-side" }, parts)),
  );

  const showOwn = whenChanged(
    (/** @type {string | undefined} */ own, /** @type {Terms} */ terms) => {
      // In the game's units, so that one who typed 48 for 48% sees it while they can change it.
      const read = ui.figure?.(Number(own)) ?? decimal(Number(own), 4);
      said = own ? `Your estimate of ${read} is in. ${ONCE_IN[terms]}` : BEFOREHAND[terms];
      entry.hidden = send.hidden = keys.hidden = terms === "locked";
      status.textContent = said;
    },
  );
  const showSpread = whenChanged(
    /** @param {Estimates | undefined} spread @param {string | undefined} own */
    (spread, own) => {
      chart.element.hidden = !spread?.count;
      if (!spread) return fill(figures);
      const truth = figure(spread.truth);
      const median = spread.median === null ? "–" : figure(spread.median);
      const yours = own ? { yours: figure(Number(own)) } : {};
      const exact = h("span", { class: "good" }, truth);
      fill(figures, readouts({ ...yours, "class median": median, [wanted]: exact }));
      const description = `${spread.count} estimates with median ${median}; the truth is ${truth}.`;
      chart.show({ ...spread, description, figure });
    },
  );

  return {
    show(view) {
      const { step: now, you, hall } = view;
      form.hidden = !you || now.revealed;
      asked.hidden = !hall || now.revealed;
      turnout.show(hall, now.revealed);
      showOwn(you?.answers?.[0], termsOf(view, 0));
      showSpread(now.results?.estimates, you?.answers?.[0]);
      point.show(now.takeaway);
    },
    destroy() {
      picture.destroy();
      chart.destroy();
    },
  };
}
