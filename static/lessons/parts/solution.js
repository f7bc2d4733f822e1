// "Show the working", under a question whose solution has one.

import { createWorkingButton } from "../../matches/working-button.js";
import { asMatch } from "./picture.js";

/** @import { GameUi } from "../../games/types.js" */
/** @import { Step } from "../types.js" */

/** @param {GameUi} ui @param {Step} step @param {number} [round] */
export function createSolution(ui, step, round = 0) {
  const control = createWorkingButton(ui);
  if (step.working) {
    const [{ event, data }, match] = [step.working, asMatch(step, step.questions[round])];
    control.offer({ title: "The working", event, data: { ...data, round }, match, path: [] });
  }
  return control;
}
