// What the solver says of the board in hand: par, the best first move, and each chip's figures.

import { dataTable } from "../core/controls.js";
import { fill, h, segmented } from "../core/dom.js";
import { decimal, either, fraction, number } from "../core/format.js";
import { letterBadge } from "../games/letters.js";

/** @import { Figure } from "../core/format.js" */
/** @import { Advice } from "../games/types.js" */

/** @param {Figure} figure */
export const exact = (figure) => number(figure, 999);

/** A fraction has its decimal beside it, to compare by. @param {Figure} figure */
const both = (figure) =>
  h("span", {}, exact(figure), fraction(figure, 999) && h("small", {}, ` ${decimal(figure)}`));

/**
 * @param {string} piece "chip" or "ball"
 * @param {() => void} onOverlay
 */
export function createResults(piece, onOverlay) {
  const body = h("div", { class: "results-body" });
  const choice = segmented(
    "Show",
    { grade: "Grades", hitting_time: "Hitting times", none: "Neither" },
    (name) => {
      results.overlay = name;
      onOverlay();
    },
  );
  choice.select("grade");
  const results = {
    element: h("section", { class: "results", "aria-label": "Solution" }, choice.element, body),
    overlay: "grade",
    /** @param {Advice | undefined} advice */
    show(advice) {
      const rows = Object.entries(advice?.options ?? {}).map(([letter, option]) => [
        letterBadge(letter),
        both(option.grade),
        both(option.hitting_time),
        both(option.expected),
      ]);
      const best =
        advice &&
        h(
          "span",
          { role: "img", "aria-label": `${piece} ${either(advice.best)}` },
          advice.best.map(letterBadge),
        );
      fill(
        body,
        h(
          "dl",
          { class: "readouts" },
          h(
            "div",
            {},
            h("dt", {}, "par"),
            h("dd", { class: "par" }, advice ? both(advice.par) : "–"),
          ),
          h("div", {}, h("dt", {}, "best first move"), h("dd", {}, best ?? "–")),
        ),
        advice &&
          dataTable(`Each ${piece}`, [piece, "grade", "hitting time", "if moved first"], rows),
        h(
          "p",
          { class: "muted" },
          advice?.why ??
            "Par is the average cost of perfect play. It shows as soon as the board can be played.",
        ),
      );
    },
  };
  results.show(undefined);
  return results;
}
