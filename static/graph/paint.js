// Drawing a graph that has been laid out.

import { chanceText, number } from "../core/format.js";
import { around } from "../core/labels.js";
import { clamp, distance } from "../core/motion.js";
import { disc, pill, pillSize, star, text } from "../core/paint.js";
import { colour } from "../core/theme.js";
import { valueOfAmount } from "./layout.js";

/** @import { Obstacle } from "../core/labels.js" */
/** @import { Context } from "../core/paint.js" */
/** @import { Point } from "../core/surface.js" */
/** @import { Edge, Layout, Route, Vertex } from "./layout.js" */

/** Below this vertex radius there is no room for words. */
export const LEGIBLE_UNIT = 6;
/** From this radius, a vertex holds a short name. */
export const NAMED_UNIT = 9;
/** From this radius, a vertex holds a number of four digits. */
export const ROOMY_UNIT = 14;
export const TARGET_SIZE = 1.65;

/** @param {number} unit */
export const labelSize = (unit) => Math.max(clamp(unit * 1.15, 11, 13.5), unit * 0.82);

/** @param {Edge} edge @param {number} unit */
export const edgeWidth = ({ thickness = 1 }, unit) =>
  Math.max(0.6, unit * 0.19) * clamp(valueOfAmount(thickness), 0.4, 6);

/**
 * Stroke a route, or the part of it from `from` to `to`.
 * @param {Context} context
 * @param {Route} route
 * @param {{ink: string, width: number, from?: number, to?: number}} style
 */
export function strokeRoute(context, { at, curved }, { ink, width, from = 0, to = 1 }) {
  const steps = curved ? 32 : 1;
  context.beginPath();
  for (let step = 0; step <= steps; step++) {
    const { x, y } = at(from + ((to - from) * step) / steps);
    context.lineTo(x, y);
  }
  context.strokeStyle = ink;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.stroke();
}

/** How far along a route to stop, so as to be `gap` from its end. @param {Route} route @param {number} gap */
export function shortOfEnd({ at }, gap) {
  let t = 1;
  while (t > 0.55 && distance(at(t), at(1)) < gap) t -= 0.01;
  return t;
}

/**
 * An arrowhead near the end of a route, clear of any chip that sits there.
 * @param {Context} context
 * @param {Route} route
 * @param {number} unit
 * @param {string} ink
 */
export function arrowhead(context, route, unit, ink) {
  const t = shortOfEnd(route, unit * 1.8);
  const [tip, tail] = [route.at(t), route.at(t - 0.06)];
  const angle = Math.atan2(tip.y - tail.y, tip.x - tail.x);
  const length = Math.max(3, unit * 0.8);
  context.beginPath();
  context.moveTo(tip.x, tip.y);
  for (const side of [-0.45, 0.45]) {
    context.lineTo(
      tip.x - length * Math.cos(angle + side),
      tip.y - length * Math.sin(angle + side),
    );
  }
  context.fillStyle = ink;
  context.fill();
}

/** @param {Context} context @param {Layout} layout @param {string} [ink] in place of the usual colours */
export function paintEdges(context, { routes, unit }, ink) {
  for (const route of routes) {
    strokeRoute(context, route, { ink: ink ?? colour("edge"), width: edgeWidth(route.edge, unit) });
    if (route.edge.probability !== undefined)
      arrowhead(context, route, unit, ink ?? colour("edge-strong"));
  }
}

/**
 * Write on each edge what makes it unusual: its probability, length or thickness.
 * @param {Context} context
 * @param {Layout} layout
 * @param {Set<string>} [only] if given, only labels between these vertices are painted
 * @returns {Obstacle[]} the room that the labels took
 */
export function paintEdgeLabels(context, layout, only) {
  const { routes, unit } = layout;
  const style = { size: labelSize(unit) * 0.92, fill: colour("surface"), ink: colour("muted") };
  /** @type {Obstacle[]} */
  const written = [];
  for (const route of routes) {
    const words = unit >= LEGIBLE_UNIT && edgeLabel(route.edge);
    if (!words) continue;
    const room = pillSize(context, words, style.size);
    // On a plain edge the label would hide the very thickness or length that it names.
    const plain = route.edge.probability === undefined;
    const spot = plain ? besideRoute(route, room, layout) : alongRoute(route, room, written);
    written.push({ ...spot, ...room, weight: 2 });
    if (only && !(only.has(route.edge.from) && only.has(route.edge.to))) continue;
    pill(context, words, spot, plain ? { ...style, fill: "transparent" } : style);
  }
  return written;
}

/**
 * The usual spot on an arrow, or another along it if that would cover words already written.
 * @param {Route} route
 * @param {{width: number, height: number}} label
 * @param {Obstacle[]} written
 */
