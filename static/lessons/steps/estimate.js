// Estimating a number, and the class's spread against the truth.

import { createChart } from "../../charts/chart.js";
import { menu, readouts } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { nameOf } from "../../matches/verdicts.js";
import { createTurnout } from "../parts/ballot.js";
import { actionField } from "../parts/fields.js";
import { createNumberForm } from "../parts/number-entry.js";
import { createPicture } from "../parts/picture.js";
import { createSolution } from "../parts/solution.js";
import { drawSpread } from "../parts/spread.js";
import { termsOf } from "../parts/terms.js";
import { createTakeaway } from "../parts/text.js";
import { whenChanged } from "../parts/when-changed.js";

/** @import { MountOnBoard, Estimates, StepKind } from "../types.js" */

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
        figure !== "par" && actionField(choice, actions),
      ];
    },
  },
};

/** @type {MountOnBoard} */
function mountEstimate(host, step, context, ui) {
  const picture = createPicture(ui, step);
  const wanted = step.action
    ? `${ui.facts[step.figure ?? ""] ?? step.figure} of ${nameOf(ui, step.action)}`
    : "par";
  const figure = ui.figure ?? decimal;
  picture.show(step.questions[0].position, []);

  const form = createNumberForm(
    [{ label: `Your estimate of ${step.action ? "the " : ""}${wanted}` }],
    `${context.name} ${step.id} ${step.run}`,
    (value) => context.sendAnswer(step, 0, value),
  );

  const chart = createChart(drawSpread);
  const turnout = createTurnout("have answered");
  const asked = h("p", { class: "asked" }, h("b", {}, "?"), wanted);
  const [figures, point] = [h("div", { class: "outcome" }), createTakeaway()];
  const solution = createSolution(ui, step);
  const results = [figures, solution.element, chart.element, point.element];
  const parts = [form.element, asked, turnout.element, ...results];
  fill(
    host,
    h("div", { class: "question" }, picture.element, h("div", { class: "step-side" }, parts)),
  );

  const showSpread = whenChanged(
    /** @param {Estimates | undefined} spread @param {string | undefined} own @param {boolean | undefined} alone */
    (spread, own, alone) => {
      chart.element.hidden = Boolean(alone) || !spread?.count;
      if (!spread) return fill(figures);
      const truth = figure(spread.truth);
      const median = spread.median === null ? "–" : figure(spread.median);
      const yours = own ? { yours: figure(Number(own)) } : {};
      const exact = h("span", { class: "good" }, truth);
      fill(
        figures,
        readouts({ ...yours, ...(!alone && { "class median": median }), [wanted]: exact }),
      );
      const description = `${spread.count} estimates with median ${median}; the truth is ${truth}.`;
      chart.show({ ...spread, description, figure });
    },
  );

  return {
    show(view) {
      const { step: now, you, hall } = view;
      form.element.hidden = !you || now.revealed;
      asked.hidden = !hall || now.revealed;
      turnout.show(hall, now.revealed);
      const own = you?.answers?.[0];
      // In the game's units, so that one who typed 48 for 48% sees it while they can change it.
      const read = ui.figure?.(Number(own)) ?? decimal(Number(own), 4);
      form.show(own && `Your estimate of ${read}`, termsOf(view, 0));
      showSpread(now.results?.estimates, own, view.alone);
      point.show(now.takeaway);
    },
    destroy() {
      for (const part of [picture, chart, solution]) part.destroy();
    },
  };
}
