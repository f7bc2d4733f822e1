// A cube of up to six dimensions, drawn as a cube of cubes, with an arrow on every edge.

import { createChart, label } from "../../charts/chart.js";
import { svg } from "../../core/dom.js";
import { mix } from "../../core/motion.js";
import { boundsOf } from "../../graph/layout.js";

/** @import { Point } from "../../core/surface.js" */
/**
 * @typedef {object} Cube
 * @property {string} description
 * @property {number[]} exits for each corner, a mask of the axes along which it improves
 * @property {{tone: string, corners: number[]}[]} paths
 */

/** Where each axis points. The long ones are a little askew, to keep off the short ones. */
const AXES = [
  [1.15, 0],
  [0, -1],
  [0.5, -0.36],
  [2.6, -1.35],
  [5.4, -0.25],
  [0.3, -3.3],
];

export const createCube = () => createChart(drawCube);

/**
 * @param {Cube} cube
 * @param {import("../../charts/chart.js").ChartSize} room
 */
function drawCube({ exits, paths }, { width, height, em }) {
  const axes = AXES.slice(0, Math.log2(exits.length));
  const named = axes.length <= 3;
  const radius = em * (named ? 1.35 : 0.3);
  const places = fitted(
    exits.map((_, corner) => {
      const along = axes.filter((_, axis) => corner & (1 << axis));
      const [x, y] = [0, 1].map((side) => along.reduce((sum, axis) => sum + axis[side], 0));
      return { x, y };
    }),
    { width, height },
    radius + 2.2 * em,
  );
  const edges = exits.flatMap((mask, corner) =>
    axes.flatMap((_, axis) => {
      const other = corner ^ (1 << axis);
      const leaves = mask & (1 << axis);
      const tied = !leaves && !(exits[other] & (1 << axis)) && corner < other;
      const [a, b] = [places[corner], places[other]];
      const kind = `edge ${tied ? "tied" : ""} ${axis > 2 ? "long" : ""}`;
      if (!leaves && !tied) return [];
      return svg("g", { class: kind }, line(a, b), !tied && head(a, b, em * (named ? 0.8 : 0.5)));
    }),
  );
  const trails = paths.map(({ tone, corners }, i) => {
    const aside = (i - (paths.length - 1) / 2) * em * 0.28;
    const along = corners.map((at) => ({ x: places[at].x + aside, y: places[at].y + aside }));
    const alone = paths.length === 1;
    const steps = along.slice(1).flatMap((to, j) => {
      return [line(along[j], to), head(along[j], to, em * (alone ? 1.1 : 0.7))];
    });
    return svg("g", { class: `trail ${tone} ${alone ? "alone" : ""}` }, steps);
  });
  const here = paths.length === 1 ? paths[0].corners.at(-1) : -1;
  const corners = places.map(({ x, y }, corner) => {
    const words = [corner === 0 && "start", !exits[corner] && "best"].filter(Boolean).join(", ");
    const r = radius * (!named && (words || corner === here) ? 1.9 : 1);
    const kind = `corner ${exits[corner] ? "" : "sink"} ${corner === here ? "here" : ""}`;
    const bits = axes.map((_, axis) => (corner >> axis) & 1).join("");
    return svg(
      "g",
      { class: kind },
      svg("circle", { cx: x, cy: y, r }),
      named && label(bits, x, y, "middle", "bits"),
      words && label(words, x, y + (corner & 2 ? -1 : 1) * (r + 0.8 * em), "middle", "name"),
    );
  });
  return [...edges, ...trails, ...corners];
}

/** @param {Point[]} points @param {{width: number, height: number}} room @param {number} margin */
function fitted(points, { width, height }, margin) {
  const { left, top, across, down } = boundsOf(points);
  const [wide, high] = [(width - 2 * margin) / across, (height - 2 * margin) / down];
  // A little stretching fills the room, and it still reads as a cube.
  const [sx, sy] = [Math.min(wide, 1.3 * high), Math.min(high, 1.5 * wide)];
  return points.map(({ x, y }) => ({
    x: width / 2 + (x - left - across / 2) * sx,
    y: height / 2 + (y - top - down / 2) * sy,
  }));
}

/** @param {Point} a @param {Point} b */
const line = (a, b) => svg("line", { x1: a.x, y1: a.y, x2: b.x, y2: b.y });

/** An arrowhead a little past the middle. @param {Point} a @param {Point} b @param {number} size */
function head(a, b, size) {
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  const at = `${mix(a.x, b.x, 0.56)} ${mix(a.y, b.y, 0.56)}`;
  return svg("path", {
    d: "M.5 0-.5.42V-.42z",
    transform: `translate(${at}) rotate(${degrees}) scale(${size})`,
  });
}
