// Where the student is in an assignment, and the buttons that lead on from there.

import { button, fill, h, required } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { siteUrl } from "../../core/site.js";
import { showPace } from "../../course/navigation.js";
import { assignment, home, trial } from "./address.js";
import { isDone, placeFor, pointsInWords } from "./list.js";

/** @import { Choice } from "../../course/navigation.js" */
/** @import { Moves, Place, View } from "./types.js" */

/** @param {View} view */
export function showPlace(view) {
  const { place, questions, student, step, practice } = view;
  required("#to-list").hidden = !place;
  required("#to-site").hidden = Boolean(place);
  const where = practice ? "Practice" : place && `${place} of ${questions.length}`;
  required("#lesson-name").textContent = [where, student?.id].filter(Boolean).join(" · ");
  required("#screen").dataset.kind = step?.kind ?? "list";
  const dots = questions.map((item, i) =>
    h("i", { class: `${isDone(item) ? "passed" : ""} ${i + 1 === place ? "current" : ""}` }),
  );
  fill(required("#dots"), student && dots);
  required("#marking").textContent = place ? marking(view) : "";
}

/** @param {View} view */
function marking({ place, questions, marks, you, practice, step }) {
  const { points, void: withdrawn } = questions[place - 1];
  if (practice) return "This is practice, and does not change your mark.";
  if (withdrawn) return "This question has been withdrawn, and does not count.";
  const worth = marks
    ? `Your mark: ${decimal(marks[place - 1])} of ${decimal(points)}`
    : pointsInWords(points);
  const parts = step?.parts?.length ? " Each part earns an equal share." : "";
  return `${worth}. ${you?.marked?.marking}${parts}`;
}

/** @param {View} view @param {Moves} moves */
export function showControls(view, moves) {
  const { place, practice } = view;
  /** @param {string} label @param {Place} to */
  const choice = (label, to) => ({ label, press: () => moves.go(to) });
  const before = practice ? place : place - 1;
  const back = place ? choice("Back", before ? placeFor(view, before) : { step: 0 }) : undefined;
  showPace(
    [view.phase, view.student?.id, place, practice, back || view.questions],
    back,
    ...choices(view, choice),
  );
}

/** @param {View} view @param {(label: string, to: Place) => Choice} choice @returns {[Choice, Choice]} a quiet choice and the main one */
function choices(view, choice) {
  const { place, practice, phase, questions, step } = view;
  if (!place) {
    const first = questions.findIndex((item) => !isDone(item)) + 1;
    const label = questions.every(({ status }) => status === "new") ? "Begin" : "Carry on";
    const offered = view.student && phase === "open" && first;
    return [undefined, offered ? choice(label, { step: first }) : undefined];
  }
  const last = place === questions.length;
  const onward = last ? { step: 0 } : placeFor(view, place + 1);
  const next = choice(last ? "Finish" : "Next", onward);
  // A number of their own choosing, since practice is not stored and must not repeat itself.
  const more = { step: place, practice: 1 + Math.floor(Math.random() * 999_999) };
  if (practice) return step?.revealed ? [next, choice("Another", more)] : [next, undefined];
  if (phase === "solutions") {
    if (!step?.revealed) return [undefined, choice("Show the solution", placeFor(view, place))];
    return [questions[place - 1].varies ? choice("Practise", more) : undefined, next];
  }
  const item = questions[place - 1];
  const settled = isDone(item) && (item.status !== "wrong" || !view.you?.marked?.left[0]);
  return settled || phase !== "open"
    ? [undefined, next]
    : [choice("Skip for now", onward), undefined];
}

/** The instructor's own controls, while they take it as a student would. @param {Moves} moves */
export function showTrial(moves) {
  if (!trial) return;
  async function restart() {
    await moves.become("leave");
    location.assign(`${home}?trial=open`);
  }
  fill(
    required("#trial"),
    h("b", {}, "Your own trial. It is not in the results."),
    trial === "open" && h("a", { href: `${home}?trial=solutions` }, "See it after the deadline"),
    button("Start again", restart, { class: "link" }),
    h("a", { href: siteUrl(`teach/assignments/${assignment}`).href }, "Leave"),
  );
  required("#trial").hidden = false;
}
