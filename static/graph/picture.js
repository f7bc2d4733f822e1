// A graph as a camera sees it: what is in view, and how it is painted with a page's own marks.

import { around, placeLabel } from "../core/labels.js";
import { clamp } from "../core/motion.js";
import { pill, pillSize } from "../core/paint.js";
import { colour } from "../core/theme.js";
import { toScreen } from "./camera.js";
import { routeEdges, unitFor, VERY_FEW_VERTICES } from "./layout.js";
import {
  LEGIBLE_UNIT,
  labelSize,
  nameFits,
  obstaclesOf,
  paintEdgeLabels,
  paintPit,
  paintVertex,
  ROOMY_UNIT,
  TARGET_SIZE,
} from "./paint.js";

/** @import { Obstacle } from "../core/labels.js" */
/** @import { Context } from "../core/paint.js" */
/** @import { Point, Size } from "../core/surface.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { Graph, Layout, Vertex } from "./layout.js" */

/** A layout of only the routes and `vertices` in view; `points` has them all. @typedef {Layout & {vertices: Vertex[]}} VisibleLayout */
/** @typedef {{words: string, fill: string, ink: string}} Label */

/**
 * What a page adds to the picture.
 * @typedef {object} Look
 * @property {(vertex: Vertex) => string | undefined} [tint] a light fill for a vertex
 * @property {(vertex: Vertex) => (Label | false | undefined)[]} [labels] words beside a vertex
 * @property {(vertex: Vertex, unit: number) => number} [room] the radius of what `over` puts on a vertex
 * @property {boolean} [pits] whether a vertex whose only way out is its own loop is drawn as a pit
 * @property {Set<string>} [only] the vertices to paint. The others' labels still take their room
 * @property {(context: Context, visible: VisibleLayout) => void} [over] paints on top of the graph
 */

/** With more vertices and edges than this in view, words would only hide each other. */
const MOST_LABELLED = 600;
/** Words need more room among many vertices than they do among this few. */
const FEW = 40;

/** @param {Layout} layout @param {string} name */
export const pointOf = ({ points }, name) => points.get(name) ?? { x: 0, y: 0 };

/** @param {Vertex} vertex @param {number} unit */
export const radiusOf = ({ target }, unit) => (target ? unit * TARGET_SIZE : unit);

/**
 * @param {Graph} graph
 * @param {number} spacing the length of a typical edge
 * @param {Viewport} view
 * @param {Size} size
 * @param {number} [least] the least radius of a vertex
 * @returns {VisibleLayout}
 */
export function visibleLayout(graph, spacing, view, { width, height, rem }, least = 0) {
  const unit = Math.max(least, unitFor(spacing * view.scale, rem));
  const points = new Map(graph.vertices.map((vertex) => [vertex.name, toScreen(view, vertex)]));
  const margin = unit * 4;
  /** @param {Point | undefined} a @param {Point | undefined} b */
  const inView = (a, b = a) =>
    a &&
    b &&
    Math.max(a.x, b.x) > -margin &&
    Math.max(a.y, b.y) > -margin &&
    Math.min(a.x, b.x) < width + margin &&
    Math.min(a.y, b.y) < height + margin;
  const edges = graph.edges.filter(({ from, to }) => inView(points.get(from), points.get(to)));
  const vertices = graph.vertices.filter(({ name }) => inView(points.get(name)));
  return { points, routes: routeEdges(edges, points, unit), unit, vertices };
}

/** @param {VisibleLayout} visible */
export const crowdOf = ({ vertices, routes }) => vertices.length + routes.length;

/** @param {VisibleLayout} visible */
const isLegible = (visible) =>
  visible.unit >= (visible.vertices.length > FEW ? ROOMY_UNIT : LEGIBLE_UNIT) &&
  crowdOf(visible) <= MOST_LABELLED;

/**
 * @param {Context} context
 * @param {VisibleLayout} visible
 * @param {Size} size
 * @param {Look} look
 * @returns {Obstacle[]} the room that is taken, for more labels to keep off
 */
export function paintOverEdges(context, visible, size, look) {
  const written = isLegible(visible) ? paintEdgeLabels(context, visible, look.only) : [];
  const pits = look.pits ? deadEnds(visible) : new Set();
  for (const vertex of visible.vertices) {
    if (look.only?.has(vertex.name) === false) continue;
    const at = pointOf(visible, vertex.name);
    if (pits.has(vertex.name) && !vertex.target) paintPit(context, at, visible.unit);
    else paintVertex(context, vertex, at, visible.unit, look.tint?.(vertex));
  }
  const obstacles = isLegible(visible) ? paintLabels(context, visible, size, look, written) : [];
  look.over?.(context, visible);
  return obstacles;
}

/** The vertices with a loop and no other way out. @param {VisibleLayout} visible */
export function deadEnds({ routes }) {
  const looped = new Set(routes.flatMap(({ edge }) => (edge.from === edge.to ? [edge.from] : [])));
  for (const { edge } of routes) {
    if (edge.from === edge.to) continue;
    looped.delete(edge.from);
    if (edge.probability === undefined) looped.delete(edge.to);
  }
  return looped;
}

/**
 * Beside each vertex, the look's labels and a name that does not fit inside.
 * @param {Context} context
 * @param {VisibleLayout} visible
 * @param {Size} canvas
 * @param {Look} look
 * @param {Obstacle[]} written
 */
function paintLabels(context, visible, canvas, look, written) {
  // Many labels on a narrow canvas must stay small, or they would cover each other.
  const largest =
    visible.vertices.length > VERY_FEW_VERTICES ? Math.max(11, canvas.width / 30) : Infinity;
  const size = Math.min(labelSize(visible.unit), largest);
  const shown = visible.vertices.map((vertex) => ({
    vertex,
    at: pointOf(visible, vertex.name),
    radius: Math.max(radiusOf(vertex, visible.unit), look.room?.(vertex, visible.unit) ?? 0),
  }));
  const obstacles = [
    ...written,
    ...obstaclesOf({ ...visible, points: new Map() }),
    ...shown.map(({ at, radius }) => around(at, radius * 0.85, 4)),
  ];
  for (const { vertex, at, radius } of shown) {
    if (at.x !== clamp(at.x, 0, canvas.width) || at.y !== clamp(at.y, 0, canvas.height)) continue;
    // A star hides its vertex's name, which is no loss if that is only a number.
    const named = vertex.target ? /\D/.test(vertex.name) : !nameFits(vertex, visible.unit);
    const name = named && { words: vertex.name, fill: "transparent", ink: colour("muted") };
    for (const label of [...(look.labels?.(vertex) ?? []), name]) {
      if (!label) continue;
      const room = pillSize(context, label.words, size);
      const reach = radius + room.width + 4 * room.height;
      const near = obstacles.filter(
        ({ x, y }) => Math.abs(x - at.x) < reach && Math.abs(y - at.y) < reach,
      );
      const spot = placeLabel(at, radius + 2, room, near, canvas);
      obstacles.push({ ...spot, ...room, weight: 3 });
      if (look.only?.has(vertex.name) === false) continue;
      pill(context, label.words, spot, { size, ...label });
    }
  }
  return obstacles;
}
