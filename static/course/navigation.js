// Where the learner is in a lesson, and the buttons that lead on from there.

import { button, fill, h, required } from "../core/dom.js";
import { siteUrl } from "../core/site.js";

/** @import { CourseView, Moves } from "./types.js" */

/** @param {CourseView} view */
export function showPlace({ title, unit, place, length, step }) {
  const name = unit ? `${unit}. ${title}` : title;
  document.title = `${name} · Gittins Playground`;
  required("#lesson-name").textContent = name;
  required("#screen").dataset.kind = step?.kind ?? "end";
  const dots = Array.from({ length }, (_, i) => h("i", { class: i < place ? "passed" : "" }));
  fill(required("#dots"), dots);
  required("#dots").ariaLabel = step ? `Screen ${place} of ${length}` : "The end";
}

/** What is on show, so that a button is not rebuilt under the focus. */
let drawn = "";

/**
 * @param {unknown} screen anything that changes when the same words lead elsewhere
 * @param {Choice} back
 * @param {Choice} other a quiet choice
 * @param {Choice} main
 */
export function showPace(screen, back, other, main) {
  const words = JSON.stringify([screen, other?.label, main?.label]);
  if (words === drawn) return;
  drawn = words;
  fill(
    required("#pace"),
    button("Back", () => back?.press(), { id: "back", disabled: !back }),
    other && button(other.label, other.press, { class: "quiet" }),
    main && button(main.label, main.press, { id: "onward", class: "primary" }),
  );
}

/** @param {CourseView} view @param {boolean} exploring whether the step has something left to show @param {Moves} moves */
export function showControls(view, exploring, moves) {
  const { lesson, place } = view;
  const back = { label: "Back", press: () => moves.go({ lesson, step: place - 1 }) };
  const choices = view.end ? fromEnd(view, moves) : fromStep(view, exploring, moves);
  showPace([lesson, place, view.step?.run], place > 1 ? back : undefined, ...choices);
}

/** @typedef {{label: string, press: () => unknown} | undefined} Choice */

/** @param {CourseView} view @param {boolean} exploring @param {Moves} moves @returns {[Choice, Choice]} a quiet choice and the main one */
function fromStep(view, exploring, moves) {
  const { lesson, place, done, step, streak = 0, due = 0 } = view;
  const press = () => moves.go({ lesson, step: place + 1 });
  const skip = { label: "Skip", press };
  if (!done || exploring) return [skip, undefined];
  if (streak >= due) return [undefined, { label: "Next", press }];
  const label = step?.verdict?.right ? "One more" : "Try another";
  return [skip, { label, press: () => moves.again(view) }];
}

/** @param {CourseView} view @param {Moves} moves @returns {[Choice, Choice]} */
function fromEnd({ lesson, end }, moves) {
  const { next, check, passed } = end ?? {};
  const onward = next
    ? { label: "Next unit", press: () => moves.go({ lesson: next.lesson, step: 1 }) }
    : { label: "All units", press: () => location.assign(siteUrl("learn")) };
  if (passed || !check) return [undefined, onward];
  return [onward, { label: "To the check", press: () => moves.go({ lesson, step: check }) }];
}
