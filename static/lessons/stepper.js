// Showing one step at a time, with its heading, in a page's #step, #step-title and #step-text.

import { fill, required } from "../core/dom.js";
import { kindOf, mountStep } from "./kinds.js";
import { notLoaded, prose } from "./parts/text.js";

/** @import { Context, Mounted, StepView } from "./types.js" */

/** @param {(step: StepView["step"], mounted: Mounted) => unknown} onNewStep told once a new step is on the page */
export function createStepper(onNewStep) {
  const host = required("#step");
  /** @type {{key: string, mounted: Mounted} | undefined} */
  let shown;

  function clear() {
    shown?.mounted.destroy?.();
    shown = undefined;
    host.replaceChildren();
  }

  return {
    clear,
    /** Calls must not overlap. @param {StepView} view @param {Context} context */
    async show(view, context) {
      const { step } = view;
      const key = `${context.name} ${step.id} ${step.run} ${step.board?.hash}`;
      if (shown?.key !== key) {
        clear();
        host.dataset.kind = step.kind;
        required("#step-title").textContent = step.title;
        fill(required("#step-text"), !kindOf(step).placesOwnText && prose(step.text));
        try {
          shown = { key, mounted: await mountStep(host, step, context) };
        } catch (error) {
          fill(host, notLoaded("step"));
          throw error;
        }
        onNewStep(step, shown.mounted);
      }
      shown.mounted.show(view);
      host.dataset.revealed = `${step.revealed}`;
    },
  };
}
