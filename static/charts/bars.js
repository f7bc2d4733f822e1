// Bars: a histogram, or a few named shares. It takes its colour from a tone class above it.

import { svg } from "../core/dom.js";
import { clamp } from "../core/motion.js";
import { createChart, label, widest } from "./chart.js";
import { scale, ticks } from "./scales.js";

/**
 * @typedef {object} Bar
 * @property {string} label shown if there is room
 * @property {number} value
 * @property {number} [expected] what theory says, drawn as a dot
 * @property {string} [tone] a tone class, or "faint"
 */
/**
 * @typedef {object} Bars
 * @property {string} description
 * @property {Bar[]} bars
 * @property {(value: number) => string} format
 * @property {number} [top] the value of a full-height bar, so that several charts can share a scale
 * @property {{label: string, at: number}} [reference] a line across, `at` so many bars from the left
 */

export const createBarChart = () => createChart(drawBars);

/**
 * @param {Bars} data
 * @param {import("./chart.js").Room} room
 */
function drawBars({ bars, format, top: given, reference }, { width, height, em }) {
  const most = given ?? Math.max(...bars.flatMap((bar) => [bar.value, bar.expected ?? 0]));
  const [top, bottom] = [1.2 * em, height - 1.5 * em];
  const toY = scale([0, most], [bottom, top]);
  const figures = bars.map((bar) => format(bar.value));
  // A few bars carry their own figures; many need an axis.
  const figured = (widest(figures) + 0.3) * em * bars.length < width;
  const levels = figured ? [] : ticks([0, most], (bottom - top) / (1.5 * em)).slice(1);
  const left = figured ? 0 : (widest(levels.map(format)) + 0.6) * em;
  const slot = (width - left) / bars.length;
  const gap = slot * (figured ? 0.25 : 0.15);
  const across = left + slot * (reference?.at ?? 0);

  return [
    ...levels.flatMap((level) => [
      svg("line", { x1: left, x2: width, y1: toY(level), y2: toY(level), class: "grid" }),
      label(format(level), left - 0.4 * em, toY(level), "end"),
    ]),
    ...bars.flatMap(({ value, expected, tone = "" }, i) => {
      const [x, y] = [left + (i + 0.5) * slot, toY(value)];
      const box = { x: x - (slot - gap) / 2, y, width: slot - gap, height: bottom - y };
      return [
        svg("rect", { ...box, rx: Math.min(slot / 8, 0.25 * em), class: `bar ${tone}` }),
        figured && label(figures[i], x, y - 0.65 * em, "middle", "name"),
        expected !== undefined &&
          svg("circle", { cx: x, cy: toY(expected), r: 0.3 * em, class: "dot" }),
      ];
    }),
    svg("line", { x1: left, x2: width, y1: bottom, y2: bottom, class: "axis" }),
    ...labelled(bars, slot / em).map((i) => {
      const half = (widest([bars[i].label]) * em) / 2;
      const x = clamp(left + (i + 0.5) * slot, half, width - half);
      return label(bars[i].label, x, bottom + 0.85 * em, "middle");
    }),
    ...(reference
      ? [
          svg("line", { x1: across, x2: across, y1: 0, y2: bottom, class: "reference" }),
          label(reference.label, across + 0.35 * em, 0.45 * em, "start", "name"),
        ]
      : []),
  ];
}

/**
 * The bars whose labels fit: the last, and others at even steps from the first.
 * @param {Bar[]} bars
 * @param {number} slot the width of one, in ems
 */
function labelled(bars, slot) {
  const every = Math.ceil((widest(bars.map((bar) => bar.label)) + 0.5) / slot);
  const last = bars.length - 1;
  const clear = every > 1 ? 1.4 * every : 1;
  return [...bars.keys()].filter((i) => i === last || (i % every === 0 && last - i >= clear));
}
