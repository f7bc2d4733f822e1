// What someone is told of their own answer.

import { fill, h } from "../../core/dom.js";
import { prose } from "./text.js";
import { whenChanged } from "./when-changed.js";

/** `right` is null for an answer that is not judged. @typedef {{right: boolean | null, given: string, reply?: string}} Reply */

export function createReply() {
  const element = h("div", { class: "reply", tabindex: -1, hidden: true });
  const show = whenChanged((/** @type {Reply | undefined} */ told) => {
    element.hidden = !told;
    if (!told) return fill(element);
    const { right, given, reply = "" } = told;
    element.dataset.right = `${right}`;
    const headline = right === null ? "" : right ? "✓ Right. " : "✗ Not quite. ";
    fill(element, h("p", {}, h("b", {}, headline), h("span", {}, given)), prose(reply));
  });
  return { element, show };
}
