// Panning and zooming. A point p of the drawing shows at p * scale + (x, y).

import { clamp } from "../core/motion.js";

/** @import { Point } from "../core/surface.js" */
/** Replaced on every change, so drawings can be cached against it. @typedef {Point & {scale: number}} Viewport */

/** @param {Viewport} view @param {Point} point @returns {Point} */
export const toScreen = ({ x, y, scale }, point) => ({
  x: point.x * scale + x,
  y: point.y * scale + y,
});

/** @param {Viewport} view @param {Point} point @returns {Point} */
export const fromScreen = ({ x, y, scale }, point) => ({
  x: (point.x - x) / scale,
  y: (point.y - y) / scale,
});

export class Camera {
  /** @type {Viewport} */
  view = { x: 0, y: 0, scale: 1 };
  /** The least and the greatest scale. */
  limits = [1, 1];

  /** @param {() => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
  }

  /** @param {Viewport} view */
  show(view) {
    this.view = view;
    this.onMove();
  }

  /** @param {number} across @param {number} down */
  pan(across, down) {
    const { x, y, scale } = this.view;
    this.show({ x: x + across, y: y + down, scale });
  }

  /** Bring what shows at `before` to `after`, `factor` times as large. @param {Point} before @param {Point} after @param {number} factor */
  carry(before, after, factor) {
    const held = fromScreen(this.view, before);
    const scale = clamp(this.view.scale * factor, this.limits[0], this.limits[1]);
    this.show({ x: after.x - held.x * scale, y: after.y - held.y * scale, scale });
  }

  /** @param {number} factor @param {Point} around the point of the screen that stays still */
  zoom(factor, around) {
    this.carry(around, around, factor);
  }

  /** Pan just enough to show a point of the drawing. @param {Point} point @param {{width: number, height: number}} size */
  reveal(point, { width, height }) {
    const [{ x, y }, margin] = [toScreen(this.view, point), Math.min(width, height) / 4];
    const [across, down] = [
      clamp(x, margin, width - margin) - x,
      clamp(y, margin, height - margin) - y,
    ];
    if (across || down) this.pan(across, down);
  }
}
