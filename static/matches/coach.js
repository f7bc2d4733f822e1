// The coach's panel for a live match.

import { fill, h } from "../core/dom.js";
import { equation, sideBySide, verdictSentence } from "./coach-cards.js";
import {
  badge,
  expertName,
  headline,
  isMistake,
  isPerson,
  lastOwnMove,
  moverName,
  priceOf,
  termNames,
} from "./verdicts.js";
import { createWorkingButton, turnToWorkOut } from "./working-button.js";

/** @import { GameUi, Match } from "../games/types.js" */
/** @import { MatchClient } from "./match-client.js" */

const MOVES_LISTED = 50;

/**
 * @param {MatchClient} client
 * @param {HTMLElement} [modes] the control that sets the coach mode, if the viewer has a say
 */
export function createCoach(client, modes) {
  const { ui } = client;
  const body = h("div", { class: "coach-body" });
  const heading = h("h2", { class: "visually-hidden" }, "Coach");
  const element = h("section", { class: "coach", "aria-label": "Coach" }, heading, body, modes);
  const working = createWorkingButton(ui);
  body.after(working.element);
  const stop = client.onNewView((match) => {
    const move = lastOwnMove(match);
    const turn = match.advice ? match.turn : move?.verdict && move.turn;
    working.offer(turnToWorkOut(match, turn));
    const split = match.review ?? match.split;
    fill(
      body,
      match.advice ? advising(ui, match) : judging(ui, match),
      split && equation(split, match.over ? "score" : "on course for", ui.figure, termNames(match)),
    );
  });
  const destroy = () => {
    stop();
    working.destroy();
  };
  return { element, destroy };
}

/** The log, latest first. @param {MatchClient} client */
export function createLog(client) {
  const { ui } = client;
  const list = h("ol", { reversed: true, tabindex: 0, "aria-label": "Moves so far" });
  const element = h("div", { class: "log" }, list);
  const destroy = client.onNewView((match) => {
    element.hidden = match.moves.length === 0;
    const rows = match.moves.slice(-MOVES_LISTED).map((move) => {
      const { turn, action, verdict } = move;
      const wrong = verdict && isMistake(move);
      const tone = !wrong ? "good" : isPerson(match, move.side) ? "bad" : "muted";
      return h(
        "li",
        {},
        h("span", { class: "muted" }, turn + 1),
        h("span", {}, `${moverName(match, move)} `, badge(ui, action)),
        h("span", {}, wrong && [`${expertName(ui)} `, badge(ui, verdict.best[0])]),
        verdict && h("b", { class: tone }, wrong ? `cost ${priceOf(ui, verdict.mistake)}` : "✓"),
      );
    });
    fill(list, rows.reverse());
  });
  return { element, destroy };
}

/** @param {GameUi} ui @param {Match} match */
function advising(ui, match) {
  const move = lastOwnMove(match);
  const last = move?.verdict && h("p", { class: "muted" }, `Last time: ${headline(ui, move)}`);
  return [
    sideBySide(ui, match, undefined, match.advice),
    h("p", { class: "why" }, match.advice?.why),
    last,
  ];
}

/** @param {GameUi} ui @param {Match} match */
function judging(ui, match) {
  const move = lastOwnMove(match);
  const waiting =
    match.coach === "end"
      ? "The coach is silent until the match ends. Then every move gets its price."
      : "Make a move. The best one will appear beside yours, with the exact price of any difference.";
  return [
    sideBySide(ui, match, move, move?.verdict),
    move?.verdict ? verdictSentence(ui, move) : h("p", { class: "why muted" }, waiting),
  ];
}
