// What a finished match offers: the one best next thing, and then the rest.

import { button, h } from "../core/dom.js";
import { hasEarned } from "../core/earned.js";
import { siteUrl } from "../core/site.js";
import { isMistake, isPerson } from "../matches/verdicts.js";

/** @import { Match } from "../games/types.js" */

/**
 * @param {Match} match
 * @param {{again: () => unknown, onward?: () => unknown, review: HTMLElement}} ways `onward` opens
 *   the next board, if there is one
 * @returns {HTMLElement[]} the best comes first
 */
export function nextThings(match, { again, onward, review }) {
  /** @param {string} label @param {string} path */
  const link = (label, path) => h("a", { class: "button", href: `${siteUrl(path)}` }, label);
  const replay = button("Play again", again);
  const next = onward && button("Next board", onward);
  const slipped = match.moves.some((move) => isPerson(match, move.side) && isMistake(move));

  function choose() {
    // A newcomer has yet to meet the figures, or has met them only once.
    if (!hasEarned(slipped ? "help" : "figures")) return link("Learn how to choose", "learn");
    if (slipped) return review;
    // Practice earns no star, so the board is still to be won.
    if (match.practice || !match.star) return replay;
    return next ?? link("Try the puzzles", "puzzles");
  }
  const best = choose();
  best.classList.add("primary");
  if (best === review) review.firstElementChild?.replaceChildren("Review what went wrong");
  return [...new Set([best, next, replay, review])].filter((each) => each !== undefined);
}
