// How the class did on each question, and what each counts for.

import { openDialog } from "../../classroom/dialog.js";
import { field } from "../../core/controls.js";
import { button, fill, h, required } from "../../core/dom.js";
import { counted, decimal, percent } from "../../core/format.js";
import { choice, pointsInput } from "./fields.js";
import { keyedRows } from "./rows.js";
import { badge, whoseNumbers } from "./words.js";

/** @import { Assignment, Question, Results } from "./types.js" */

/** @param {Assignment} assignment @returns {(results: Results) => void} */
export function mountQuestions(assignment) {
  const list = keyedRows(required("#questions"), (number) => {
    const [about, outcome] = [h("div", { class: "about" }), h("div", { class: "outcome" })];
    const change = button("Points or void", () => changeQuestion(assignment, Number(number)), {
      class: "link",
      "aria-label": `Points or void: question ${number}`,
    });
    /** @param {Question & {hardest: boolean}} question */
    function show(question) {
      const worth = question.void ? "Counts for nobody" : counted(question.points, "point");
      fill(
        about,
        h("h3", {}, `${number}. ${question.title}`),
        question.void && badge("Void"),
        question.hardest && badge("Hardest", "hard"),
        h("small", { class: "muted" }, `${worth} · ${whoseNumbers(question)}`),
      );
      fill(outcome, outcomeOf(question));
    }
    return { element: h("li", {}, about, outcome, change), show };
  });

  return ({ questions }) => {
    const means = questions.flatMap((each) => (each.void ? [] : (each.mean ?? [])));
    const [lowest, highest] = [Math.min(...means), Math.max(...means)];
    const isHardest = (/** @type {Question} */ each) =>
      !each.void && each.mean === lowest && lowest < highest;
    list(questions.map((each, i) => [`${i + 1}`, { ...each, hardest: isHardest(each) }]));
  };
}

/** @param {Question} question */
function outcomeOf({ mean, begun, full, faults, varies }) {
  if (mean === null) return h("p", { class: "muted" }, "Nobody has answered yet.");
  const bar = h("span");
  bar.style.width = `${100 * mean}%`;
  const wrong = faults.map(({ students, example }) =>
    h("li", {}, h("b", {}, counted(students, "student")), h("span", {}, example)),
  );
  const heading = `Commonest wrong answers${varies ? ", each on one student’s numbers" : ""}`;
  return [
    h("div", { class: "share" }, bar),
    h(
      "p",
      {},
      h("b", {}, percent(mean, 0)),
      ` on average. Full marks for ${decimal(full)} of the ${decimal(begun)} who tried it.`,
    ),
    wrong.length > 0 && h("p", { class: "muted small" }, heading),
    wrong.length > 0 && h("ul", { class: "faults small" }, wrong),
  ];
}

/** @param {Assignment} assignment @param {number} number */
function changeQuestion(assignment, number) {
  const question = assignment.results.questions[number - 1];
  const points = pointsInput(question.points);
  const isVoid = h("input", { type: "checkbox", checked: question.void });
  const content = [
    field("Points", points),
    h("p", { class: "muted small" }, `${question.marking} Marks so far are scaled to new points.`),
    choice("Void this question", isVoid),
    h(
      "p",
      { class: "muted small" },
      "It then counts for nobody, and takes no more answers. Those already given are kept, so you can undo this.",
    ),
  ];
  openDialog(`${number}. ${question.title}`, content, "Save", () =>
    assignment.command("assignment:question", {
      question: number,
      points: points.valueAsNumber,
      void: isVoid.checked,
    }),
  );
}
