// An assignment's first screen: its terms, and each question with how the student stands in it.

import { fill, followInPage, h, required } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { siteUrl } from "../../core/site.js";
import { addressOf, trial } from "./address.js";
import { when } from "./deadline.js";
import { claimForm, privateLink } from "./identity.js";

/** @import { Item, Moves, Overview, Place } from "./types.js" */

const STATUS = {
  new: "Not answered",
  begun: "Not finished",
  answered: "Answered",
  right: "✓ Right",
  wrong: "✗ Not right",
  closed: "Closed: you have seen its solution or its mark",
};

/** @param {Item} item */
export const isDone = (item) => item.void || !["new", "begun"].includes(item.status);

/** A question, with its solution if they are open. @param {Overview} overview @param {number} step @returns {Place} */
export const placeFor = ({ phase }, step) =>
  phase === "solutions" ? { step, solution: true } : { step };

/** @param {number} points */
export const pointsInWords = (points) => `${decimal(points)} ${points === 1 ? "point" : "points"}`;

/** @param {Overview} overview @param {Moves} moves */
export function showList(overview, moves) {
  const { title, student, questions } = overview;
  required("#step-title").textContent = title;
  fill(required("#step-text"), headline(overview), h("p", { class: "muted" }, terms(overview)));
  // What is being typed must outlast news of the deadline.
  if (!student)
    return fill(required("#step"), document.querySelector("form.identity") ?? claimForm(moves));
  const rows = questions.map((_, i) => h("li", {}, row(overview, i + 1, moves)));
  const puzzles = h("a", { href: siteUrl("puzzles").href }, "puzzles");
  const untouched = overview.phase === "open" && questions.every(({ status }) => status === "new");
  // Before they begin, the link comes first, so that it is seen.
  const link = !trial && privateLink(student, moves, untouched);
  fill(
    required("#step"),
    untouched && link,
    h("ol", { class: "question-list", "aria-label": "Questions" }, rows),
    overview.marks &&
      h(
        "p",
        { class: "muted" },
        "Open a question for its solution, and for more like it. There are also ",
        puzzles,
        ".",
      ),
    !untouched && link,
  );
}

/** @param {Overview} overview */
function headline({ phase, student, total, out_of, questions, deadline, zone, extended }) {
  if (total !== undefined) {
    return h(
      "p",
      { class: "total" },
      "Your mark: ",
      h("b", {}, decimal(total)),
      ` of ${decimal(out_of)}`,
    );
  }
  if (phase !== "open") return h("p", {}, h("b", {}, "Closed"), ` on ${when(deadline, zone)}.`);
  const due = h(
    "p",
    {},
    h("b", {}, extended ? "Extended for you to" : "Due"),
    ` ${when(deadline, zone)}.`,
  );
  const finished = student && questions.every(isDone);
  return [
    due,
    finished &&
      h(
        "p",
        { class: "good" },
        h("b", {}, "✓ Your answers are in."),
        " There is nothing more to hand in.",
      ),
  ];
}

/** @param {Overview} overview */
function terms({ phase, questions, out_of, tries, deadline, solutions, zone }) {
  if (phase === "solutions") return "";
  const size = `${counted(questions.length, "question")}, ${pointsInWords(out_of)}`;
  const rules = `${size}, ${tries === 1 ? "1 try" : `${tries} tries`} each. Each answer is saved when you send it. `;
  const time = solutions > deadline ? `on ${when(solutions, zone)}` : "after the deadline";
  return `${phase === "open" ? rules : ""}Marks and solutions open ${time}.`;
}

/** @param {Overview} overview @param {number} step @param {Moves} moves */
function row(overview, step, moves) {
  const [item, mark] = [overview.questions[step - 1], overview.marks?.[step - 1]];
  const place = placeFor(overview, step);
  const changed = overview.changed?.includes(step) && "Marked by your instructor";
  const worth =
    mark === undefined ? pointsInWords(item.points) : `${decimal(mark)} of ${decimal(item.points)}`;
  const link = h(
    "a",
    { href: addressOf(place), "data-status": item.void ? "void" : item.status },
    h("b", { class: "question-number" }, step),
    h(
      "span",
      {},
      h("b", {}, item.title),
      h("small", {}, item.void ? "Withdrawn: it does not count" : changed || STATUS[item.status]),
    ),
    h("span", { class: mark === undefined ? "muted" : "mark" }, !item.void && worth),
  );
  followInPage(link, () => moves.go(place));
  return link;
}
