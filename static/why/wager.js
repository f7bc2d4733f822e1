// A prediction whose answer waits until the student has played.

import { fill, h } from "../core/dom.js";
import { prediction } from "../exhibits/parts.js";

/** @typedef {{question: string, choices: string[], right: number}} Wager */

/** @param {Wager} wager */
export function createWager({ question, choices, right }) {
  const outcome = h("p", { "aria-live": "polite" });
  /** @type {number | undefined} */
  let chosen;
  let answer = "";

  function show() {
    const verdict = chosen === right ? "You called it. " : `${choices[right]}. `;
    if (answer) fill(outcome, h("strong", {}, verdict), answer);
    else fill(outcome, "Noted. Now find out.");
  }

  const element = prediction(question, choices, (choice) => {
    chosen = choice;
    show();
    return null;
  });
  element.classList.add("wager");
  element.append(outcome);
  return {
    element,
    /** @param {string} why */
    settle(why) {
      answer = why;
      element.classList.add("settled");
      show();
    },
  };
}
