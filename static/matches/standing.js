// The verdict on a whole match, in words: its mistakes, its star, and whether it is only practice.

import { h } from "../core/dom.js";
import { counted } from "../core/format.js";
import { isMistake, isPerson, priceOf } from "./verdicts.js";

/** @import { GameUi, Match, Side } from "../games/types.js" */
/** @import { MatchClient } from "./match-client.js" */

const PRACTICE = {
  position: "it did not begin at the start",
  seed: "its luck was chosen by a seed",
  help: "the coach gave help",
};
const STAR = {
  open: "Finish with no mistake and no help to earn this board’s star.",
  missed: "A mistake has cost this match its star. A new match can still earn it.",
  earned: "★ No mistake and no help: this board’s star is yours.",
};

/** How a finished match was played. @param {GameUi} ui @param {Match} match */
export function matchVerdict(ui, match) {
  /** @type {Side[]} */
  const sides = ["max", "min"];
  const faults = sides
    .filter((side) => isPerson(match, side))
    .flatMap((side) => {
      const wrong = match.moves.filter((move) => move.side === side && isMistake(move));
      const cost = wrong.reduce((sum, { verdict }) => sum + (verdict?.mistake ?? 0), 0);
      const who = match.opponent === "friend" ? `${side.toUpperCase()} made ` : "";
      const words = `${who}${counted(wrong.length, "mistake")}, costing ${priceOf(ui, cost)} on average.`;
      return wrong.length ? [words] : [];
    });
  if (faults.length) return h("p", { class: "bad" }, faults.join(" "));
  if (match.practice) return h("p", {}, "No mistakes, in practice.");
  return h("p", { class: "good" }, `${match.star === "earned" ? "★ " : ""}Perfect play.`);
}

/** A line that says how the star is earned, or why this match cannot earn it. @param {MatchClient} client */
export function createStanding(client) {
  const element = h("p", { class: "standing", role: "status" });
  client.subscribe((match) => {
    const words = match.yours ? standing(match) : "";
    if (element.textContent !== words) element.textContent = words;
    element.dataset.star = match.star ?? "";
  });
  return element;
}

/** @param {Match} match */
function standing({ why_practice: why, star, coach, over }) {
  if (!why) return star ? STAR[star] : "";
  const advising = why === "help" && coach === "before" && !over;
  return `Practice: this match earns no star, because ${advising ? "the coach speaks before you move" : PRACTICE[why]}.`;
}
