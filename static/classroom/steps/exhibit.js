// A chapter of the proof, or a lab, as a step. Each viewer has their own.

import { fill, h } from "../../core/dom.js";
import { mountExhibit } from "../../exhibits/mount.js";

/** @import { PlainStep } from "../types.js" */

/** @type {PlainStep} */
export function mountExhibitStep(host, { path = "", settings = {} }) {
  const frame = h("div", {
    class: "exhibit-step",
    tabindex: 0,
    role: "group",
    "aria-label": "Exhibit",
  });
  fill(host, frame);
  // Not awaited: a slow exhibit must not hold up the instructor's next step.
  const opening = mountExhibit(frame, path, settings).catch((error) => {
    reportError(error);
    fill(
      frame,
      h("p", { class: "bad" }, "This exhibit did not load. Reload the page to try again."),
    );
  });
  return { show() {}, destroy: () => opening.then((close) => close?.()) };
}
