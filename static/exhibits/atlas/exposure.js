// A field of grades as a small picture, a pixel a point. Like a camera, it spends its colours on
// the grades in view, so that the centre and the rim both show their detail.

import { h } from "../../core/dom.js";
import { clamp, mix } from "../../core/motion.js";
import { glow } from "./survey.js";

/** @import { Point } from "../../core/surface.js" */

/** `quarter[x * side + y]` is the grade at (±x, ±y), or NaN. @typedef {{side: number, quarter: Float64Array, highest: number, dimension: number}} Field */

/** Few enough for their edges to show the contours. */
const BANDS = 24;
const PALETTE = new Uint32Array(
  Uint8ClampedArray.from(
    Array.from({ length: BANDS }, (_, band) => [...glow(band / (BANDS - 1)), 255]).flat(),
  ).buffer,
);

/** @param {Field} field */
export function createExposure({ side, quarter, highest, dimension }) {
  const across = 2 * side - 1;
  const picture = h("canvas", { width: across, height: across });
  const image = new ImageData(across, across);
  const pixels = new Uint32Array(image.data.buffer);
  /** This root grows about as the distance does. @param {number} grade */
  const rootOf = (grade) => grade ** (1 / dimension);
  const roots = quarter.map(rootOf);
  let [low, high] = [0, 0];

  /** The root at a distance along an axis, between points too. @param {number} distance */
  function rootAt(distance) {
    const near = Math.floor(distance);
    const [inner, outer] = [near, near + 1].map((y) =>
      y < side && !Number.isNaN(roots[y]) ? roots[y] : rootOf(highest),
    );
    return mix(inner, outer, distance - near);
  }

  /** @param {number} root */
  const depth = (root) => clamp((root - low) / (high - low || 1), 0, 1);

  return {
    picture,
    side,
    /** @param {Point} point */
    gradeAt({ x, y }) {
      const inside = Math.max(Math.abs(x), Math.abs(y)) < side;
      const grade = inside ? quarter[Math.abs(x) * side + Math.abs(y)] : Number.NaN;
      return Number.isNaN(grade) ? undefined : grade;
    },
    /** Where a grade stands among the colours, from 0 to 1. @param {number} grade */
    depthOf: (grade) => depth(rootOf(grade)),
    /** Colour for the points from `nearest` to `farthest` away. @param {number} nearest @param {number} farthest */
    expose(nearest, farthest) {
      if (low === rootAt(nearest) && high === rootAt(farthest)) return;
      [low, high] = [rootAt(nearest), rootAt(farthest)];
      for (let x = 0; x < side; x++) {
        for (let y = 0; y < side && roots[x * side + y] >= 0; y++) {
          const ink = PALETTE[Math.round(depth(roots[x * side + y]) * (BANDS - 1))];
          const [above, below] = [(side - y) * across - side, (side + y) * across - side];
          pixels[above - x] = pixels[above + x] = pixels[below - x] = pixels[below + x] = ink;
        }
      }
      picture.getContext("2d")?.putImageData(image, 0, 0);
    },
  };
}
