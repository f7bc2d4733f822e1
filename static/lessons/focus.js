// Taking the eye and the keyboard to what a person's own press has brought up.

import { required } from "../core/dom.js";

/** What a revealed step says of this person's answer. */
export const ownResult = () => document.querySelector("#step :is(.reply:not([hidden]), .outcome)");

/** A new screen is read from its top, by eye and by screen reader. */
export function focusTitle() {
  scrollTo({ top: 0, behavior: "instant" });
  focusOn(required("#step-title"));
}

/** The control that was pressed has gone, and the focus with it. @param {Element | null} [result] */
export function bringIntoView(result) {
  if (!(result instanceof HTMLElement)) return;
  focusOn(result);
  result.parentElement?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} element */
function focusOn(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
