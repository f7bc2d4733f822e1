// Several positions, all open at once.

import { fill, h } from "../../core/dom.js";
import { createMoveQuestions, peekAtQuestions } from "../parts/move-questions.js";

/** @type {import("../types.js").StepKind} */
export default {
  label: "Quiz",
  mountOnBoard(host, step, context, ui) {
    const { questions, foot, ...mounted } = createMoveQuestions(ui, step, context, true);
    const all = questions.map(({ element }) => element);
    fill(host, h("div", { class: "quiz" }, all), foot);
    return mounted;
  },
  peek: peekAtQuestions,
  unanswered({ questions }, rounds) {
    const missing = questions.length - rounds.length;
    return missing ? `${missing} unanswered` : "";
  },
  editor: {
    title: "The same positions for everyone",
    ofBoard: ["positions"],
    fields: (form) => [
      form.amount("Positions to find", "count", { value: 3, min: 1, max: 10 }),
      form.json("Or a list of positions", "positions", "Found for you"),
    ],
  },
};
