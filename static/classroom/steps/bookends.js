// The screens before the first step and after the last.

import { fill, h } from "../../core/dom.js";
import { mountOwnReview } from "../own-review.js";

/** @import { PlainStep } from "../types.js" */

/** On the projector this is the invitation itself, grown large. @type {PlainStep} */
export function mountWelcome(host) {
  const [big, words] = [h("b"), h("span")];
  fill(host, h("p", { class: "bookend" }, big, words));
  return {
    show({ hall, homework }) {
      big.textContent = hall ? `${hall.joined}` : "You’re in.";
      const waiting = homework
        ? "Go at your own pace. Your place is kept."
        : "The first question will appear here.";
      words.textContent = hall ? "joined" : waiting;
    },
  };
}

/** @type {PlainStep} */
export function mountFarewell(host, _step, context) {
  if (!context.screen) return { show() {}, destroy: mountOwnReview(host, context) };
  const words = "Your own review is on your phone: every answer and every move, with its price.";
  fill(host, h("p", { class: "bookend" }, h("span", {}, words)));
  return { show() {} };
}
