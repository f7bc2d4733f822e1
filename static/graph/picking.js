// Finding the vertex or edge that a pointer or an arrow key means.

import { clamp, distance } from "../core/motion.js";
import { pointOf, radiusOf } from "./picture.js";

/** @import { Point } from "../core/surface.js" */
/** @import { Edge, Graph, Route, Vertex } from "./layout.js" */
/** @import { VisibleLayout } from "./picture.js" */

/**
 * The item of least `measure`, if that is under `limit`.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
function least(items, measure, limit = Infinity) {
  /** @type {T | undefined} */
  let best;
  for (const item of items) {
    const amount = measure(item);
    if (amount < limit) [best, limit] = [item, amount];
  }
  return best;
}

/** @param {VisibleLayout} visible @param {Point} point @returns {Vertex | undefined} */
export function vertexAt(visible, point) {
  const gap = (/** @type {Vertex} */ vertex) =>
    distance(pointOf(visible, vertex.name), point) - radiusOf(vertex, visible.unit);
  return least(visible.vertices, gap, clamp(visible.unit, 4, 10));
}

/** @param {VisibleLayout} visible @param {Point} point @returns {Edge | undefined} */
export const edgeAt = ({ routes }, point) =>
  least(routes, (route) => gapTo(route, point), 11)?.edge;

/** @param {Route} route @param {Point} point */
function gapTo({ at, curved }, point) {
  if (curved) return Math.min(...Array.from({ length: 24 }, (_, i) => distance(at(i / 23), point)));
  const [a, b] = [at(0), at(1)];
  const along =
    ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
  return distance(at(clamp(along || 0, 0, 1)), point);
}

/**
 * The vertex that lies next in a direction, preferring those straight ahead.
 * @param {Graph} graph
 * @param {Point} from
 * @param {Point} direction of length 1
 */
export const vertexToward = ({ vertices }, from, direction) =>
  least(vertices, ({ x, y }) => {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
    return ahead > 1e-9 ? ahead + 2.5 * aside : Infinity;
  });

/**
 * A spot near `from` with no vertex close by: `from` itself, or else to the right if that is free.
 * @param {Graph} graph
 * @param {Point} from
 * @param {number} spacing
 * @returns {Point}
 */
export function freeSpot({ vertices }, from, spacing) {
  for (let ring = 0; ; ring++) {
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [0, -1],
      [-1, 0],
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      const spot = { x: from.x + across * ring * spacing, y: from.y + down * ring * spacing };
      if (vertices.every((vertex) => distance(vertex, spot) > spacing * 0.6)) return spot;
    }
  }
}
