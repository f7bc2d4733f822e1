// The coach's panel for a live match.

import { button, fill, h } from "../core/dom.js";
import { withTerms } from "../core/terms.js";
import { equation, sideBySide, verdictLead, verdictSentence } from "./coach-cards.js";
import {
  badge,
  expertName,
  headline,
  isMistake,
  isPerson,
  lastOwnMove,
  moverName,
  plainReason,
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
 * @param {() => unknown} [onFigures] asks for the figures, while the coach speaks plainly
 */
export function createCoach(client, modes, onFigures) {
  const { ui } = client;
  const body = h("div", { class: "coach-body" });
  const heading = h("h2", { class: "visually-hidden" }, "Coach");
  const element = h("section", { class: "coach", "aria-label": "Coach" }, heading, body, modes);
  const working = createWorkingButton(ui);
  body.after(working.element);
  const stop = client.onNewView((match) => {
    element.hidden = Boolean(match.sealed);
    const move = lastOwnMove(match);
    const turn = match.advice ? match.turn : move?.verdict && move.turn;
    working.offer(client.plain ? null : turnToWorkOut(match, turn));
    const split = match.review ?? match.split;
    fill(
      body,
      client.plain ? plainly(ui, match, onFigures) : (match.advice ? advising : judging)(ui, match),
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
    h("p", { class: "why" }, withTerms(match.advice?.why ?? "", ui.glossary)),
    last,
  ];
}

/** @param {GameUi} ui @param {Match} match */
function judging(ui, match) {
  const move = lastOwnMove(match);
  return [
    sideBySide(ui, match, move, move?.verdict),
    move?.verdict ? verdictSentence(ui, move) : waiting(match),
  ];
}

/** The two moves and the price, with no figures. @param {GameUi} ui @param {Match} match @param {() => unknown} [onFigures] */
function plainly(ui, match, onFigures) {
  const move = match.advice ? undefined : lastOwnMove(match);
  const advice = match.advice ?? move?.verdict;
  const cards = sideBySide({ ...ui, facts: {} }, match, move, advice);
  if (!advice) return [cards, waiting(match)];
  const lead = move && verdictLead(ui, move);
  const more = onFigures && button("Show me why", onFigures, { class: "link" });
  const reason = plainReason(ui, advice, move?.action);
  return [cards, h("p", { class: "why" }, lead, " ", reason, " ", more)];
}

/** @param {Match} match */
function waiting({ coach }) {
  const words =
    coach === "end"
      ? "The coach is silent until the match ends. Then every move gets its price."
      : "Make a move. The best one will appear beside yours, with the exact price of any difference.";
  return h("p", { class: "why muted" }, words);
}
