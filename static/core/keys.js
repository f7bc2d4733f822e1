// Single-key shortcuts that stay out of the way of typing and of the browser's own.

import { focusedByPointer } from "./presses.js";

const PRESSED_BY_SPACE = "button, a, summary, [type=radio], [type=checkbox]";

/**
 * @param {(key: string, event: KeyboardEvent) => (() => unknown) | false | undefined} commandFor
 *   what a key does now; letters come in upper case
 * @returns {() => void} the teardown
 */
export function onKeys(commandFor) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && needsKey(event.target, event.key)) return;
    const command = commandFor(event.key.length === 1 ? event.key.toUpperCase() : event.key, event);
    if (!command) return;
    event.preventDefault();
    // Some browsers press a focused button when Space comes up, whatever was done as it went down.
    if (event.key === " " && event.target instanceof HTMLElement) event.target.blur();
    command();
  };
  addEventListener("keydown", listener);
  return () => removeEventListener("keydown", listener);
}

/**
 * Let the keys shown on the buttons inside `element` press them.
 * @param {HTMLElement} element
 * @returns {() => void} the teardown
 */
export function pressByKey(element) {
  return onKeys((key, { repeat }) => {
    const controls = [...element.querySelectorAll("button")];
    const control = controls.find(
      (each) => each.getAttribute("aria-keyshortcuts") === key && each.offsetParent,
    );
    return !repeat && control && (() => control.click());
  });
}

/** Whether the focused element has its own use for a key. @param {Element} element @param {string} key */
function needsKey(element, key) {
  if (element.closest("dialog, [role=dialog], .site [open]")) return true;
  if (key === " " && element.matches(PRESSED_BY_SPACE) && focusedByPointer(element)) return false;
  if (element.matches("button, a, summary")) return key === " " || key === "Enter";
  if (element.matches("[type=checkbox]")) return key === " ";
  if (element.matches("[type=radio], [type=range]")) {
    return key === " " || key.length > 1;
  }
  return element.matches("input, textarea, select, [contenteditable]");
}
