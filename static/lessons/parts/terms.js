// The terms on which a student's answer is taken, and the line that says them.

import { h } from "../../core/dom.js";

/** @import { Marked, StepView } from "../types.js" */

/**
 * @typedef {object} Terms
 * @property {string} [before] what they mean while there is no answer
 * @property {string} [after] and once there is one
 * @property {boolean} [locked] whether no answer is taken
 * @property {boolean} [unmarked] whether an answer counts for nothing
 * @property {string} [noun] what an answer is called, in place of "vote" or "bet"
 */

/** @type {Terms} */
const OPEN = { before: "Classmates cannot see your answer.", after: "You can still change it." };
/** @type {Terms} */
const LOCKED = { locked: true, after: "It cannot change, since the result has been shown." };
/** @type {Terms} */
const UNMARKED = {
  unmarked: true,
  before: "The result has been shown, so this counts neither for you nor against you.",
  after: "It will not be marked, since the result has been shown.",
};

/** @param {StepView} view @param {number} round @returns {Terms} */
export function termsOf({ step, you, alone }, round) {
  if (you?.marked) return forMarks(you.marked, round);
  if (alone) return {};
  if (!step.reopened.includes(round)) return OPEN;
  return you?.answers?.[round] === undefined || you.late?.includes(round) ? UNMARKED : LOCKED;
}

/** @param {Marked} marked @param {number} round @returns {Terms} */
function forMarks({ left, closed, told, right }, round) {
  const [count, noun] = [left[round], "answer"];
  if (closed) return { noun, locked: true, before: closed, after: closed };
  if (!count) return { noun, locked: true, after: right ? "" : "You have no tries left." };
  const tries = count === 1 ? "1 try" : `${count} tries`;
  const verdict = told ? "" : " It is marked after the deadline.";
  const after = `You have ${tries} left, and the last one counts.${verdict}`;
  return { noun, before: `You have ${tries}.${verdict}`, after };
}

/** The line under an answer's controls. An answer is said to be in only once the server has it. */
export function createStatus() {
  const element = h("p", { class: "muted", role: "status" });
  let [sending, said, unsent, locked, shown] = [0, "", false, false, ""];
  const line = () => (unsent && !locked ? `What you have typed is not sent yet. ${said}` : said);
  /** Only on news, so that a complaint about what was typed stays. */
  function update() {
    if (line() !== shown && !sending) element.textContent = line();
    shown = line();
  }
  return {
    element,
    /** @param {Promise<unknown>} sent */
    async during(sent) {
      sending++;
      element.textContent = "Sending…";
      await sent;
      if (--sending === 0) element.textContent = line();
    },
    /** @param {boolean} typed whether a field holds something that could be taken for the answer */
    setUnsent(typed) {
      unsent = typed;
      update();
    },
    /** @param {string | false | undefined} own as in "Your vote for A" @param {Terms} terms */
    show(own, terms) {
      said = own ? `${own} is in. ${terms.after ?? ""}` : (terms.before ?? "");
      locked = Boolean(terms.locked);
      update();
    },
  };
}
