// What the parts of the atlas share: their figures, their colours, and the plot against a formula.

import { createLineChart } from "../../charts/lines.js";
import { fill, h } from "../../core/dom.js";
import { compact, decimal } from "../../core/format.js";
import { withMaths } from "../../core/maths.js";
import { clamp, mix } from "../../core/motion.js";
import { notify } from "../../core/site.js";
import { socket } from "../../core/socket.js";
import { stack, twoColumns } from "../common/layout.js";
import { prediction } from "../common/prediction.js";

/** @typedef {{r: number, grade: number, formula: number}} Sample */
/** @typedef {{axis: Sample[], count: number, coordinates: number[][], grades: number[], more?: boolean}} Survey */
/** @typedef {{lead: string, question: string, choices: string[], right: number, answer: string}} Words */

/** From the gold of the target out to night, darker all the way, so it reads without colour too. */
const RAMP = [
  [255, 240, 170],
  [252, 190, 90],
  [236, 120, 80],
  [184, 66, 112],
  [106, 48, 134],
  [40, 42, 104],
];

/** Red, green and blue, from near (0) to far (1). @param {number} t */
export function glow(t) {
  const along = clamp(t, 0, 1) * (RAMP.length - 1);
  const stop = Math.min(Math.floor(along), RAMP.length - 2);
  return RAMP[stop].map((from, channel) => mix(from, RAMP[stop + 1][channel], along - stop));
}

/** An ink that can be read on `glow(t)`. @param {number} t */
export const inkOn = (t) => (t < 0.5 ? "#1a1420" : "#fff");

/**
 * Each survey replaces the last, so one that a dropped connection cuts short is simply begun again.
 * @param {import("../common/scope.js").Scope} scope
 * @param {(survey: Survey) => unknown} onSurvey
 * @returns {(request: object) => void}
 */
export function createSurvey(scope, onSurvey) {
  let asked = {};
  const atlas = scope.job("atlas", {
    onError: (error) => (socket.connected ? notify(error) : survey(asked)),
  });
  /** @param {object} request */
  function survey(request) {
    asked = request;
    atlas(request, onSurvey);
  }
  return survey;
}

export function createPlot() {
  const chart = createLineChart();
  return {
    ...chart,
    /**
     * @param {Sample[]} samples
     * @param {{x: number, y: number}} spot
     * @param {{formula: string | null, log?: boolean}} style the formula's name, once it may be seen
     */
    plot(samples, spot, { formula, log = false }) {
      const last = samples[samples.length - 1];
      const against = formula ? `, where the formula gives ${decimal(last.formula)}` : "";
      const [computed, predicted] = /** @type {const} */ (["grade", "formula"]).map((figure) =>
        samples.map((sample) => ({ x: sample.r, y: sample[figure] })),
      );
      chart.show({
        description: `Grade by distance, rising to ${decimal(last.grade)} at ${last.r}${against}.`,
        series: [
          { label: "", tone: "picked", points: [spot, spot] },
          { label: formula ?? "", tone: "tone-2 dashed", points: formula ? predicted : [] },
          { label: "computed", tone: "tone-1 broad", points: computed },
        ],
        x: { title: "distance, r", domain: [0, Math.ceil(Math.max(last.r, spot.x) * 1.04)] },
        y: {
          log,
          format: compact,
          domain: [log ? 1 : 0, Math.max(last.grade, spot.y) * (log ? 2 : 1.08)],
        },
      });
    },
  };
}

/**
 * @param {HTMLElement} host
 * @param {Words} words
 * @param {{map: HTMLElement, plot: HTMLElement, controls: (Node | false)[], onAnswer: () => unknown}} parts
 */
export function fillPart(host, { lead, question, choices, right, answer }, parts) {
  const asking = prediction(question, choices, right, () => {
    parts.onAnswer();
    return withMaths(answer);
  });
  fill(
    host,
    twoColumns(
      h("div", { class: "figure atlas" }, parts.map, parts.plot),
      stack(h("p", {}, lead), asking, parts.controls),
    ),
  );
}
