// A vote on one position, which may be taken again after a discussion.

import { fill } from "../../core/dom.js";
import { createMoveQuestions, peekAtQuestions } from "../parts/move-questions.js";
import { criterion } from "../parts/text.js";

/** @import { Form, StepKind } from "../types.js" */

/** @type {StepKind} */
export default {
  label: "Vote",
  mountOnBoard(host, step, context, ui) {
    const { questions, foot, ...mounted } = createMoveQuestions(ui, step, context, false);
    fill(host, questions[0].element);
    questions[0].side.append(foot);
    return mounted;
  },
  peek: peekAtQuestions,
  commandLabel: (command) =>
    ({ revote: "Show the split, and vote again", first_vote: "To the first vote" })[command],
  otherCommands: ({ step, hall }) =>
    step.round > 0 || hall?.next === "revote"
      ? []
      : [{ label: "Discuss and vote again", command: "revote" }],
  unanswered: (_step, rounds) => (rounds.includes(0) ? "" : "no first vote"),
  editor: {
    title: "Which move is best?",
    ofGame: ["by"],
    fields: (form) => [
      form.wide(form.choice("The right answer is", "by", rightAnswers(form))),
      form.tick("Discuss and vote again before the answer", "revote"),
    ],
  },
};

/** What a vote may be judged by: the game's figures, and whatever a loaded step already has. @param {Form} form */
function rightAnswers({ step, catalogue: { directions } }) {
  /** @type {Record<string, string>} */
  const choices = { "": "The best move" };
  for (const [name, direction] of Object.entries(directions[step.game ?? "chips"] ?? {})) {
    choices[name] = `The ${criterion(direction, name)}`;
  }
  if (step.by === "expected") choices.expected = "The best expected score";
  else if (step.by) choices[step.by] ??= `The ${criterion("lowest", step.by)}`;
  return choices;
}
