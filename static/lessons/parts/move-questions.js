// Asking for the best move in a step's positions, and showing how the class answered.

import { fill, h } from "../../core/dom.js";
import { bestTags, nameOf } from "../../matches/verdicts.js";
import { choiceRows, createBallot, createTurnout, listVotes } from "./ballot.js";
import { asMatch, createPicture } from "./picture.js";
import { createSolution } from "./solution.js";
import { termsOf } from "./terms.js";
import { createTakeaway, criterion } from "./text.js";
import { whenChanged } from "./when-changed.js";

/** @import { GameUi } from "../../games/types.js" */
/** @import { Context, AnswerKey, Step, StepResults, StepView } from "../types.js" */
/** @typedef {{choice: string | undefined, excused: boolean}} OwnVote */

/**
 * @param {GameUi} ui
 * @param {Step} step
 * @param {Context} context
 * @param {boolean} together whether each round is a position, and not a vote on the same one
 */
export function createMoveQuestions(ui, step, context, together) {
  const questions = step.questions.map((_, i) => createQuestion(ui, step, i, context, together));
  const turnout = createTurnout(together ? "have finished" : "have voted");
  const point = createTakeaway();
  const foot = h("div", { class: "step-foot" }, turnout.element, point.element);

  return {
    questions,
    foot,
    /** @param {StepView} view */
    show(view) {
      for (const question of questions) question.show(view);
      turnout.show(view.hall, view.step.revealed);
      point.show(view.step.takeaway);
    },
    destroy() {
      for (const question of questions) question.destroy();
    },
  };
}

/** @param {StepResults} results */
export const peekAtQuestions = ({ questions = [] }) =>
  questions.map(({ splits, best }) => {
    return `${splits.map(listVotes).join(", then ")}. Best: ${best.join(" or ")}.`;
  });

/** @param {GameUi} ui @param {Step} step @param {number} index @param {Context} context @param {boolean} together */
function createQuestion(ui, step, index, context, together) {
  const match = asMatch(step, step.questions[index]);
  let round = index;
  /** @type {string | null} */
  let pointed = null;
  let paint = () => {};

  const ballot = createBallot(ui, (value) => context.sendAnswer(step, round, value), !together);
  const picture = createPicture(ui, step, {
    compact: together,
    onAction: ballot.choose,
    onPoint(action) {
      pointed = action;
      paint();
    },
  });
  const outcome = h("div", { class: "outcome" });
  const sidesDiffer = step.questions.some(({ mover }) => mover !== match.mover);
  const rules = (sidesDiffer || !step.text) && h("p", { class: "muted rules" }, ui.rules(match));
  const solution = createSolution(ui, step, index);
  const side = h("div", { class: "step-side" }, rules, ballot.element, outcome, solution.element);

  const showOutcome = whenChanged(
    /** @param {AnswerKey | undefined} key @param {Step["first_vote"]} first @param {OwnVote[] | null} own null on the projector @param {boolean | undefined} alone */
    (key, first, own, alone) => {
      const splits = key?.splits ?? (first ? [first] : []);
      const discuss = "The first vote. Convince a neighbour, then vote again.";
      const wanted = key?.direction && step.by ? criterion(key.direction, step.by) : undefined;
      const why = wanted ? `The right answer is the ${wanted}.` : key?.why;
      fill(
        outcome,
        key && own && ownVerdicts(ui, key, own, alone ? "answer" : "vote on", wanted),
        !key && first && h("p", { class: "discuss" }, discuss),
        (own === null || splits.length > 0) && choiceRows(ui, match, alone ? [] : splits, key),
        why && own !== null && h("p", { class: "muted" }, why),
        why && own === null && !together && h("p", { class: "reason" }, why),
      );
    },
  );

  return {
    element: h("div", { class: "question" }, picture.element, side),
    side,
    /** @param {StepView} view */
    show(view) {
      const { step: now, you } = view;
      if (!together) round = now.round;
      const key = now.results?.questions?.[index];
      const open = Boolean(you) && !now.revealed;
      const chosen = you?.answers?.[round] ?? (key && !together ? you?.answers?.[0] : undefined);
      ballot.element.hidden = !open;
      ballot.show(match, chosen, termsOf(view, round));
      const own = (together || round === 0 ? [round] : [0, 1]).map((each) => ({
        choice: you?.answers?.[each],
        excused: Boolean(termsOf(view, each).unmarked),
      }));
      showOutcome(key, now.first_vote, you ? own : null, view.alone);
      const tags = bestTags(ui, key?.best ?? [], step.by ? "Best" : undefined);
      if (chosen && !key?.best.includes(chosen)) {
        tags.push({ action: chosen, text: `You chose ${nameOf(ui, chosen)}`, tone: "yours" });
      }
      const [actions, { chances }] = [open ? match.actions : [], match];
      paint = () =>
        picture.show(match.start, [], { tags, actions, chances, pointed: open ? pointed : null });
      paint();
    },
    destroy() {
      for (const part of [ballot, picture, solution]) part.destroy();
    },
  };
}

/** @param {GameUi} ui @param {AnswerKey} key @param {OwnVote[]} votes one for each round @param {string} verb @param {string} [wanted] */
function ownVerdicts(ui, { best, prices }, votes, verb, wanted = "best move") {
  const verdicts = votes.map(({ choice }, round) => {
    const which = votes.length > 1 && h("small", {}, ["First vote", "Second vote"][round]);
    if (!choice) return h("p", { class: "verdict muted" }, which, `You did not ${verb} this one.`);
    const chose = `You chose ${nameOf(ui, choice)}`;
    return best.includes(choice)
      ? h("p", { class: "verdict good" }, which, `${chose}: the ${wanted}.`)
      : h(
          "p",
          { class: "verdict bad" },
          which,
          `${chose}: ${ui.amount(prices[choice])} worse than the best.`,
        );
  });
  if (votes[0].excused) {
    const excuse = "This one counts neither for you nor against you: it was shown too early.";
    return [
      h("p", { class: "muted" }, excuse),
      ...verdicts.filter((_, round) => votes[round].choice),
    ];
  }
  const counts = votes.length > 1 && h("p", { class: "muted" }, "Your first vote counts for rank.");
  return [...verdicts, counts];
}
