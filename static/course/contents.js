// Opening a lesson from the contents, in the same page.

import { followInPage, required } from "../core/dom.js";
import { placeAt } from "./address.js";

/** @import { Place } from "./types.js" */

/** @param {(place: Place) => unknown} prepare @param {(place: Place) => unknown} open */
export function followContents(prepare, open) {
  for (const link of required("#contents").querySelectorAll("a")) {
    const place = placeAt(link);
    if (!place) continue;
    if (link.id === "suggested") prepare(place);
    for (const sign of ["pointerdown", "focus"]) link.addEventListener(sign, () => prepare(place));
    followInPage(link, () => open(place));
  }
}

/** Leave the page as a lesson's own address gives it. */
export function leaveContents() {
  for (const part of document.querySelectorAll("#contents, .site, .manual-link")) part.remove();
  required("#screen").hidden = false;
}
