// Buttons that ask the server for something.

import { required } from "../core/dom.js";
import { siteUrl } from "../core/site.js";

let busy = false;
let leaving = false;

/** A press does nothing while an earlier one is under way. @param {string} selector @param {() => Promise<unknown>} act */
export function onPress(selector, act) {
  required(selector).addEventListener("click", async () => {
    if (busy || leaving) return;
    busy = true;
    await act();
    busy = false;
  });
}

/** The course takes this page's place, so that Back does not bring a private link up again. */
export function leaveForCourse() {
  leaving = true;
  location.replace(siteUrl("learn"));
}
