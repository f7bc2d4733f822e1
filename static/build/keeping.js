// Work in progress, kept in this browser so that a reload loses nothing.

import { recall, remember } from "../core/memory.js";
import { notify } from "../core/site.js";
import { History } from "../graph/history.js";

const PAUSE_MILLISECONDS = 400;

/**
 * A history that starts where the last visit left off.
 * @template T
 * @param {string} game
 * @param {T} otherwise
 */
export function keptHistory(game, otherwise) {
  const history = new History(recall(`draft:${game}`, otherwise));
  let [kept, timer, warned] = [history.value, 0, false];
  function keep() {
    if (history.value === kept) return;
    kept = history.value;
    if (remember(`draft:${game}`, kept) || warned) return;
    warned = true;
    notify("This browser will not keep the board through a reload. Save or export it.");
  }
  history.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(keep, PAUSE_MILLISECONDS);
  });
  addEventListener("pagehide", keep);
  return history;
}
