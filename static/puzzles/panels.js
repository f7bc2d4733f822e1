// The words around a puzzle: the invitation before an answer, and the solution after it.

import { readouts } from "../core/controls.js";
import { button, h } from "../core/dom.js";
import { hasEarned } from "../core/earned.js";
import { linkField } from "../core/share.js";
import { siteUrl } from "../core/site.js";
import { withTerms } from "../core/terms.js";
import { sideBySide, verdictSentence } from "../matches/coach-cards.js";
import { badge, isMistake, priceOf } from "../matches/verdicts.js";

/** @import { GameUi } from "../games/types.js" */
/** @import { RuleOfThumb, Puzzle, Solution } from "./stream.js" */

const AGAIN = {
  puzzle: "This one caught you before. Have another go.",
  match: "You met this position in one of your matches, and slipped. Have another go.",
};

/** @param {GameUi} ui @param {Puzzle} puzzle */
export function invitation(ui, { view, again }) {
  return [
    again && h("p", { class: "again" }, AGAIN[again]),
    sideBySide(ui, view, undefined, undefined),
    h("p", {}, "Which chip should move first? Careful: the one that looks best may not be."),
    h("p", { class: "muted" }, withTerms("The right one is the chip of lowest grade.")),
  ];
}

/** @param {GameUi} ui @param {Puzzle} puzzle @param {Solution} solution @param {HTMLElement} working its button */
export function explanation(ui, { view }, { move, rules, level }, working) {
  const fooled = rules.filter((rule) => rule.fooled).length;
  const title = `${fooled || "None"} of ${rules.length} rules of thumb fell for it`;
  return [
    sideBySide(ui, view, move, move.verdict),
    verdictSentence(ui, move),
    h("p", { class: "muted" }, withTerms("On the board, each spot is labelled with its grade.")),
    working,
    h("h2", { class: "fooled" }, title, " ", level && h("small", { class: "level" }, level)),
    h(
      "ul",
      { class: "rules-of-thumb" },
      rules.map((rule) => ruleRow(ui, rule, move.verdict?.best ?? [])),
    ),
  ];
}

/** @param {GameUi} ui @param {RuleOfThumb} rule @param {string[]} best */
function ruleRow(ui, { label, about, picks, fooled, price }, best) {
  const sure = picks.every((pick) => best.includes(pick));
  const [tone, words] = fooled
    ? ["bad", `costs ${priceOf(ui, price)}`]
    : sure
      ? ["good", "right"]
      : ["muted", "can’t tell"];
  return h(
    "li",
    {},
    h("b", {}, withTerms(label)),
    h("span", {}, ...picks.map((pick) => badge(ui, pick))),
    h("b", { class: tone }, words),
    h("small", { class: "muted" }, about),
  );
}

/** @param {string} label @param {string} path */
const link = (label, path) => h("a", { class: "button", href: siteUrl(path).href }, label);

/**
 * What an answered puzzle offers. The one best next thing is marked `primary`.
 * @param {Puzzle} puzzle
 * @param {Solution} solution
 * @param {() => unknown} next deals another puzzle
 */
export function nextThings({ name }, { move }, next) {
  const playOut = link("Play it out", `play/chips?board=${encodeURIComponent(name)}`);
  const onward = button("Next puzzle", next, { key: "N" });
  const course = isMistake(move) && !hasEarned("figures") && link("Learn how", "learn");
  (course || (isMistake(move) ? playOut : onward)).classList.add("primary");
  return [course, playOut, onward];
}

/** @param {Puzzle} puzzle */
export const addressOf = ({ name }) => siteUrl(`puzzles/${encodeURIComponent(name)}`);

/** @param {Puzzle} puzzle */
export function tallyAndLink(puzzle) {
  const { answered, right, streak, owed } = puzzle.tally;
  return [
    readouts({ right: `${right} of ${answered}`, "in a row": streak, "to come back": owed }),
    linkField("Link to this puzzle", addressOf(puzzle)),
    puzzle.solution &&
      link("Use as a vote", `teach?game=chips&board=${encodeURIComponent(puzzle.name)}`),
  ];
}
