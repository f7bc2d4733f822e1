// Where the vertices and edges of a drawn graph fall on a canvas.

import { clamp, mix } from "../core/motion.js";
import { TURN } from "../core/paint.js";

/** @import { Point, Size } from "../core/surface.js" */

/** A number, or a fraction such as "1/3". @typedef {number | string} Amount */
/** @typedef {{name: string, x: number, y: number, target?: boolean, cost?: Amount}} Vertex */
/** @typedef {{from: string, to: string, length?: Amount, thickness?: Amount, probability?: Amount}} Edge */
/** @typedef {{vertices: Vertex[], edges: Edge[]}} Graph */
/** An edge with its course, from its start at t = 0 to its end at 1. @typedef {{edge: Edge, curved: boolean, at: (t: number) => Point}} Route */
/** `unit` is a vertex's radius, which all other sizes follow. @typedef {{points: Map<string, Point>, routes: Route[], unit: number}} Layout */

/** @param {Amount} amount */
export function valueOfAmount(amount) {
  const [numerator, denominator = 1] = `${amount}`.split("/").map(Number);
  return numerator / denominator;
}

/** The box around some points, or the origin if there are none. @param {Point[]} points */
export function boundsOf(points) {
  if (!points.length) return { left: 0, top: 0, across: 0, down: 0 };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, across: Math.max(...xs) - left, down: Math.max(...ys) - top };
}

/** A vertex's radius, where a typical edge takes so many pixels. @param {number} pixels @param {number} rem */
export const unitFor = (pixels, rem) => clamp(pixels * 0.17, 1.5, 1.15 * rem);

/** A graph with no more vertices than this is drawn with larger ones. */
const FEW_VERTICES = 16;
export const VERY_FEW_VERTICES = 7;
/** The length, in rem, below which an arrow has no room for its chance. */
const SHORTEST_ARROW = 5.5;

/**
 * Fit a graph to a canvas, turning it upright if that makes it much larger.
 * @param {Graph} graph
 * @param {Size} size
 * @returns {Layout}
 */
export function layOut(graph, size) {
  const [lying, upright] = [fitted(spreadOut(graph, size), size), fitted(turned(graph), size)];
  const { vertices, box, scale, unit } = upright.edge > 1.2 * lying.edge ? upright : lying;
  const points = new Map(
    vertices.map(({ name, x, y }) => [
      name,
      {
        x: size.width / 2 + (x - box.left - box.across / 2) * scale,
        y: size.height / 2 + (y - box.top - box.down / 2) * scale,
      },
    ]),
  );
  return { points, routes: routeEdges(graph.edges, points, unit), unit };
}

/**
 * The height beyond which a canvas of this width would only show more emptiness.
 * @param {Graph} graph
 * @param {{width: number, rem: number}} canvas
 * @returns {number} infinite if the graph is too small to read, since it may then stand upright
 */
export function usefulHeight(graph, { width, rem }) {
  const size = { width, height: Infinity, rem };
  const { box, scale, unit } = fitted(spreadOut(graph, size), size);
  // The words beside the chips need a line above the graph and a line below it.
  return unit < rem / 2 ? Infinity : Math.max(box.down * scale + 3.5 * rem, 6 * unit + 4.5 * rem);
}

/** The largest scale at which a graph fits, with a typical edge's pixels there. @param {Graph} graph @param {Size} size */
function fitted(graph, { width, height, rem }) {
  const { vertices } = graph;
  const spacing = typicalSpacing(graph);
  const [box, inner] = [boxAround(graph, spacing), boundsOf(vertices)];
  const few = vertices.length <= FEW_VERTICES;
  // Chips do not shrink with a large board, so they need some pixels of margin too.
  /** @param {number} pixels @param {number} whole @param {number} span */
  const room = (pixels, whole, span) =>
    Math.min(pixels / whole, Math.max(pixels - 2 * rem, pixels / 2) / span);
  const scale = Math.min(
    room(width, box.across, inner.across),
    room(height, box.down, inner.down),
    ((few ? 15 : 11) * rem) / spacing,
  );
  const edge = spacing * scale;
  // Only a very few vertices, with no words between them, leave room to be larger still.
  const roomy = vertices.length <= VERY_FEW_VERTICES && !hasChances(graph);
  const large = roomy ? Math.max(edge * 0.2, Math.min(edge * 0.24, 12)) : edge * 0.17;
  const unit = few ? clamp(large, 1.5, 1.9 * rem) : unitFor(edge, rem);
  return { vertices, box, scale, edge, unit };
}

/** The box around a graph, with room for its chips and loops. @param {Graph} graph @param {number} spacing */
function boxAround({ vertices, edges }, spacing) {
  /** @param {number} by @returns {(point: Point) => Point[]} */
  const corners =
    (by) =>
    ({ x, y }) => [
      { x: x - by, y: y - by },
      { x: x + by, y: y + by },
    ];
  const isLoop = (/** @type {Edge} */ { from, to }) => from === to;
  const points = new Map(vertices.map((vertex) => [vertex.name, vertex]));
  const routes = edges.some(isLoop) ? routeEdges(edges, points, spacing * 0.2) : [];
  const loops = routes.flatMap(({ edge, at }) => (isLoop(edge) ? [0.25, 0.5, 0.75].map(at) : []));
  return boundsOf([
    ...vertices.flatMap(corners(spacing * 0.475)),
    ...loops.flatMap(corners(spacing * 0.24)),
  ]);
}

/** Whether any arrow has its chance written on it. @param {Graph} graph */
const hasChances = ({ edges }) =>
  edges.some(({ probability = 1 }) => valueOfAmount(probability) < 1);

