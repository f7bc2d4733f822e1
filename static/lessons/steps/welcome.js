// The screen before the first step. On the projector it is the invitation itself, grown large.

import { fill, h } from "../../core/dom.js";

/** @type {import("../types.js").StepKind} */
export default {
  label: "Join",
  mount(host) {
    const [big, words] = [h("b"), h("span")];
    fill(host, h("p", { class: "greeting" }, big, words));
    return {
      show({ hall }) {
        big.textContent = hall ? `${hall.joined}` : "You’re in.";
        words.textContent = hall ? "joined" : "The first question will appear here.";
      },
    };
  },
};
