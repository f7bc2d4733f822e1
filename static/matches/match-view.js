// A whole playable match: the board, its buttons, the coach, and the review when it ends.

import { button, fill, h } from "../core/dom.js";
import { pressByKey } from "../core/keys.js";
import { reachable } from "../core/reachable.js";
import { createBoard } from "./board.js";
import { createCoach, createLog } from "./coach.js";
import { createMoveButtons } from "./move-buttons.js";
import { matchVerdict } from "./standing.js";
import { createCoachModes, createTools } from "./tools.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Match } from "../games/types.js" */
/** @import { MatchClient } from "./match-client.js" */

/**
 * @typedef {object} MatchViewOptions
 * @property {boolean} [help] whether to offer hints, overlays and coach modes; the default is yes
 * @property {(match: Match, review: HTMLElement) => Child[]} [afterwards] the buttons to offer when
 *   a match is over. The one that leads to the review comes last, unless it is among them
 * @property {() => unknown} [onFigures] what "Show me why" does, while the coach speaks plainly
 * @property {(position: object) => unknown} [onRetry] what "retry this move" does
 */

/**
 * @param {HTMLElement} host
 * @param {MatchClient} client
 * @param {MatchViewOptions} [options]
 */
export function mountMatch(host, client, { help = true, afterwards, onFigures, onRetry } = {}) {
  const [board, moves, log] = [createBoard(client), createMoveButtons(client), createLog(client)];
  const [tools, modes] = help ? [createTools(client), createCoachModes(client)] : [];
  const coach = createCoach(client, modes?.element, onFigures);
  const result = h("div", { class: "result", hidden: true });
  const reviewHost = h("div", { class: "review-host" });
  const aside = h("div", { class: "match-side" }, coach.element, log.element);
  const running = h("p", { class: "running-score" });
  const main = h("div", { class: "match-main" }, board.element, running, moves.element, result);
  const toolbar = h("div", { class: "match-tools" }, tools?.element);
  fill(host, h("div", { class: "match-view" }, main, aside, toolbar), reviewHost);

  /** @type {string | null} */
  let reviewed = null;
  let closeReview = () => {};

  const unsubscribe = client.subscribe(async (match, fresh) => {
    host.dataset.turn = `${match.turn}`;
    running.textContent = client.ui.runningScore?.(match) ?? "";
    const ended = match.over ? match.match : null;
    if (ended === reviewed) return;
    reviewed = ended;
    closeReview();
    result.hidden = !ended;
    if (!ended) return;
    const toReview = () => reviewHost.scrollIntoView({ block: "start" });
    const review = button("Review", toReview, { key: "R" });
    const buttons = [...new Set([...(afterwards?.(match, review) ?? []), !match.sealed && review])];
    const outcome = h("h2", {}, client.ui.result(match.score, match));
    const summary = h(
      "div",
      { tabindex: -1 },
      outcome,
      !match.sealed && matchVerdict(client.ui, match),
    );
    fill(result, summary, h("div", { class: "row next-things" }, buttons));
    // The move buttons have gone: leave a keyboard user beside those that replace them.
    if (fresh && document.activeElement === document.body) summary.focus({ preventScroll: true });
    if (match.sealed) return;
    await reachable();
    const { mountReview } = await import("./review/review.js");
    if (reviewed === ended) closeReview = mountReview(reviewHost, client.ui, match, onRetry);
  });
  const stopKeys = pressByKey(result);

  return {
    /** Room for more buttons, under the board. */
    toolbar,
    /** Room for more beside the board, under the coach. */
    aside,
    destroy() {
      unsubscribe();
      stopKeys();
      reviewed = null;
      closeReview();
      for (const part of [board, moves, log, tools, modes, coach]) part?.destroy();
      host.replaceChildren();
    },
  };
}
