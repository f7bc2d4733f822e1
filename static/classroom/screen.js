// The stage for the hall: the step, the invitation to join, and how far the lesson has got.

import { fill, h, required } from "../core/dom.js";
import { whenChanged } from "../lessons/parts/when-changed.js";
import { closeDialogs } from "./dialog.js";
import { keepFitting } from "./fit.js";
import { createRoomSteps } from "./room-steps.js";
import { roomContext } from "./step-context.js";

/** @import { RoomView } from "./types.js" */

const element = required("#screen");
export const { room = "", screen = "" } = element.dataset;

/** @param {() => Promise<unknown>} refresh */
export function createScreen(refresh) {
  const showStep = createRoomSteps(roomContext(room, refresh, screen));
  keepFitting(element, ".screen-heading, .in-hall > .question > .step-side");
  const showDots = whenChanged((/** @type {number} */ place, /** @type {number} */ length) => {
    const dots = Array.from({ length }, (_, i) => h("i", { class: i < place ? "passed" : "" }));
    fill(required("#dots"), dots);
    required("#dots").ariaLabel = `Step ${Math.min(place, length)} of ${length}`;
  });
  /** @param {RoomView} view */
  return async (view) => {
    element.dataset.kind = view.step.kind;
    element.toggleAttribute("data-locked", view.locked);
    await showStep(view);
    showDots(view.place, view.length);
    required("#headcount").textContent = `${view.hall?.joined} joined`;
  };
}

/** @param {{error: string}} refusal */
export function showGone({ error }) {
  closeDialogs();
  const message = h(
    "div",
    { class: "message-page panel" },
    h("h1", {}, "Room closed"),
    h("p", {}, error),
  );
  fill(required("main"), message);
}
