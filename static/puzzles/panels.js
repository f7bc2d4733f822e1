// The words around a puzzle: the invitation before an answer, and the solution after it.

import { readouts } from "../core/controls.js";
import { h } from "../core/dom.js";
import { linkField } from "../core/share.js";
import { siteUrl } from "../core/site.js";
import { sideBySide, verdictSentence } from "../matches/coach-cards.js";
import { badge, priceOf } from "../matches/verdicts.js";

/** @import { GameUi } from "../games/types.js" */
/** @import { RuleOfThumb, Puzzle, Solution } from "./stream.js" */

const AGAIN = {
  puzzle: "This one caught you before. Have another go.",
  match: "You met this position in one of your matches, and slipped. Have another go.",
};

/** @param {GameUi} ui @param {Puzzle} puzzle */
export function invitation(ui, { view, again }) {
  const [{ question, answer }] = ui.glossary;
  return [
    again && h("p", { class: "again" }, AGAIN[again]),
    sideBySide(ui, view, undefined, undefined),
    h("p", {}, "Which chip should move first? Careful: the one that looks best may not be."),
    h("details", {}, h("summary", {}, question), h("p", {}, answer)),
  ];
}

/** @param {GameUi} ui @param {Puzzle} puzzle @param {Solution} solution @param {HTMLElement} working its button */
export function explanation(ui, { view }, { move, rules, level }, working) {
  const fooled = rules.filter((rule) => rule.fooled).length;
  const title = `${fooled || "None"} of ${rules.length} rules of thumb fell for it`;
  return [
    sideBySide(ui, view, move, move.verdict),
    verdictSentence(ui, move),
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
    h("b", {}, label),
    h("span", {}, ...picks.map((pick) => badge(ui, pick))),
    h("b", { class: tone }, words),
    h("small", { class: "muted" }, about),
  );
}

/** Where else a puzzle can go. @param {Puzzle} puzzle */
export function onwardLinks({ name }) {
  const board = encodeURIComponent(name);
  /** @param {string} label @param {string} path */
  const link = (label, path) => h("a", { class: "button", href: siteUrl(path).href }, label);
  return [
    link("Play it out", `play/chips?board=${board}`),
    link("Use as a vote", `teach?game=chips&board=${board}`),
  ];
}

/** @param {Puzzle} puzzle */
export const addressOf = ({ name }) => siteUrl(`puzzles/${encodeURIComponent(name)}`);

/** @param {Puzzle} puzzle */
export function tallyAndLink(puzzle) {
  const { answered, right, streak, owed } = puzzle.tally;
  return [
    readouts({ right: `${right} of ${answered}`, "in a row": streak, "to come back": owed }),
    linkField("Link to this puzzle", addressOf(puzzle)),
  ];
}
