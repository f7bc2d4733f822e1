// Finding room for labels on a canvas.

import { clamp } from "./motion.js";
import { TURN } from "./paint.js";

/** @import { Point } from "./surface.js" */
/** A box, by its centre. `weight` says how bad it is to cover. @typedef {Point & {width: number, height: number, weight: number}} Obstacle */

const LABEL = 3;
const DIRECTIONS = Array.from({ length: 16 }, (_, i) => -TURN / 4 + (i * TURN) / 16);

/** @param {Point} at @param {number} radius @returns {Obstacle} */
export const around = ({ x, y }, radius, weight = 1) => ({
  x,
  y,
  width: 2 * radius,
  height: 2 * radius,
  weight,
});

/**
 * The clearest spot for a label just outside a circle, above it if all else is equal.
 * The spot is added to `obstacles`, so later labels keep off it.
 * @param {Point} anchor
 * @param {number} radius
 * @param {{width: number, height: number}} label
 * @param {Obstacle[]} obstacles
 * @param {{width: number, height: number}} canvas
 * @returns {Point}
 */
export function placeLabel(anchor, radius, { width, height }, obstacles, canvas) {
  const spots = [radius, radius + height].flatMap((reach) =>
    DIRECTIONS.map((angle) => {
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const x = anchor.x + dx * (reach + height / 2) + (dx * (width - height)) / 2;
      const y = anchor.y + dy * (reach + height / 2);
      const spot = {
        x: clamp(x, width / 2 + 2, canvas.width - width / 2 - 2),
        y: clamp(y, height / 2 + 2, canvas.height - height / 2 - 2),
        width,
        height,
        weight: LABEL,
      };
      const covered = obstacles.reduce((sum, other) => {
        const area = overlap(spot, other);
        // To touch another label at all is worse than to stand further off.
        return sum + other.weight * area + (area && other.weight >= LABEL ? 8 * height : 0);
      }, 0);
      return { spot, cost: covered + (reach - radius) * 6 + dy - Math.abs(dy) };
    }),
  );
  const { spot } = spots.reduce((best, next) => (next.cost < best.cost ? next : best));
  obstacles.push(spot);
  return spot;
}

/** @param {Obstacle} a @param {Obstacle} b */
function overlap(a, b) {
  const across = Math.min(a.width, b.width, (a.width + b.width) / 2 - Math.abs(a.x - b.x));
  const down = Math.min(a.height, b.height, (a.height + b.height) / 2 - Math.abs(a.y - b.y));
  return Math.max(0, across) * Math.max(0, down);
}
