// The review of a finished match: step through it beside perfect play on the same flips.

import { createClock } from "../../core/clock.js";
import { button, fill, h, loadStyle } from "../../core/dom.js";
import { counted } from "../../core/format.js";
import { onKeys } from "../../core/keys.js";
import { clamp } from "../../core/motion.js";
import { linkField } from "../../core/share.js";
import { siteUrl } from "../../core/site.js";
import { withTerms } from "../../core/terms.js";
import { stillFrame } from "../board.js";
import { equation, verdictSentence } from "../coach-cards.js";
import {
  expertName,
  isMistake,
  isPerson,
  moverName,
  moveTags,
  priceOf,
  termNames,
} from "../verdicts.js";
import { createWorkingButton, turnToWorkOut } from "../working-button.js";
import { createWaterfall } from "./waterfall.js";

/** @import { GameUi, Match, Move, Tag } from "../../games/types.js" */

loadStyle(new URL("./style.css", import.meta.url));

const MISTAKES_LISTED = 12;
const REPLAY_MILLISECONDS = 900;

/**
 * @param {HTMLElement} host
 * @param {GameUi} ui
 * @param {Match} match
 * @param {(position: object) => unknown} [onRetry]
 * @returns {() => void} the teardown
 */
export function mountReview(host, ui, match, onRetry) {
  const { review, moves } = match;
  if (!review) return () => {};
  const { replay } = review;
  const last = Math.max(moves.length, replay.moves.length);
  const costliest = moves
    .filter((move) => isPerson(match, move.side) && isMistake(move))
    .sort((a, b) => (b.verdict?.mistake ?? 0) - (a.verdict?.mistake ?? 0))
    .slice(0, MISTAKES_LISTED);
  let step = 0;

  const lanes = [
    lane(ui, match, players(match), moves, ui.result(match.score, match)),
    lane(
      ui,
      match,
      `${expertName(ui)}, on the same flips`,
      replay.moves,
      replay.over
        ? ui.result(replay.score, { ...match, yours: false })
        : "Still going at the move limit",
    ),
  ];
  const chart = createWaterfall(ui, match, (turn) => seek(turn + 1));
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": "Move",
    oninput: ({ target }) => seek(target.valueAsNumber),
  });
  const counter = h("span", { class: "counter" });
  const comment = h("div", { class: "review-comment", "aria-live": "polite" });
  const working = createWorkingButton(ui);
  const replayButton = button("Replay", toggleReplay, { "aria-pressed": "false" });
  const clock = createClock({
    onChange: (running) => replayButton.setAttribute("aria-pressed", `${running}`),
  });

  /** @param {number} to */
  function show(to) {
    const fresh = to === step + 1 ? 1 : 0;
    step = clamp(to, 0, last);
    const move = moves[step - 1];
    lanes[0].show(step, fresh, move ? moveTags(ui, match, move) : []);
    lanes[1].show(step, fresh, []);
    working.offer(turnToWorkOut(match, move?.turn));
    chart.select(step - 1);
    slider.value = `${step}`;
    counter.textContent = step ? `Move ${step} of ${last}` : "Start";
    const idle = step ? "This match was already over by now." : "Step forward to see each move.";
    fill(comment, move ? verdictSentence(ui, move) : h("p", { class: "why muted" }, idle));
  }

  /** @param {number} to */
  function seek(to) {
    clock.stop();
    show(to);
  }

  function toggleReplay() {
    if (clock.running) return clock.stop();
    let next = 0;
    clock.repeat(() => next <= last && show(next++), REPLAY_MILLISECONDS);
  }

  /** @param {Move} move */
  function mistakeRow(move) {
    const { turn, verdict } = move;
    const whose = match.opponent === "friend" ? `${moverName(match, move)} ` : "";
    const retry = () => onRetry?.(moves[turn - 1]?.position ?? match.start);
    return h(
      "li",
      {},
      button(`Move ${turn + 1}`, () => seek(turn + 1), { class: "link" }),
      h("b", { class: "bad" }, `cost ${whose}${priceOf(ui, verdict?.mistake ?? 0)}`),
      onRetry && button("Retry", retry, { "aria-label": `Retry move ${turn + 1} with fresh luck` }),
    );
  }

  const stepper = h(
    "div",
    { class: "row stepper" },
    button("‹", () => seek(step - 1), { "aria-label": "Step back" }),
    slider,
    button("›", () => seek(step + 1), { "aria-label": "Step forward" }),
    counter,
    replayButton,
  );
  const sameFlips = h(
    "div",
    { class: "lanes", "data-wide": `${!ui.upright}` },
    ...lanes.map(({ element }) => element),
  );
  fill(
    host,
    h(
      "section",
      { class: "review panel", "aria-label": "Review" },
      h(
        "header",
        {},
        h("h2", {}, "Review"),
        match.teaches && h("p", {}, withTerms(match.teaches, ui.glossary)),
      ),
      h("div", { class: "review-replay" }, sameFlips, stepper, comment, working.element),
      h(
        "div",
        { class: "review-split" },
        h("h3", {}, "Where the score came from"),
        equation(review, "score", ui.figure, termNames(match)),
        chart.element,
        costliest.length > 0 && h("h3", {}, "Mistakes, costliest first"),
        costliest.length > 0 && h("ul", { class: "mistakes" }, costliest.map(mistakeRow)),
        match.has_link !== false &&
          linkField("Read-only link to this match", siteUrl(`match/${match.match}`)),
      ),
    ),
  );
  seek(costliest.length ? costliest[0].turn + 1 : last);

  const stopKeys = onKeys((key) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    return direction !== undefined && (() => seek(step + direction));
  });
  return () => {
    stopKeys();
    clock.stop();
    chart.destroy();
    working.destroy();
    for (const { destroy } of lanes) destroy();
    host.replaceChildren();
  };
}

/** Whose play the review is of. @param {Match} match */
function players({ opponent, yours }) {
  if (opponent === "friend") return "MAX and MIN";
  return yours ? "You" : "The player";
}

/**
 * One of the two boards of the review.
 * @param {GameUi} ui
 * @param {Match} match
 * @param {string} title
 * @param {Move[]} moves
 * @param {string} ending
 */
function lane(ui, match, title, moves, ending) {
  const board = h("div", { class: "board", "data-game": match.game });
  const renderer = ui.createRenderer(board, match.scene, { compact: true });
  const caption = h("p", { class: "muted" }, `${ending} · ${counted(moves.length, "move")}`);
  return {
    element: h("div", { class: "lane" }, h("h3", {}, withTerms(title)), caption, board),
    /** @param {number} step @param {number} fresh @param {Tag[]} tags */
    show(step, fresh, tags) {
      const more = { fresh: step <= moves.length ? fresh : 0, over: step >= moves.length, tags };
      renderer.show(stillFrame(match.start, moves.slice(0, step), more));
    },
    destroy: renderer.destroy,
  };
}
