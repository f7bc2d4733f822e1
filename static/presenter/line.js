// One line of play as the server last showed it. A demonstration has one; a duel has two.

import { NOT_SENT, requestUntilAnswered, socket } from "../core/socket.js";

/** @import { Match, Move } from "../games/types.js" */

/** @typedef {{action: string, force?: string}} ScriptedMove */
/**
 * What the `present` event adds to a match; see docs/reference/protocol.md.
 * @typedef {object} PresenterFields
 * @property {string | null} planned the move that the chosen strategy would make now
 * @property {Record<string, Move[]>} suppose by action, outcomes from luckiest to unluckiest
 * @property {any} overlays
 * @property {{name: string, label: string}[]} strategies
 */
/** @typedef {Match & PresenterFields} Line */

export class Refusal extends Error {}

/**
 * @param {object} script
 * @param {Line} [known] an earlier view of the same board
 * @param {number} [kept] how many of its moves the script begins with
 * @returns {Promise<Line>}
 */
export async function perform(script, known, kept = 0) {
  // Presses saved up for the server's return would run through the demonstration unasked.
  if (known && !socket.connected) throw new Refusal(NOT_SENT);
  const reply = await requestUntilAnswered("present", { ...script, since: known && kept });
  if (!reply.ok) throw new Refusal(reply.error);
  const moves = [...(known?.moves.slice(0, kept) ?? []), ...reply.view.moves];
  const stale = { advice: undefined, split: undefined, review: undefined };
  return { ...known, ...stale, ...reply.view, moves, yours: true };
}

/** @param {Move} move @returns {ScriptedMove} */
export const scripted = ({ action, outcome, forced }) =>
  forced ? { action, force: outcome } : { action };

/** @param {Line} line */
export const wasForced = ({ moves }) => moves.some(({ forced }) => forced);
