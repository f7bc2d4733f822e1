// Bars: a histogram, a few named shares, or a sum for each step.
//
//   const chart = createBarChart();   // `chart.element` needs a height from its page
//   chart.show({ description, bars: [{ label: "A", value: 0.4 }], format: percent });
//
// Bars take their colour from their own tone class, or from one above the chart.

import { svg } from "../core/dom.js";
import { clamp } from "../core/motion.js";
import { createChart, label, widest } from "./chart.js";
import { scale, ticks } from "./scales.js";

/**
 * @typedef {object} Bar
 * @property {number} value may be negative
 * @property {string} [label] shown if there is room
 * @property {string} [tone] classes: a tone, "faint", or the page's own
 * @property {number} [expected] what theory says, drawn as a dot
 * @property {number} [margin] half the height of an error bar
 * @property {number} [whole] what the value is a part of: drawn pale behind it, and figured instead
 */
/** For marks of a page's own. `toX` counts bars from the left edge. @typedef {{toX: (bars: number) => number, toY: (value: number) => number, em: number}} Plot */
/**
 * @typedef {object} Bars
 * @property {string} description
 * @property {Bar[]} bars
 * @property {(value: number) => string} [format] without it, there are no figures and no axis
 * @property {number} [top] the value of a full-height bar, so that several charts can share a scale
 * @property {number} [bottom] likewise, the lowest value, if that is below 0
 * @property {number} [slots] how many bars to leave room for, if more are to come
 * @property {number} [thickest] the greatest width of a bar, in ems
 * @property {number} [shortest] the least height of a bar, in pixels, so that a 0 can be seen
 * @property {boolean} [named] whether labels are bold, and in their bars' tones
 * @property {string} [title] under the labels
 * @property {{label: string, at: number}} [reference] a line across, `at` so many bars from the left
 * @property {(plot: Plot) => import("../core/dom.js").Child[]} [over] drawn on top of the bars
 */

export const createBarChart = () => createChart(drawBars);

/**
 * @param {Bars} data
 * @param {import("./chart.js").ChartSize} size
 */
function drawBars(data, { width, height, em }) {
  const { bars, format, named, title, reference, over } = data;
  const { slots = bars.length, thickest = Infinity, shortest = 0 } = data;
  const reached = bars.flatMap(({ value, margin = 0, expected = 0, whole = 0 }) => {
    return [value + margin, expected, whole];
  });
  /** @type {import("./scales.js").Span} */
  const domain = [data.bottom ?? Math.min(0, ...reached), data.top ?? Math.max(0, ...reached)];
  const labels = bars.map((bar) => bar.label ?? "");
  const below = (labels.some(Boolean) ? 1.5 : 0.3) + (title ? 1.2 : 0);
  const [top, bottom] = [(format || reference ? 1.2 : 0.6) * em, height - below * em];
  const toY = scale(domain, [bottom, top]);
  const figures = format ? bars.map(({ value, whole }) => format(whole ?? value)) : [];
  // A few bars carry their own figures; many need an axis.
  const figured = !format || (widest(figures) + 0.3) * em * slots < width;
  const levels = figured ? [] : ticks(domain, (bottom - top) / (1.5 * em)).filter(Boolean);
  const marks = levels.map((level) => format?.(level) ?? "");
  const left = figured ? 0 : (widest(marks) + 0.6) * em;
  const slot = Math.max(0, width - left) / slots;
  const thick = Math.min(slot * (figured ? 0.75 : 0.85), thickest * em);
  const toX = (/** @type {number} */ count) => left + slot * count;

  /** @param {number} x @param {number} value @param {string} classes */
  function bar(x, value, classes) {
    const tall = Math.max(shortest, Math.abs(toY(value) - toY(0)));
    const box = {
      x: x - thick / 2,
      y: toY(0) - (value < 0 ? 0 : tall),
      width: thick,
      height: tall,
    };
    return svg("rect", { ...box, rx: Math.min(slot / 8, 0.25 * em), class: `bar ${classes}` });
  }

  return [
    ...levels.flatMap((level, i) => [
      svg("line", { x1: left, x2: width, y1: toY(level), y2: toY(level), class: "grid" }),
      label(marks[i], left - 0.4 * em, toY(level), "end"),
    ]),
    ...bars.flatMap(({ value, expected, margin, whole, tone = "" }, i) => {
      const [x, peak] = [toX(i + 0.5), toY(Math.max(0, whole ?? value))];
      return [
        whole !== undefined && bar(x, whole, `${tone} whole`),
        bar(x, value, tone),
        figured && figures[i] && label(figures[i], x, peak - 0.65 * em, "middle", "name"),
        margin ? errorBar(x, toY(value - margin), toY(value + margin), 0.3 * em) : null,
        expected !== undefined &&
          svg("circle", { cx: x, cy: toY(expected), r: 0.3 * em, class: "dot" }),
      ];
    }),
    svg("line", { x1: left, x2: width, y1: toY(0), y2: toY(0), class: "axis" }),
    ...labelled(labels, slot / em, named ? 0.2 : 0.5).map((i) => {
      const half = (widest([labels[i]]) * em) / 2;
      const x = clamp(toX(i + 0.5), half, width - half);
      const classes = named ? `name ${bars[i].tone?.split(" ")[0] ?? ""}` : "";
      return labels[i] && label(labels[i], x, bottom + 0.85 * em, "middle", classes);
    }),
    title && label(title, (left + width) / 2, height - 0.5 * em, "middle"),
    ...(reference
      ? [
          svg("path", { d: `M${toX(reference.at)} 0V${bottom}`, class: "reference" }),
          label(reference.label, toX(reference.at) + 0.35 * em, 0.45 * em, "start", "name"),
        ]
      : []),
    ...(over?.({ toX, toY, em }) ?? []),
  ];
}

/** @param {number} x @param {number} low @param {number} high @param {number} cap half its width */
function errorBar(x, low, high, cap) {
  const d = `M${x - cap} ${high}h${2 * cap}M${x} ${high}V${low}M${x - cap} ${low}h${2 * cap}`;
  return svg("path", { d, class: "error-bar" });
}

/**
 * The bars whose labels fit: the last, and others at even steps from the first.
 * @param {string[]} labels
 * @param {number} slot the width of a bar's place, in ems
 * @param {number} gap the least space between labels, in ems
 */
function labelled(labels, slot, gap) {
  const every = Math.ceil((widest(labels) + gap) / slot);
  const last = labels.length - 1;
  const clear = every > 1 ? 1.4 * every : 1;
  return [...labels.keys()].filter((i) => i === last || (i % every === 0 && last - i >= clear));
}
