// Showing whichever step a room is on, with its heading.

import { fill, required } from "../core/dom.js";
import { announce } from "../core/site.js";
import { kindOf, mountStep } from "../lessons/kinds.js";
import { notLoaded, prose } from "../lessons/parts/text.js";
import { whenChanged } from "../lessons/parts/when-changed.js";

/** @import { Context, Mounted } from "../lessons/types.js" */
/** @import { RoomView } from "./types.js" */

/** @param {Context} context @returns {(view: RoomView) => Promise<void>} */
export function createStepper(context) {
  const host = required("#step");
  /** @type {{key: string, mounted: Mounted} | undefined} */
  let shown;
  const showSimulated = whenChanged((/** @type {number} */ count) => {
    required("#simulated").hidden = !count;
    required("#simulated").textContent = `With ${count} simulated students`;
  });

  return async (view) => {
    const { step } = view;
    const key = `${step.id} ${step.run} ${view.homework}`;
    if (shown?.key !== key) {
      shown?.mounted.destroy?.();
      shown = undefined;
      host.replaceChildren();
      host.dataset.kind = step.kind;
      required("#step-title").textContent = step.title;
      fill(required("#step-text"), !kindOf(step).placesOwnText && prose(step.text));
      try {
        shown = { key, mounted: await mountStep(host, step, context) };
      } catch (error) {
        fill(host, notLoaded("step"));
        throw error;
      }
      announce(step.title);
      if (view.you) scrollTo({ top: 0, behavior: "instant" });
    }
    shown.mounted.show(view);
    host.dataset.revealed = `${step.revealed}`;
    showSimulated(view.simulated);
  };
}
