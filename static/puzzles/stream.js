// The stream of puzzles. The next one is fetched while the player reads the last one's solution.

import { requestUntilAnswered } from "../core/socket.js";

/** @import { Match, Move } from "../games/types.js" */

/** @typedef {"easy" | "medium" | "hard"} Level */
/** What a rule of thumb makes of a puzzle. @typedef {{label: string, about: string, picks: string[], fooled: boolean, price: number}} RuleOfThumb */
/** `move` has only an action, a side and a verdict: no chip takes a step. @typedef {{move: Move, rules: RuleOfThumb[], level: Level | null, overlays: object, has_working: boolean}} Solution */
/**
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {Match} view
 * @property {{answered: number, right: number, streak: number, owed: number}} tally
 * @property {"puzzle" | "match"} [again] where the player got it wrong before
 * @property {Solution} [solution] once they have answered
 */
/** @typedef {import("../core/socket.js").Reply<{puzzle: Puzzle}>} PuzzleReply */

/** @type {{level: Level, reply: Promise<PuzzleReply>} | null} */
let ready = null;

/** @param {string} puzzle @returns {Promise<PuzzleReply>} */
export const open = (puzzle) => requestUntilAnswered("puzzle:open", { puzzle });

/** @param {Level} level @param {string} [skip] the puzzle on show @returns {Promise<PuzzleReply>} */
export function deal(level, skip) {
  const reply =
    ready?.level === level ? ready.reply : requestUntilAnswered("puzzle:deal", { level, skip });
  ready = null;
  return reply;
}

/** @param {string} puzzle @param {string} action @param {Level} level the next one's @returns {Promise<PuzzleReply>} */
export async function answer(puzzle, action, level) {
  const reply = await requestUntilAnswered("puzzle:answer", { puzzle, action });
  // Not sooner, because what comes next depends on this answer.
  ready = { level, reply: requestUntilAnswered("puzzle:deal", { level, skip: puzzle }) };
  return reply;
}
