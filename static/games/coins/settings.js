// Setting up a game of coins: who plays, with which coins, for how long, and who sees what.

import { h, segmented } from "../../core/dom.js";
import { percent } from "../../core/format.js";
import { letterBadge } from "../letters.js";

/** @import { Match, MatchControl, Side } from "../types.js" */
/** @import { Scene } from "./tree.js" */

/** The coins that a board with fewer than four gains. */
const SPARE_BIASES = { A: 0.75, B: 0.4, C: 0.2, D: 0.5 };

/** The settings that a match was started with. @param {Match<Scene>} match */
export const settingsOf = ({ scene, side, opponent }) => ({
  side,
  opponent,
  board: {
    biases: Object.values(scene.coins),
    rounds: scene.rounds,
    min_sees_flip: scene.min_sees_flip,
  },
});

/** @param {MatchControl} client */
export function createSettings(client) {
  /** @type {ReturnType<typeof settingsOf>} */
  let chosen;
  const biases = Object.values(SPARE_BIASES);

  /** @type {Record<Side, string>} */
  const sides = { max: "MAX", min: "MIN" };
  const side = segmented("You play", sides, (value) => Object.assign(chosen, { side: value }));
  const opponent = segmented(
    "Against",
    { perfect: "Perfect", careless: "Careless", friend: "A friend" },
    (value) => Object.assign(chosen, { opponent: value }),
  );
  const sees = segmented("MAX’s flip", { true: "MIN sees it", false: "Hidden" }, (value) =>
    Object.assign(chosen.board, { min_sees_flip: value === "true" }),
  );
  const rounds = segmented("Rounds", numbered(1, 6), (value) =>
    Object.assign(chosen.board, { rounds: Number(value) }),
  );
  const count = segmented("Coins", numbered(2, 4), (value) => showCoins(Number(value)));
  const sliders = Object.keys(SPARE_BIASES).map((coin, i) => {
    const input = h("input", {
      type: "range",
      min: 0,
      max: 100,
      "aria-label": `Coin ${coin}’s chance of heads`,
      oninput() {
        biases[i] = input.valueAsNumber / 100;
        showCoins(chosen.board.biases.length);
      },
    });
    const figure = h("span");
    const mark = letterBadge(coin);
    return { input, figure, row: h("div", { class: "bias" }, mark, input, figure) };
  });

  /** @param {number} coins */
  function showCoins(coins) {
    chosen.board.biases = biases.slice(0, coins);
    sliders.forEach(({ input, figure, row }, i) => {
      row.hidden = i >= coins;
      input.valueAsNumber = Math.round(100 * biases[i]);
      figure.textContent = `${percent(biases[i])} heads`;
    });
  }

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    const { match } = client;
    if (!match) return;
    const { board, ...players } = chosen;
    const unchanged = JSON.stringify(board) === JSON.stringify(settingsOf(match).board);
    const request = unchanged
      ? { like: match.match }
      : { game: "coins", board: { title: "Your own coins", ...board } };
    if (await client.start({ ...request, ...players })) scrollTo({ top: 0 });
  }

  let shown = "";
  client.subscribe((match) => {
    // Playing again with the same settings keeps whatever is half filled in.
    const settings = settingsOf(match);
    if (JSON.stringify(settings) === shown) return;
    shown = JSON.stringify(settings);
    chosen = settings;
    const { board } = chosen;
    side.select(chosen.side);
    opponent.select(chosen.opponent);
    sees.select(`${board.min_sees_flip}`);
    rounds.select(`${board.rounds}`);
    count.select(`${board.biases.length}`);
    Object.assign(biases, board.biases);
    showCoins(board.biases.length);
  });

  return h(
    "form",
    { class: "panel coin-settings", "aria-label": "Settings", onsubmit: start },
    h("h2", {}, "Settings"),
    h(
      "div",
      {},
      [side, opponent, sees, rounds].map(({ element }) => element),
    ),
    h(
      "div",
      {},
      count.element,
      sliders.map(({ row }) => row),
    ),
    h("button", { class: "primary" }, "Start with these settings"),
  );
}

/** Labels for the whole numbers in a range. @param {number} first @param {number} last @returns {Record<string, string>} */
function numbered(first, last) {
  const numbers = Array.from({ length: last - first + 1 }, (_, i) => `${first + i}`);
  return Object.fromEntries(numbers.map((number) => [number, number]));
}
