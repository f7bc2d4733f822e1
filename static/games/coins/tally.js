// How often MAX has won with the present settings, against the game's value.

import { button, fill, h, svg } from "../../core/dom.js";
import { counted, percent } from "../../core/format.js";
import { recall, remember } from "../../core/memory.js";
import { clamp } from "../../core/motion.js";
import { settingsOf } from "./settings.js";

/** @import { MatchClient } from "../../matches/match-client.js" */
/** @import { Match } from "../types.js" */
/** @import { Position, Scene } from "./tree.js" */

/**
 * Games are kept by match, so that a reload or a second tab cannot count one twice.
 * Clearing only moves `from`, for the same reason.
 * @typedef {{games: [match: string, score: number][], from: number}} Tally
 */

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 96, 36, 8];

/** @param {MatchClient} client */
export function createTally(client) {
  const body = h("div");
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
    fill(body, isWhole(match) ? report(scores, match.par) : h("p", {}, "A retry is not counted."));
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

/** @param {number[]} scores @param {number} value */
function report(scores, value) {
  let wins = 0;
  const shares = scores.map((score, i) => {
    wins += score;
    return wins / (i + 1);
  });
  const record = scores.length
    ? `MAX has won ${wins} of ${counted(scores.length, "game")}: ${percent(wins / scores.length)}.`
    : "No game has ended with these settings yet.";
  return [
    h("p", {}, h("b", {}, record), ` The game’s value is ${percent(value, 2)}.`),
    chart(shares, value),
    h("p", { class: "muted" }, "Green: the value, give or take two standard errors."),
  ];
}

/** MAX's share of the wins after each game. @param {number[]} shares @param {number} value */
function chart(shares, value) {
  const games = Math.max(10, shares.length);
  /** @param {number} game */
  const x = (game) => LEFT + ((game - 1) / (games - 1)) * (WIDTH - LEFT - MARGIN);
  /** @param {number} share */
  const y = (share) => MARGIN + (1 - clamp(share, 0, 1)) * (HEIGHT - 2 * MARGIN);
  /** @param {number} errors */
  const edge = (errors) =>
    Array.from({ length: games }, (_, i) => {
      return `${x(i + 1)},${y(value + errors * Math.sqrt((value * (1 - value)) / (i + 1)))}`;
    });
  const line = shares.map((share, i) => `${x(i + 1)},${y(share)}`);
  const label = "MAX’s share of the wins after each game, against the game’s value";
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("polygon", { points: [...edge(2), ...edge(-2).reverse()].join(" ") }),
    [0, 0.5, 1].map((share) => svg("text", { x: LEFT - 6, y: y(share) + 3.5 }, percent(share))),
    svg("line", { x1: x(1), x2: x(games), y1: y(value), y2: y(value) }),
    svg("polyline", { points: line.join(" ") }),
    shares.length > 0 &&
      svg("circle", { cx: x(shares.length), cy: y(shares[shares.length - 1]), r: 3.5 }),
  );
}
