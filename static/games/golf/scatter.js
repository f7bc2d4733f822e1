// Irregular but fixed places for trees, tufts and ripples, the same from every camera.

/** @import { HoleCamera } from "./camera.js" */

/** A number in [0, 1) that depends only on its arguments. @param {number} i @param {number} j @param {number} salt */
function noise(i, j, salt) {
  const wave = Math.sin(i * 127.1 + j * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/**
 * One place for each square of side `spacing` yards in view, with a number in [0, 1) to vary it by.
 * @param {HoleCamera} camera @param {number} spacing
 */
export function* scattered(camera, spacing) {
  const { left, right, near, far } = camera.ground(2 * spacing);
  for (let j = Math.floor(near / spacing); j * spacing < far; j++) {
    for (let i = Math.floor(left / spacing); i * spacing < right; i++) {
      const x = (i + (j % 2) / 2 + 0.7 * noise(i, j, 1)) * spacing;
      yield { x, y: (j + 0.7 * noise(i, j, 2)) * spacing, variety: noise(i, j, 3) };
    }
  }
}
