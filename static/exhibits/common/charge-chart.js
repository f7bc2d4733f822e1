// A sum of money for each pull, as bars, with a staircase of charges and dots over them.

import { createBarChart } from "../../charts/bars.js";
import { h, loadStyle, svg } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { stack, twoColumns } from "./layout.js";

/** @import { Bar, Plot } from "../../charts/bars.js" */
/**
 * @typedef {object} Charges
 * @property {string} description
 * @property {number} slots
 * @property {number[]} span values that the scale must hold
 * @property {Bar[]} bars `whole` is the height before discounting
 * @property {number[]} [stairs]
 * @property {number[]} [dots]
 * @property {boolean} [figured] whether to write each bar's value
 */

loadStyle(new URL("./charge-chart.css", import.meta.url));

/** The tone of each arm's chip. */
export const ARM_TONES = ["tone-2", "tone-1", "tone-3"];

/** `count` of `values`, whose last repeats for ever. @template T @param {T[]} values @param {number} count */
export const continued = (values, count) =>
  Array.from({ length: count }, (_, i) => values[Math.min(i, values.length - 1)]);

export function createChargeChart() {
  const chart = createBarChart();
  return {
    ...chart,
    /** @param {Charges} charges */
    show: ({ span, stairs = [], dots = [], figured, ...rest }) =>
      chart.show({
        ...rest,
        bottom: Math.min(0, ...span),
        top: Math.max(0, ...span),
        format: figured ? (value) => decimal(value, 1) : undefined,
        named: true,
        shortest: 2,
        over: (plot) => marks(stairs, dots, plot),
      }),
  };
}

/** @param {number[]} stairs @param {number[]} dots @param {Plot} plot */
function marks(stairs, dots, { toX, toY, em }) {
  const treads = stairs.map((value, i) => `${toX(i)},${toY(value)} ${toX(i + 1)},${toY(value)}`);
  const centres = dots.map((value, i) => [toX(i + 0.5), toY(value)]);
  return [
    svg("polyline", { points: treads.join(" "), class: "stairs" }),
    svg("polyline", { points: centres.join(" "), class: "trail" }),
    ...centres.map(([cx, cy]) => svg("circle", { cx, cy, r: 0.42 * em, class: "fair" })),
  ];
}

/** A picture with words and controls beside it. @param {Node[]} picture @param {Node[]} side */
export const chartScene = (picture, side) =>
  twoColumns(h("div", { class: "figure charge-figure" }, picture), stack(side));
