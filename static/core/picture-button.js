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
  // On a board with moves under it, it comes after them, so that Tab reaches them first.
  const aboveMoves = frame?.matches(".board:first-child:has(~ .moves)");
  const holder = (aboveMoves ? frame?.parentElement : frame) ?? part;
  if (holder.querySelector(":scope > .save-picture")) return;
  async function onclick() {
    await reachable();
    const { savePicture } = await import("./pictures/save.js");
    await savePicture(frame ?? part.parentElement ?? part);
  }
  const attributes = { type: "button", class: "save-picture", title: LABEL, "aria-label": LABEL };
  holder.classList.add("offers-picture");
  holder.append(h("button", { ...attributes, onclick }, icon("M10 3v9M6 9l4 4 4-4M4 17h12")));
}
