// A sum of money for each pull, as columns, with a staircase and dots over them.

import { createChart, label, widest } from "../../charts/chart.js";
import { extent, scale } from "../../charts/scales.js";
import { loadStyle, svg } from "../../core/dom.js";
import { decimal } from "../../core/format.js";

/** `whole` is the height before discounting. @typedef {{value: number, tone: string, name?: string, whole?: number}} Column */
/**
 * @typedef {object} Columns
 * @property {string} description
 * @property {number} slots
 * @property {number[]} span values that the scale must hold
 * @property {Column[]} columns
 * @property {number[]} [stairs]
 * @property {number[]} [dots]
 * @property {boolean} [figured] whether to write each column's value, where there is room
 */

loadStyle(new URL("./style.css", import.meta.url));

/** The tone of each arm's chip. */
export const ARM_TONES = ["tone-2", "tone-1", "tone-3"];

export const createColumns = () => createChart(drawColumns);

/** `count` of `values`, whose last repeats for ever. @template T @param {T[]} values @param {number} count */
export const continued = (values, count) =>
  Array.from({ length: count }, (_, i) => values[Math.min(i, values.length - 1)]);

/** @param {Columns} data @param {import("../../charts/chart.js").ChartSize} room */
function drawColumns({ slots, span, columns, stairs = [], dots = [], figured }, room) {
  const { width, height, em } = room;
  const named = columns.some(({ name }) => name);
  const bottom = height - (named ? 1.5 : 0.3) * em;
  const toY = scale(extent([0, ...span]), [bottom, (figured ? 1.3 : 0.5) * em]);
  const slot = width / slots;
  const middle = (/** @type {number} */ i) => (i + 0.5) * slot;
  const figures = columns.map(({ value, whole }) => decimal(whole ?? value, 1));
  const roomy = figured && widest(figures) * em < slot;

  /** @param {number} i @param {number} value @param {string} classes */
  const column = (i, value, classes) =>
    svg("rect", {
      x: (i + 0.1) * slot,
      y: toY(Math.max(0, value)) - (value ? 0 : 2),
      width: 0.8 * slot,
      height: Math.max(2, Math.abs(toY(value) - toY(0))),
      rx: Math.min(slot / 10, 0.25 * em),
      class: `bar ${classes}`,
    });
  const treads = stairs.map(
    (value, i) => `${i * slot},${toY(value)} ${(i + 1) * slot},${toY(value)}`,
  );
  const trail = dots.map((value, i) => `${middle(i)},${toY(value)}`);

  return [
    svg("line", { x1: 0, x2: width, y1: toY(0), y2: toY(0), class: "axis" }),
    ...columns.flatMap(({ value, tone, name, whole }, i) => [
      whole !== undefined && column(i, whole, `${tone} ghost`),
      column(i, value, tone),
      name && label(name, middle(i), bottom + 0.85 * em, "middle", `name ${tone.split(" ")[0]}`),
      roomy && label(figures[i], middle(i), toY(Math.max(0, whole ?? value)) - 0.7 * em, "middle"),
    ]),
    svg("polyline", { points: treads.join(" "), class: "stairs" }),
    svg("polyline", { points: trail.join(" "), class: "trail" }),
    ...dots.map((value, i) =>
      svg("circle", { cx: middle(i), cy: toY(value), r: 0.42 * em, class: "fair" }),
    ),
  ];
}
