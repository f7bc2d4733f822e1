// Showing whichever step a room is on.

import { required } from "../core/dom.js";
import { announce } from "../core/site.js";
import { whenChanged } from "../lessons/parts/when-changed.js";
import { createStepper } from "../lessons/stepper.js";

/** @import { Context } from "../lessons/types.js" */
/** @import { RoomView } from "./types.js" */

/** @param {Context} context @returns {(view: RoomView) => Promise<void>} */
export function createRoomSteps(context) {
  let onPhone = false;
  const stepper = createStepper(({ title }) => {
    announce(title);
    if (onPhone) scrollTo({ top: 0, behavior: "instant" });
  });
  const showSimulated = whenChanged((/** @type {number} */ count) => {
    required("#simulated").hidden = !count;
    required("#simulated").textContent = `With ${count} simulated students`;
  });

  return async (view) => {
    onPhone = Boolean(view.you);
    await stepper.show(view, context);
    showSimulated(view.simulated);
  };
}
