// A canvas that fills its host, stays crisp at any pixel ratio, and draws at most once a frame.

import { h } from "./dom.js";
import { drawings } from "./paint.js";
import { offerPicture } from "./picture-button.js";
import { onThemeChange } from "./theme.js";

/** @typedef {{x: number, y: number}} Point */
/** Sizes in CSS pixels; `rem` is the host's font size. @typedef {{width: number, height: number, rem: number}} Size */
/** @typedef {ReturnType<typeof createSurface>} Surface */

/**
 * @param {HTMLElement} host an element that CSS gives a size and a position
 * @param {(context: CanvasRenderingContext2D, size: Size) => boolean | undefined} draw
 *   returns true while it needs another frame
 */
export function createSurface(host, draw) {
  const canvas = h("canvas", { class: "surface", role: "img", "aria-label": "The board" });
  /** Replaced on each resize and change of theme, so drawings can be cached against it. @type {Size} */
  let size = { width: 0, height: 0, rem: 16 };
  let request = 0;

  /** @param {HTMLCanvasElement} target @param {number} ratio */
  function drawOn(target, ratio) {
    const context = /** @type {CanvasRenderingContext2D} */ (target.getContext("2d"));
    const width = Math.round(size.width * ratio);
    const height = Math.round(size.height * ratio);
    if (target.width !== width || target.height !== height)
      Object.assign(target, { width, height });
    context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    return draw(context, size);
  }

  function paint() {
    cancelAnimationFrame(request);
    request = 0;
    if (size.width && size.height && drawOn(canvas, devicePixelRatio)) redraw();
  }

  function redraw() {
    request ||= requestAnimationFrame(paint);
  }

  function measure() {
    const rem = Number.parseFloat(getComputedStyle(host).fontSize);
    size = { width: host.clientWidth, height: host.clientHeight, rem };
    paint();
    if (size.width) offerPicture(host);
  }

  const observer = new ResizeObserver(measure);
  const stopTheme = onThemeChange(measure);
  observer.observe(host);
  // Moving to a screen with another pixel ratio resizes the window, though maybe not the host.
  addEventListener("resize", redraw);
  host.append(canvas);
  drawings.set(canvas, drawOn);

  return {
    canvas,
    redraw,
    /** Say in words what the canvas shows. @param {string} text */
    describe: (text) => canvas.setAttribute("aria-label", text),
    /** @param {MouseEvent} event @returns {Point} */
    locate(event) {
      const { left, top } = canvas.getBoundingClientRect();
      return { x: event.clientX - left, y: event.clientY - top };
    },
    destroy() {
      cancelAnimationFrame(request);
      observer.disconnect();
      stopTheme();
      removeEventListener("resize", redraw);
      canvas.remove();
    },
  };
}
