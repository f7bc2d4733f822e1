// The button that saves a board or a chart as a picture.

import { h, icon } from "./dom.js";
import { reachable } from "./reachable.js";

const LABEL = "Save as a picture";

/**
 * Give one button to the frame that `part` lies in, or else to `part` itself.
 * A `part` with no frame is saved with all else in its parent, such as its title and its key.
 * @param {HTMLElement} part
 */
export function offerPicture(part) {
  const frame = part.closest(".board, .figure, .canvas-host, .pictured");
  // In a match it comes after the moves, so that Tab reaches them first.
  const holder = part.closest(".match-main") ?? frame ?? part;
  async function onclick() {
    await reachable();
    const { savePicture } = await import("./pictures/save.js");
    await savePicture(frame ?? part.parentElement ?? part);
  }
  const attributes = { type: "button", class: "save-picture", title: LABEL, "aria-label": LABEL };
  if (!holder.querySelector(":scope > .save-picture"))
    holder.append(h("button", { ...attributes, onclick }, icon("M10 3v9M6 9l4 4 4-4M4 17h12")));
}
