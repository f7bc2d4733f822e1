// A step's board as a picture: the game's own renderer, with no match behind it.

import { h } from "../../core/dom.js";
import { stillFrame } from "../../matches/board.js";
import { bestTags, nameOf } from "../../matches/verdicts.js";

/** @import { Frame, GameUi, Match, Move, RendererOptions, Tag } from "../../games/types.js" */
/** @import { Question, Step } from "../types.js" */

/**
 * @param {GameUi} ui
 * @param {Step} step
 * @param {RendererOptions} [options]
 */
export function createPicture(ui, { board }, options = {}) {
  const element = h("div", { class: "board", "data-game": board?.game });
  const renderer = ui.createRenderer(element, board?.scene, options);
  return {
    element,
    /** @param {any} start @param {Move[]} path @param {Partial<Frame>} [more] */
    show: (start, path, more) => renderer.show(stillFrame(start, path, more)),
    destroy: renderer.destroy,
  };
}

/** What a step asks to have drawn over its board, or lit. @param {Step} step @returns {Partial<Frame>} */
export const marksOf = ({ overlay, overlays, places = [] }) => ({
  overlay: overlay ? { name: overlay, data: overlays } : null,
  lit: places.length ? { places, actions: [] } : null,
});

/**
 * A question as the start of a match, which is what a game's wording is written for.
 * @param {Step} step
 * @param {Question} question
 * @returns {Match}
 */
export function asMatch({ board, title }, { position, mover, chances }) {
  const unplayed = { turn: 0, over: false, score: 0, moves: [], practice: true, par: Number.NaN };
  return {
    ...unplayed,
    ...{ match: "", game: board?.game ?? "", board: null, title, intro: "", scene: board?.scene },
    ...{ position, start: position, mover, side: mover, chances, actions: Object.keys(chances) },
    ...{ coach: "end", opponent: "perfect", yours: true },
  };
}

/**
 * The marks for a move that several people chose, beside the best one.
 * @param {GameUi} ui
 * @param {Move} move
 * @param {string} who
 * @returns {Tag[]}
 */
export function groupTags(ui, { action, verdict }, who) {
  const text = `${who} chose ${nameOf(ui, action)}`;
  if (!verdict || verdict.best.includes(action))
    return [{ action, text: `${text} ✓`, tone: "best" }];
  return [{ action, text, tone: "yours" }, ...bestTags(ui, verdict.best.slice(0, 1))];
}
