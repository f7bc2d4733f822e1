// Where the hole appears in a frame: upright in a tall one, playing left to right in a wide one.

import { mix } from "../../core/motion.js";
import { toward } from "./layout.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Point } from "../../core/surface.js" */
/** @import { HoleLayout } from "./layout.js" */

export class HoleCamera {
  /**
   * @param {{width: number, height: number}} frame in CSS pixels
   * @param {Point} centre the place shown in the middle
   * @param {number} scale pixels a yard
   * @param {boolean} sideways
   */
  constructor({ width, height }, centre, scale, sideways) {
    this.width = width;
    this.height = height;
    this.centre = centre;
    this.scale = scale;
    this.sideways = sideways;
    this.matrix = new DOMMatrix()
      .translate(width / 2, height / 2)
      .rotate(sideways ? 90 : 0)
      .scale(scale, -scale)
      .translate(-centre.x, -centre.y);
  }

  /** @param {Point} place @returns {Point} */
  toScreen({ x, y }) {
    const { a, b, c, d, e, f } = this.matrix;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  /** @param {Point} place */
  sees(place) {
    const { x, y } = this.toScreen(place);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** @param {Context} pen */
  drawInYards(pen) {
    const { a, b, c, d, e, f } = this.matrix;
    pen.transform(a, b, c, d, e, f);
  }

  /** The ground in view, and `margin` yards more. */
  ground(margin = 0) {
    const [across, along] = this.sideways ? [this.height, this.width] : [this.width, this.height];
    const [dx, dy] = [across / 2 / this.scale + margin, along / 2 / this.scale + margin];
    const { x, y } = this.centre;
    return { left: x - dx, right: x + dx, near: y - dy, far: y + dy };
  }

  /** Part of the way through a zoom to `other`. @param {HoleCamera} other @param {number} share */
  blend(other, share) {
    const span = mix(1 / this.scale, 1 / other.scale, share);
    return new HoleCamera(this, toward(this.centre, other.centre, share), 1 / span, this.sideways);
  }
}

/**
 * The closest camera that shows all of `places`, with `padding` pixels to spare.
 * @param {{width: number, height: number}} frame @param {Point[]} places
 * @param {number} padding @param {boolean} sideways
 */
function framing(frame, places, padding, sideways) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [near, far] = [Math.min(...ys), Math.max(...ys)];
  const [across, along] = (
    sideways ? [frame.height, frame.width] : [frame.width, frame.height]
  ).map((side) => Math.max(1, side - 2 * padding));
  const scale = Math.min(across / (right - left || 1), along / (far - near || 1));
  return new HoleCamera(frame, { x: (left + right) / 2, y: (near + far) / 2 }, scale, sideways);
}

/** @param {{width: number, height: number}} frame @param {HoleLayout} layout */
export function wholeHole(frame, layout) {
  const places = [...layout.shapes.flatMap(({ corners }) => corners), ...layout.lies];
  const [upright, sideways] = [false, true].map((turned) => framing(frame, places, 8, turned));
  return sideways.scale > upright.scale ? sideways : upright;
}
