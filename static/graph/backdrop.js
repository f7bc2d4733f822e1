// The part of a picture that seldom changes, painted once and copied to each frame. While the
// camera moves, a crowded one is slid and stretched, and is painted afresh when the camera rests.

import { h } from "../core/dom.js";

/** @import { Context } from "../core/paint.js" */
/** @import { Size } from "../core/surface.js" */
/** @import { Viewport } from "./camera.js" */

/** More vertices and edges than this take too long to paint on every frame. */
const CROWD = 120;
const REST_MILLISECONDS = 140;

/** @param {() => void} redraw asks for a frame */
export function createBackdrop(redraw) {
  const canvas = h("canvas");
  const layer = /** @type {Context} */ (canvas.getContext("2d"));
  /** @type {{view: Viewport, inputs: unknown[], crowded: boolean} | undefined} */
  let painted;
  let restTimer = 0;

  /**
   * @param {Context} context
   * @param {Size} size
   * @param {Viewport} view
   * @param {unknown[]} depends all else that the picture depends on
   * @param {(context: Context) => number} paint returns how many things it drew
   */
  return (context, size, view, depends, paint) => {
    const inputs = [size, context.canvas.width, ...depends];
    const stale = inputs.some((input, i) => input !== painted?.inputs[i]);
    if (!painted || stale || (view !== painted.view && !painted.crowded)) {
      Object.assign(canvas, { width: context.canvas.width, height: context.canvas.height });
      layer.setTransform(context.getTransform());
      painted = { view, inputs, crowded: paint(layer) > CROWD };
    }
    clearTimeout(restTimer);
    if (view !== painted.view) {
      restTimer = setTimeout(() => {
        painted = undefined;
        redraw();
      }, REST_MILLISECONDS);
    }
    const stretch = view.scale / painted.view.scale;
    const [x, y] = [view.x - painted.view.x * stretch, view.y - painted.view.y * stretch];
    context.drawImage(canvas, x, y, size.width * stretch, size.height * stretch);
  };
}
