// The buttons that zoom a canvas.

import { button, h } from "../core/dom.js";

/** @import { Camera } from "./camera.js" */

/**
 * @param {Camera} camera
 * @param {HTMLElement} canvas
 * @param {() => void} fit shows the whole drawing
 */
export function zoomButtons(camera, canvas, fit) {
  const by = (/** @type {number} */ factor) => () =>
    camera.zoom(factor, { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 });
  /** @param {string} name @param {string} key */
  const named = (name, key) => ({
    "aria-label": name,
    title: `${name} (${key})`,
    "aria-keyshortcuts": key,
  });
  return h(
    "div",
    { class: "graph-zoom" },
    button("−", by(1 / 1.5), named("Zoom out", "-")),
    button("+", by(1.5), named("Zoom in", "+")),
    button("Fit", fit, named("Fit to the screen", "0")),
  );
}
