// A chapter of the proof, or a lab, as a step. Each viewer has their own, which follows the room's line.
// Phones in a hall get the setting `audience`, so that they leave heavy work to the projector.

import { fill, h } from "../../core/dom.js";
import { linesIn } from "../../exhibits/lines.js";
import { mountExhibit } from "../../exhibits/mount.js";
import { project } from "../../exhibits/projection.js";
import { notLoaded } from "../parts/text.js";

/** @import { Settings } from "../../exhibits/mount.js" */
/** @import { Mount, StepKind } from "../types.js" */

/** @type {StepKind} */
export default {
  label: "Exhibit",
  mount: mountExhibitStep,
  editor: {
    title: "A closer look",
    start: ({ exhibits }) => ({ path: Object.keys(exhibits)[0] }),
    fields: (form) => [
      form.choice("Exhibit", "path", form.catalogue.exhibits),
      form.json("Settings", "settings", "{}"),
    ],
  },
};

/** @type {Mount} */
function mountExhibitStep(host, { path = "", settings = {} }) {
  const frame = h("div", {
    class: "exhibit-step",
    tabindex: 0,
    role: "group",
    "aria-label": "Exhibit",
  });
  fill(host, frame);
  const stopProjecting = host.closest(".projector") && project(frame);
  /** @param {Settings} more */
  const open = (more) =>
    mountExhibit(frame, path, { ...settings, ...more }).catch((error) => {
      reportError(error);
      fill(frame, notLoaded("exhibit"));
    });
  /** @type {ReturnType<typeof open> | undefined} */
  let opening;
  /** The room's line, and the one that this exhibit was last brought to. */
  let [line, followed] = [0, 0];
  let onPhone = false;

  /** A student who has read ahead is left there. */
  function follow() {
    const lines = linesIn(frame);
    if (!lines || line === followed) return;
    followed = line;
    if (!onPhone || line > lines.at) lines.goTo(Math.min(line, lines.last));
  }
  frame.addEventListener("lines", follow);

  return {
    show({ step, you, alone }) {
      [line, onPhone] = [step.line, Boolean(you)];
      follow();
      // Not awaited: a slow exhibit must not hold up the instructor's next step.
      opening ??= open(you && !alone ? { audience: "true" } : {});
    },
    destroy() {
      stopProjecting?.();
      opening?.then((close) => close?.());
    },
  };
}
