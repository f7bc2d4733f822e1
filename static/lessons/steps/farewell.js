// The screen after the last step: a student's own review.

import { fill, h } from "../../core/dom.js";

/** @type {import("../types.js").StepKind} */
export default {
  label: "End",
  mount(host, _step, { mountReview }) {
    if (mountReview) return { show() {}, destroy: mountReview(host) };
    const words = "Your own review is on your phone: every answer and every move, with its price.";
    fill(host, h("p", { class: "greeting" }, h("span", {}, words)));
    return { show() {} };
  },
};
