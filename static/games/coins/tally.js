// How often MAX has won with the present settings, against the game's value.

import { createLineChart } from "../../charts/lines.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, percent } from "../../core/format.js";
import { recall, remember } from "../../core/local-storage.js";
import { settingsOf } from "./settings.js";

/** @import { Match, MatchControl } from "../types.js" */
/** @import { Position, Scene } from "./tree.js" */

/**
 * Games are kept by match, so that a reload or a second tab cannot count one twice.
 * Clearing only moves `from`, for the same reason.
 * @typedef {{games: [match: string, score: number][], from: number}} Tally
 */

/** @param {MatchControl} client */
export function createTally(client) {
  const [body, chart] = [h("div"), createLineChart()];
  const clear = button(
    "Clear the tally",
    () => change((tally) => (tally.from = tally.games.length)),
    { class: "link" },
  );

  /** @param {(tally: Tally, match: Match<Scene, Position>) => unknown} edit */
  function change(edit) {
    const { match } = client;
    if (!match) return;
    const key = `tally:${JSON.stringify(settingsOf(match))}`;
    const tally = recall(key, /** @type {Tally} */ ({ games: [], from: 0 }));
    edit(tally, match);
    if (tally.games.length) remember(key, tally);
    const scores = tally.games.slice(tally.from).map(([, score]) => score);
    clear.hidden = scores.length === 0;
    fill(
      body,
      isWhole(match) ? report(scores, match.par, chart) : h("p", {}, "A retry is not counted."),
    );
  }

  /** @type {Match | undefined} */
  let shown;
  client.subscribe((match) => {
    if (match !== shown) change(count);
    shown = match;
  });
  return h(
    "section",
    { class: "panel coin-tally", "aria-label": "Tally" },
    h("header", {}, h("h2", {}, "Tally"), clear),
    body,
  );
}

/** Whether a match began with the first flip, so that its par is the game's value. @param {Match<Scene, Position>} match */
const isWhole = ({ start }) => start.round === 1 && start.mover === "max";

/** @param {Tally} tally @param {Match<Scene, Position>} match */
function count({ games }, match) {
  const isNew = games.every(([key]) => key !== match.match);
  if (match.over && match.yours && isWhole(match) && isNew) games.push([match.match, match.score]);
}

/** @param {number[]} scores @param {number} value @param {ReturnType<typeof createLineChart>} chart */
function report(scores, value, chart) {
  let wins = 0;
  const shares = scores.map((score, i) => {
    wins += score;
    return wins / (i + 1);
  });
  const record = scores.length
    ? `MAX has won ${wins} of ${counted(scores.length, "game")}: ${percent(wins / scores.length)}.`
    : "No game has ended with these settings yet.";
  chart.show(linesOf(shares, value));
  return [
    h("p", {}, h("b", {}, record), ` The game’s value is ${percent(value, 2)}.`),
    chart.element,
    h("p", { class: "muted" }, "Green: the value, give or take two standard errors."),
  ];
}

/**
 * @param {number[]} shares MAX's, of the wins after each game
 * @param {number} value
 * @returns {import("../../charts/lines.js").Lines}
 */
function linesOf(shares, value) {
  const played = shares.map((y, i) => ({ x: i + 1, y }));
  const expected = Array.from({ length: Math.max(10, shares.length) }, (_, i) => {
    return { x: i + 1, y: value, margin: 2 * Math.sqrt((value * (1 - value)) / (i + 1)) };
  });
  return {
    description: "MAX’s share of the wins after each game, against the game’s value",
    series: [
      { label: "", tone: "wins", points: played, endDot: true },
      { label: "", tone: "tone-0", points: expected },
    ],
    x: { whole: true },
    y: { domain: [-0.02, 1.02], format: percent },
  };
}
