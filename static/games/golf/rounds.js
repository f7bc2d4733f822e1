// The learner's rounds of golf. This browser holds a copy, which the server joins with those of
// the learner's other devices.

import { latestInTurn } from "../../core/latest.js";
import { recall, remember } from "../../core/local-storage.js";
import { requestUntilAnswered } from "../../core/socket.js";

/** @import { Match } from "../types.js" */
/** @typedef {{match: string, par: number, mistakes: number, luck: number, strokes: number, practice?: boolean}} Result */
/** The round of highest `order` is current. @typedef {{id: string, order: number, holes: Record<string, Result>}} Round */
/** `rounds` has the current one first, and `underWay` the match that is being played on each hole. @typedef {{rounds: Round[], underWay: Record<string, string>}} Card */

const KEY = "scorecard:golf";
const MAX_ROUNDS = 20;
const inTurn = latestInTurn();

/** For a browser that denies storage. @type {Card | null} */
let unstored = null;

/** Read afresh each time, since another tab may have played a hole. @returns {Card} */
const card = () => unstored ?? recall(KEY, null) ?? save(cardOfOlderFormat());

/** @param {Card} changed */
function save(changed) {
  unstored = remember(KEY, changed) ? null : changed;
  return changed;
}

/** A browser may hold its card as two entries, for this round and the last. @returns {Card} */
function cardOfOlderFormat() {
  /** @type {[string, {match: string, result?: Omit<Result, "match">}][][]} */
  const entries = ["round:golf", "last-round:golf"].map((key) => Object.entries(recall(key, {})));
  const [current, last] = entries.map((holes) =>
    holes.flatMap(([hole, { match, result }]) => (result ? [[hole, { match, ...result }]] : [])),
  );
  const both = [current, last].map((holes, i) => ({
    ...emptyRound(1 - i),
    holes: Object.fromEntries(holes),
  }));
  const unfinished = entries[0].filter(([, { result }]) => !result || result.practice);
  return {
    rounds: both.slice(0, both.findLastIndex(hasResults) + 1),
    underWay: Object.fromEntries(unfinished.map(([hole, { match }]) => [hole, match])),
  };
}

/** @param {number} order @returns {Round} */
const emptyRound = (order) => ({ id: Math.random().toString(36).slice(2), order, holes: {} });

/** @param {Round} round */
export const hasResults = ({ holes }) => Object.keys(holes).length > 0;

/** The rounds, with the current one first. There are none until a hole has been finished. */
export const rounds = () => card().rounds;

/** Make an earlier round the current one, or begin a new one. @param {Round} [round] */
export function makeCurrent(round = emptyRound(0)) {
  const order = (rounds()[0]?.order ?? 0) + 1;
  const earlier = rounds().filter((each) => each.id !== round.id && hasResults(each));
  save({ rounds: [{ ...round, order }, ...earlier].slice(0, MAX_ROUNDS), underWay: {} });
}

/**
 * A match counts only if this round saw it under way, so reopening an old one changes nothing.
 * A retry is only part of a hole. Other practice holds the hole's place until it is played unaided.
 * @param {Match} match
 * @returns {boolean} whether its result went on the card
 */
export function enter({ match, board, yours, review, practice, why_practice: why }) {
  if (!board || !yours || why === "position") return false;
  const before = card();
  const [round = emptyRound(0), ...earlier] = before.rounds;
  const standing = round.holes[board];
  if (standing && (practice || !standing.practice)) return false;
  const { [board]: seen, ...underWay } = before.underWay;
  if (!review) save({ ...before, underWay: { ...underWay, [board]: match } });
  if (!review || seen !== match) return false;
  const { par, mistakes, luck, score: strokes } = review;
  const holes = { ...round.holes, [board]: { match, par, mistakes, luck, strokes, practice } };
  save({ rounds: [{ ...round, holes }, ...earlier], underWay });
  return true;
}

/** Send this browser's copy to the server, and take what the learner's other devices have added. */
export const syncRounds = () =>
  inTurn(async () => {
    for (;;) {
      const sent = rounds();
      const reply = await requestUntilAnswered("scorecard", { rounds: sent });
      if (!reply.ok) return;
      // If a hole was entered meanwhile, the reply lacks it.
      if (JSON.stringify(rounds()) !== JSON.stringify(sent)) continue;
      save({ ...card(), rounds: reply.rounds });
      return;
    }
  });

/** Leave the next person at this browser an empty card. */
export const forgetRounds = () => save({ rounds: [], underWay: {} });