function alongRoute(route, { width, height }, written) {
  // The rounded margins of two labels may overlap without hiding a digit.
  const isFree = (/** @type {Point} */ { x, y }) =>
    written.every(
      (other) =>
        Math.abs(x - other.x) > (width + other.width) / 2 - height / 3 ||
        Math.abs(y - other.y) > 0.8 * height,
    );
  const spots = [labelSpot(route), ...[0.34, 0.62, 0.7].map(route.at)];
  return spots.find(isFree) ?? spots[0];
}

/**
 * Next to the middle of a route, on the side that is freer of other edges.
 * @param {Route} route
 * @param {{width: number, height: number}} label
 * @param {Layout} layout
 */
function besideRoute({ edge, at }, { width, height }, { routes, unit }) {
  const [before, middle, after] = [0.49, 0.5, 0.51].map(at);
  const along = Math.atan2(after.y - before.y, after.x - before.x);
  const [nx, ny] = [Math.sin(along), -Math.cos(along)];
  const reach =
    edgeWidth(edge, unit) / 2 + 0.4 * Math.abs(nx) * width + 0.32 * Math.abs(ny) * height;
  const [one, other] = [reach, -reach].map((r) => ({ x: middle.x + nx * r, y: middle.y + ny * r }));
  const crowding = (/** @type {Point} */ { x, y }) =>
    routes
      .flatMap((route) => [route.at(0), route.at(0.5), route.at(1)])
      .reduce((sum, point) => sum + 1 / (1 + (point.x - x) ** 2 + (point.y - y) ** 2), 0);
  return crowding(one) <= crowding(other) ? one : other;
}

/** Where words on an edge go: short of the middle on an arrow, to spare its head. @param {Route} route */
export const labelSpot = ({ edge, at }) =>
  at(edge.probability === undefined || edge.from === edge.to ? 0.5 : 0.44);

/** Whether a vertex's name fits inside it. @param {Vertex} vertex @param {number} unit */
export const nameFits = ({ name, target }, unit = 0) =>
  !target && (name.length <= 2 || (unit >= ROOMY_UNIT && /^\d{3,4}$/.test(name)));

/**
 * @param {Context} context
 * @param {Vertex} vertex
 * @param {Point} at
 * @param {number} unit
 * @param {string} [tint] a light fill, in place of the usual one
 */
export function paintVertex(context, vertex, at, unit, tint) {
  const width = Math.max(0.6, unit * 0.12);
  if (vertex.target) {
    const radius = Math.max(6, unit * TARGET_SIZE);
    disc(context, at, radius, { fill: colour("gold-soft"), stroke: colour("gold"), width });
    star(context, at, radius * 0.58, colour("gold"));
    return;
  }
  disc(context, at, unit, {
    fill: tint ?? colour("surface"),
    stroke: colour("edge-strong"),
    width,
  });
  if (unit >= NAMED_UNIT && nameFits(vertex, unit)) {
    const ink = tint ? colour("on-heat") : colour("muted");
    // A tinted vertex has a figure beside it, which its name must not be taken for.
    const share = tint ? 0.62 : ([0.95, 0.85, 0.8][vertex.name.length - 1] ?? 0.68);
    text(context, vertex.name, at, {
      size: Math.max(10, unit * share),
      ink,
      weight: 500,
    });
  }
}

/** A vertex that no chip leaves. @param {Context} context @param {Point} at @param {number} unit */
export function paintPit(context, at, unit) {
  const rim = { stroke: colour("mistake"), width: Math.max(1, unit * 0.14) };
  disc(context, at, unit * 1.3, { fill: "#4a4038", ...rim });
  disc(context, { x: at.x, y: at.y + unit * 0.14 }, unit * 0.95, { fill: "#26201c" });
  disc(context, { x: at.x, y: at.y + unit * 0.28 }, unit * 0.58, { fill: "#000" });
}

/** The vertices and edges, for labels to keep off. @param {Layout} layout @returns {Obstacle[]} */
export function obstaclesOf({ points, routes, unit }) {
  const along = [0.15, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85];
  return [
    ...[...points.values()].map((point) => around(point, unit * 1.35, 2)),
    ...routes.flatMap(({ at }) => along.map((t) => around(at(t), unit * 0.35))),
  ];
}

/** @param {Edge} edge */
function edgeLabel({ probability, length = 1, thickness = 1 }) {
  if (probability !== undefined) {
    const chance = valueOfAmount(probability);
    return chance < 1 ? chanceText(chance) : "";
  }
  const [long, thick] = [valueOfAmount(length), valueOfAmount(thickness)];
  return [long !== 1 && `length ${number(long)}`, thick !== 1 && `×${number(thick)}`]
    .filter(Boolean)
    .join(" ");
}
