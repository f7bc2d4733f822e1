// Putting the coach's verdicts into words and marks. Shared by the coach and the review.

import { numeric, placesOf } from "../core/format.js";
import { letterBadge } from "../games/letters.js";

/** @import { Advice, GameUi, Match, Move, Side, Tag } from "../games/types.js" */

/** @param {GameUi} ui @param {string} action */
export const keyOf = (ui, action) => ui.key?.(action) ?? action;

/** An action in a sentence, as in "You chose A". @param {GameUi} ui @param {string} action */
export const nameOf = (ui, action) => ui.name?.(action) ?? keyOf(ui, action);

/** An action as a small chip. @param {GameUi} ui @param {string} action */
export const badge = (ui, action) => letterBadge(keyOf(ui, action));

/** A badge beside words that name its action already. @param {GameUi} ui @param {string} action */
export function silentBadge(ui, action) {
  const mark = badge(ui, action);
  mark.setAttribute("aria-hidden", "true");
  return mark;
}

/** @param {GameUi} ui @param {Match} match */
export const scoreSoFar = (ui, match) => ui.amount(ui.standing?.(match) ?? match.score);

/** Whether a person plays `side`. @param {Match} match @param {Side} side */
export const isPerson = (match, side) => side === match.side || match.opponent === "friend";

/** The latest move that a person made. @param {Match} match */
export const lastOwnMove = (match) => match.moves.findLast(({ side }) => isPerson(match, side));

/** Who made a move, as the subject of a sentence. @param {Match} match @param {Move} move */
export function moverName(match, { side }) {
  if (match.opponent === "friend") return side.toUpperCase();
  if (side !== match.side) return "The computer";
  return match.yours ? "You" : "The player";
}

/** Who knows best, as the subject of a sentence. @param {GameUi} ui */
export const expertName = (ui) => (ui.expert === "Best" ? "Best play" : ui.expert);

/** Whether a move is known to be a mistake. @param {Move} move */
export const isMistake = ({ action, verdict }) =>
  Boolean(verdict && !verdict.best.includes(action));

/** What mistakes cost, which is never nothing: "$0.50" or "under $0.001". @param {GameUi} ui @param {number} cost */
export function priceOf({ amount }, cost) {
  const least = 1 / 10 ** (placesOf(amount) + 1);
  return cost < least ? `under ${amount(least)}` : amount(cost);
}

/** @param {GameUi} ui @param {Move} move */
export function headline(ui, { action, verdict }) {
  if (!verdict) return "";
  if (verdict.best.includes(action)) return "Right move.";
  return `That choice cost ${priceOf(ui, verdict.mistake)}.`;
}

/**
 * A move against the best one, or the best against the next best, by their averages alone.
 * @param {GameUi} ui
 * @param {Advice} advice
 * @param {string} [chosen]
 */
export function plainReason(ui, { best, options }, chosen = best[0]) {
  const expected = (/** @type {string} */ action) => numeric(options[action].expected);
  const gap = (/** @type {string} */ action) => Math.abs(expected(action) - expected(chosen));
  const named = (/** @type {string} */ action) =>
    action.length > 1 && !ui.name ? `“${ui.label(action)}”` : nameOf(ui, action);
  /** @param {string} action */
  const prospect = (action) =>
    ui.prospect?.(expected(action)) ?? `averages ${ui.amount(expected(action))}`;
  const others = Object.keys(options).filter((action) => action !== chosen);
  const [other] = best.includes(chosen) ? others.sort((a, b) => gap(a) - gap(b)) : best;
  const own = `Choosing ${named(chosen)}, then playing perfectly, ${prospect(chosen)}.`;
  if (!other) return own;
  const tied = best.includes(chosen) && best.includes(other);
  return `${own} Choosing ${named(other)} ${tied ? "is just as good" : prospect(other)}.`;
}

/**
 * The marks for a move that has been made.
 * @param {GameUi} ui
 * @param {Match} match
 * @param {Move} move
 * @returns {Tag[]}
 */
export function moveTags(ui, match, move) {
  const { action, verdict } = move;
  const text = `${moverName(match, move)} chose ${nameOf(ui, action)}`;
  if (!verdict) return [{ action, text, tone: "yours" }];
  if (verdict.best.includes(action)) return [{ action, text: `${text} ✓`, tone: "best" }];
  const [best] = verdict.best;
  return [
    { action, text, tone: "yours" },
    { action: best, text: `${expertName(ui)} chose ${nameOf(ui, best)}`, tone: "best" },
  ];
}

/** @param {GameUi} ui @param {string[]} best @returns {Tag[]} */
export const bestTags = (ui, best, who = `${ui.expert} move`) =>
  best.map((action) => ({ action, text: `${who}: ${nameOf(ui, action)}`, tone: "best" }));

/**
 * The marks for a live match: advice for the coming move if there is any, else the last verdict.
 * @param {GameUi} ui
 * @param {Match} match
 * @returns {Tag[]}
 */
export function matchTags(ui, match) {
  if (match.advice) return bestTags(ui, match.advice.best);
  const move = lastOwnMove(match);
  return move ? moveTags(ui, match, move) : [];
}

/** Between friends, each side's mistakes go by its name. @param {Match} match @returns {Record<string, string>} */
export function termNames({ opponent, side }) {
  if (opponent !== "friend") return {};
  return { mistakes: side.toUpperCase(), opponent: side === "max" ? "MIN" : "MAX" };
}
