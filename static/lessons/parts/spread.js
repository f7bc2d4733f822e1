// The class's estimates as dots, against the truth.

import { label } from "../../charts/chart.js";
import { extent, scale, ticks } from "../../charts/scales.js";
import { svg } from "../../core/dom.js";

/** @import { ChartSize } from "../../charts/chart.js" */
/** @import { Estimates } from "../types.js" */

/**
 * A dot for each estimate, piled up. Wild ones would flatten the rest, so they are named at the edge.
 * @param {Estimates & {description: string, figure: (value: number) => string}} spread
 * @param {ChartSize} room
 */
export function drawSpread({ dots, truth, figure }, { width, height, em }) {
  const quarter = Math.floor((dots.length - 1) / 4);
  const [low, high] = [dots[quarter], dots[dots.length - 1 - quarter]];
  const reach = Math.max(3 * (high - low), Math.abs(truth));
  const tame = dots.filter((dot) => dot >= low - reach && dot <= high + reach);
  const span = extent([...tame, truth], 0.08);
  const [below, above] = [dots.filter((dot) => dot < span[0]), dots.filter((dot) => dot > span[1])];
  const drawn = dots.slice(below.length, dots.length - above.length);

  const toX = scale(span, [em, width - em]);
  const floor = height - (drawn.length < dots.length ? 2.8 : 1.6) * em;
  const radius = em * (dots.length > 40 ? 0.27 : 0.45);
  const columns = drawn.map((dot) => Math.round((toX(dot) - toX(truth)) / (2.1 * radius)));
  const levels = columns.map((column, i) => i - columns.indexOf(column));
  const rise = Math.min(2.1 * radius, (floor - 1.5 * em - 2 * radius) / Math.max(1, ...levels));
  /** @param {number[]} wild @param {number} furthest */
  const named = (wild, furthest) =>
    `${wild.length > 1 ? "more, to" : "one at"} ${figure(furthest)}`;
  const foot = height - 0.6 * em;
  return [
    svg("line", { x1: 0, x2: width, y1: floor, y2: floor, class: "axis" }),
    ...ticks(span, width / (4 * em)).map((tick) => {
      return label(figure(tick), toX(tick), floor + 0.9 * em, "middle");
    }),
    svg("line", { x1: toX(truth), x2: toX(truth), y1: 1.1 * em, y2: floor, class: "truth" }),
    ...columns.map((column, i) => {
      const cx = toX(truth) + column * 2.1 * radius;
      const cy = floor - 1.2 * radius - levels[i] * rise;
      return svg("circle", { cx, cy, r: radius, class: "guess" });
    }),
    label("truth", toX(truth), 0.4 * em, "middle", "name tone-0"),
    below.length > 0 && label(`← ${named(below, dots[0])}`, 0, foot, "start", "name"),
    above.length > 0 &&
      label(`${named(above, dots[dots.length - 1])} →`, width, foot, "end", "name"),
  ];
}
