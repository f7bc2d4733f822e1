// Lines with confidence bands, each named at its end, against an exact reference value.
//
//   const chart = createLineChart();   // `chart.element` needs a height from its page
//   chart.show({ description, series: [{ label: "mean", tone: tone(1), points: [{ x, y }] }] });

import { svg } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { createChart, label, widest } from "./chart.js";
import { extent, scale, spread, ticks } from "./scales.js";

/** @import { Span } from "./scales.js" */

/** `margin` is half the band's height. @typedef {{x: number, y: number, margin?: number}} DataPoint */
/** @typedef {{label: string, tone: string, points: DataPoint[], endDot?: boolean}} Series */
/** @typedef {{format?: (value: number) => string, domain?: Span, log?: boolean, whole?: boolean}} Axis */
/**
 * @typedef {object} Lines
 * @property {string} description
 * @property {Series[]} series
 * @property {Axis & {title?: string}} [x]
 * @property {Axis} [y] whatever lies outside its domain is cut off
 * @property {{label: string, value: number}} [reference]
 */

export const createLineChart = () => createChart(drawLines);

/**
 * @param {Lines} lines
 * @param {import("./chart.js").ChartSize} size
 */
function drawLines({ series: all, x = {}, y = {}, reference }, { width, height, em }) {
  const series = all.filter(({ points }) => points.length);
  const points = series.flatMap((each) => each.points);
  const xDomain = x.domain ?? extent(points.map((point) => point.x));
  const heights = points.flatMap(({ y, margin = 0 }) => [y - margin, y + margin]);
  const yDomain =
    y.domain ?? extent([...heights, reference?.value ?? Number.NaN], y.log ? 0 : 0.05);
  const [formatX, formatY] = [x.format ?? decimal, y.format ?? decimal];

  const [top, bottom] = [0.6 * em, height - (x.title ? 3 : 1.7) * em];
  const yTicks = ticks(yDomain, (bottom - top) / (3 * em), y);
  const left = (widest(yTicks.map((tick) => formatY(tick))) + 0.7) * em;
  // In a narrow chart the names go over the lines, not beside them.
  const beside = (0.92 * widest(series.map((each) => each.label)) + 0.8) * em;
  const inside = beside > 0.33 * width;
  const right = width - (inside ? 1.3 * em : Math.max(beside, 1.3 * em));
  const [toX, toY] = [scale(xDomain, [left, right], x.log), scale(yDomain, [bottom, top], y.log)];

  /** @param {DataPoint[]} along @param {number} side */
  const path = (along, side) =>
    along.map((p) => `${toX(p.x).toFixed(1)},${toY(p.y + side * (p.margin ?? 0)).toFixed(1)}`);
  const ends = series.map(
    ({ points }) => toY(points[points.length - 1].y) - (inside ? 0.7 * em : 0),
  );
  const places = spread(ends, 1.15 * em, [top, bottom - 0.5 * em]);
  const level = reference && toY(reference.value);
  const opacity = 0.2 / Math.sqrt(series.length); // Many bands would pile up into mud.
  // While a page is being laid out, a chart may be smaller than its own margins.
  const [across, down] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  const plot = { x: left, y: top, width: across, height: down };

  return [
    ...yTicks.flatMap((tick) => [
      svg("line", { x1: left, x2: right, y1: toY(tick), y2: toY(tick), class: "grid" }),
      label(formatY(tick), left - 0.5 * em, toY(tick), "end"),
    ]),
    svg("line", { x1: left, x2: right, y1: bottom, y2: bottom, class: "axis" }),
    ...ticks(xDomain, (right - left) / (3.2 * em), x).map((tick) =>
      label(formatX(tick), toX(tick), bottom + em, "middle"),
    ),
    x.title && label(x.title, (left + right) / 2, height - 0.7 * em, "middle"),
    // A nested svg clips what it holds.
    svg(
      "svg",
      { ...plot, viewBox: Object.values(plot).join(" ") },
      series.map(({ tone, points }) => {
        const outline = [...path(points, 1), ...path(points, -1).reverse()];
        return svg("polygon", { points: outline.join(" "), opacity, class: `band ${tone}` });
      }),
      series.toReversed().map(({ tone, points }) => {
        return svg("polyline", { points: path(points, 0).join(" "), class: `line ${tone}` });
      }),
    ),
    ...series.map(({ tone, points, endDot }) => {
      const { x, y } = points[points.length - 1];
      return (
        endDot && svg("circle", { cx: toX(x), cy: toY(y), r: 0.3 * em, class: `end-dot ${tone}` })
      );
    }),
    ...(reference && level
      ? [
          svg("line", { x1: left, x2: right, y1: level, y2: level, class: "reference" }),
          label(reference.label, left + 0.4 * em, level + 0.9 * em, "start", "name"),
        ]
      : []),
    ...series.map(({ label: name, tone }, i) =>
      inside
        ? label(name, right, places[i], "end", `name ${tone}`)
        : label(name, right + 0.5 * em, places[i], "start", `name ${tone}`),
    ),
  ];
}
