// Showing whichever step a room is on.

import { required } from "../core/dom.js";
import { announce } from "../core/site.js";
import { ownResult } from "../lessons/focus.js";
import { whenChanged } from "../lessons/parts/when-changed.js";
import { createStepper } from "../lessons/stepper.js";

/** @import { Context } from "../lessons/types.js" */
/** @import { RoomView } from "./types.js" */

/** @param {Context} context @returns {(view: RoomView) => Promise<void>} */
export function createRoomSteps(context) {
  let [onPhone, revealed] = [false, false];
  const stepper = createStepper((step) => {
    revealed = step.revealed;
    announce(step.title);
    if (onPhone) scrollTo({ top: 0, behavior: "instant" });
  });
  const showSimulated = whenChanged((/** @type {number} */ count) => {
    required("#simulated").hidden = !count;
    required("#simulated").textContent = `With ${count} simulated students`;
  });

  /** It comes when the instructor chooses, so it must not take the focus. */
  function tellResult() {
    const sentences = [...(ownResult()?.querySelectorAll("p, dt, dd") ?? [])];
    announce(sentences.map(({ textContent }) => textContent).join(" "));
  }

  return async (view) => {
    onPhone = Boolean(view.you);
    await stepper.show(view, context);
    if (onPhone && view.step.revealed !== revealed) tellResult();
    revealed = view.step.revealed;
    showSimulated(view.simulated);
  };
}