/** @param {Graph} graph @returns {Graph} */
const turned = (graph) => ({
  ...graph,
  vertices: graph.vertices.map((vertex) => ({ ...vertex, x: vertex.y, y: vertex.x })),
});

/**
 * A small graph, reshaped to leave its arrows more room for their chances.
 * @param {Graph} graph
 * @param {Size} size
 */
function spreadOut(graph, size) {
  if (graph.vertices.length > FEW_VERTICES || !hasChances(graph)) return graph;
  return widened(boundsOf(graph.vertices).down === 0 ? zigzagged(graph, size) : graph, size);
}

/** Stretched sideways, if the canvas has width to spare. @param {Graph} graph @param {Size} size @returns {Graph} */
function widened(graph, size) {
  const { box, edge } = fitted(graph, size);
  const spare = size.width / box.across / (size.height / box.down);
  const stretch = clamp(0.85 * spare, 1, 1.6);
  const wide = {
    ...graph,
    vertices: graph.vertices.map((each) => ({ ...each, x: each.x * stretch })),
  };
  return fitted(wide, size).edge >= edge ? wide : graph;
}

/** A row, as a zigzag if its arrows would be too short. @param {Graph} graph @param {Size} size @returns {Graph} */
function zigzagged(graph, size) {
  const { edge } = fitted(graph, size);
  if (edge >= SHORTEST_ARROW * size.rem) return graph;
  const drop = 1.7 * typicalSpacing(graph);
  const inOrder = [...graph.vertices].sort((a, b) => a.x - b.x);
  const vertices = graph.vertices.map((each) => ({
    ...each,
    y: (inOrder.indexOf(each) % 2) * drop,
  }));
  const zigzag = { ...graph, vertices };
  return fitted(zigzag, size).edge > edge ? zigzag : graph;
}

/**
 * Straight lines, but for loops and for edges that share both ends, which bow apart.
 * @param {Edge[]} edges
 * @param {Map<string, Point>} points
 * @param {number} unit
 * @returns {Route[]}
 */
export function routeEdges(edges, points, unit) {
  const pointOf = (/** @type {string} */ name) => points.get(name) ?? { x: 0, y: 0 };
  /** @type {Map<string, Edge[]>} */
  const bundles = new Map();
  /** The directions already taken at each vertex. @type {Map<string, number[]>} */
  const taken = new Map([...points.keys()].map((name) => [name, []]));
  for (const edge of edges) {
    const key = [edge.from, edge.to].sort().join("\n");
    bundles.set(key, [...(bundles.get(key) ?? []), edge]);
    if (edge.from === edge.to) continue;
    const [a, b] = [pointOf(edge.from), pointOf(edge.to)];
    taken.get(edge.from)?.push(Math.atan2(b.y - a.y, b.x - a.x));
    taken.get(edge.to)?.push(Math.atan2(a.y - b.y, a.x - b.x));
  }
  return [...bundles.values()].flatMap((bundle) =>
    bundle.map((edge, place) => {
      const [a, b] = [pointOf(edge.from), pointOf(edge.to)];
      if (edge.from === edge.to) {
        const angles = taken.get(edge.from) ?? [];
        const angle = freestDirection(angles);
        angles.push(angle);
        return { edge, curved: true, at: loop(a, angle, unit * 1.9) };
      }
      const bow = (place - (bundle.length - 1) / 2) * (edge.from < edge.to ? 1 : -1) * unit * 2.4;
      return { edge, curved: bow !== 0, at: arc(a, b, bow) };
    }),
  );
}

/** @param {Point} a @param {Point} b @param {number} bow how far its middle is from straight */
function arc(a, b, bow) {
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const [nx, ny] = [(a.y - b.y) / length, (b.x - a.x) / length];
  return (/** @type {number} */ t) => {
    const aside = 4 * t * (1 - t) * bow;
    return { x: mix(a.x, b.x, t) + nx * aside, y: mix(a.y, b.y, t) + ny * aside };
  };
}

/** @param {Point} at @param {number} angle @param {number} radius */
function loop({ x, y }, angle, radius) {
  return (/** @type {number} */ t) => ({
    x: x + radius * (Math.cos(angle) - Math.cos(angle + t * TURN)),
    y: y + radius * (Math.sin(angle) - Math.sin(angle + t * TURN)),
  });
}

/** The middle of the widest gap between `angles`, upward if there is a tie. @param {number[]} angles */
function freestDirection(angles) {
  const candidates = Array.from({ length: 24 }, (_, i) => -TURN / 4 + (i * TURN) / 24);
  const room = (/** @type {number} */ angle) =>
    angles.reduce((least, other) => Math.min(least, 1 - Math.cos(angle - other)), 2);
  return candidates.reduce((best, angle) => (room(angle) > room(best) + 1e-6 ? angle : best));
}

/** The length of a shortish edge, in the graph's own units. @param {Graph} graph */
export function typicalSpacing({ vertices, edges }) {
  const byName = new Map(vertices.map((vertex) => [vertex.name, vertex]));
  const lengths = edges
    .map(({ from, to }) => {
      const [a, b] = [byName.get(from), byName.get(to)];
      return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
    })
    .filter((length) => length > 0)
    .sort((a, b) => a - b);
  const short = lengths[Math.floor(lengths.length / 4)] ?? 1;
  // In a dense graph even the short edges pass many vertices.
  const { across, down } = boundsOf(vertices);
  return Math.min(short, 1.3 * Math.sqrt(((across + short) * (down + short)) / vertices.length));
}
