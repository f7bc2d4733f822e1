// Predicting before seeing.

import { button, fill, h, loadStyle } from "../../core/dom.js";

/** @import { Child } from "../../core/dom.js" */

loadStyle(new URL("./prediction.css", import.meta.url));

/**
 * A question with a few choices. A choice can be changed until the question is settled.
 * @param {Child | Child[]} question
 * @param {string[]} choices
 * @param {() => unknown} [onChoose]
 */
function createQuestion(question, choices, onChoose) {
  let [chosen, settled] = [-1, false];
  const outcome = h("div", { class: "prediction-answer", "aria-live": "polite" });
  const buttons = choices.map((label, i) => button(label, () => choose(i)));
  const element = h(
    "div",
    { class: "prediction" },
    h("p", {}, h("strong", {}, "Predict. "), question),
    h("div", { class: "row" }, buttons),
    outcome,
  );

  /** @param {number} choice */
  function choose(choice) {
    if (settled) return;
    chosen = choice;
    for (const [i, each] of buttons.entries()) each.setAttribute("aria-pressed", `${i === choice}`);
    fill(outcome, "Noted. Now find out.");
    onChoose?.();
  }

  return {
    element,
    /** Mark the right choices, and the one made if it is wrong. @param {number[]} right @param {Child | Child[]} why */
    settle(right, why) {
      settled = true;
      const missed = chosen >= 0 && !right.includes(chosen);
      for (const [i, each] of buttons.entries()) {
        const mark = right.includes(i) ? "right" : i === chosen ? "wrong" : "";
        each.className = mark;
        each.setAttribute("aria-disabled", "true");
        each.setAttribute("aria-description", mark);
      }
      element.classList.toggle("missed", missed);
      element.classList.toggle("called", right.includes(chosen));
      const verdict = chosen >= 0 && h("strong", {}, missed ? "Not quite. " : "You called it. ");
      fill(outcome, h("div", {}, verdict, why));
    },
    chosen: () => chosen,
  };
}

/**
 * A question that is settled as soon as a choice is made.
 * @param {Child | Child[]} question
 * @param {string[]} choices
 * @param {number} right
 * @param {() => Child | Child[] | Promise<Child | Child[]>} reveal shows the answer, and says why
 */
export function prediction(question, choices, right, reveal) {
  const asked = createQuestion(question, choices, async () => {
    asked.settle([right], null); // At once, so that a second press cannot change the choice.
    asked.settle([right], await reveal());
  });
  return asked.element;
}

/** A question about a run that has yet to be made, so that it is settled only afterwards. */
export function createForecast() {
  const element = h("div", { class: "forecast" });
  /** @type {{question: string, choices: string[], asked: ReturnType<typeof createQuestion>, answer?: string} | undefined} */
  let posed;

  return {
    element,
    /** The choice made, or -1. */
    chosen: () => posed?.asked.chosen() ?? -1,
    /** Ask afresh. A choice that still waits for its answer stands. @param {string} question @param {string[]} choices */
    pose(question, choices) {
      const same =
        JSON.stringify([posed?.question, posed?.choices]) === JSON.stringify([question, choices]);
      if (same && !posed?.answer) return;
      posed = { question, choices, asked: createQuestion(question, choices) };
      fill(element, posed.asked.element);
    },
    /** @param {number | number[]} answer the right choice, or all that are right @param {string} why */
    settle(answer, why) {
      if (!posed || posed.answer === `${answer} ${why}`) return;
      posed.answer = `${answer} ${why}`;
      const right = [answer].flat();
      const named = right.includes(posed.asked.chosen())
        ? ""
        : `The answer is “${posed.choices[right[0]]}”. `;
      posed.asked.settle(right, named + why);
    },
  };
}
