// The terms on which a student's answer is taken.

/** @import { StepView } from "../types.js" */
/** @typedef {"open" | "final" | "locked" | "unmarked" | "alone"} Terms */

/** What the terms mean for an answer that is in. @type {Record<Terms, string>} */
export const ONCE_IN = {
  open: "You can still change it.",
  final: "",
  alone: "",
  locked: "It cannot change, since the result has been shown.",
  unmarked: "It will not be marked, since the result has been shown.",
};
/** What they mean before there is one. @type {Record<Terms, string>} */
export const BEFOREHAND = {
  open: "Classmates cannot see your answer.",
  final: "Your first answer counts.",
  locked: "",
  alone: "",
  unmarked: "The result has been shown, so this counts neither for you nor against you.",
};

/** @param {StepView} view @param {number} round @returns {Terms} */
export function termsOf({ step, you, homework, alone }, round) {
  if (alone) return "alone";
  if (homework) return "final";
  if (!step.reopened.includes(round)) return "open";
  return you?.answers?.[round] === undefined || you.late?.includes(round) ? "unmarked" : "locked";
}
