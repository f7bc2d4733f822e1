// A race of strategies on one board: its settings, its progress and its results as they stream in.

import { tone } from "../charts/chart.js";
import { createLineChart } from "../charts/lines.js";
import { button, fill, h, loadStyle } from "../core/dom.js";
import { counted, decimal } from "../core/format.js";
import { runJob } from "../core/jobs.js";
import { latest } from "../core/latest.js";
import { withTerms } from "../core/terms.js";
import { createCard } from "./card.js";
import { caption, conclusion, runningMeans } from "./results.js";

/** @import { ScoreWriter, RaceResults, Strategy } from "./results.js" */
/** A match, or a board by name or as JSON. @typedef {{match?: string, game?: string, board?: string | object, position?: object, side?: string}} RacedBoard */

loadStyle(new URL("./style.css", import.meta.url));

const GAMES = [100, 1e3, 1e4, 1e5, 1e6, 1e7];
const SEEDS = 1e9;

/**
 * @param {ScoreWriter} amount how the game writes a score
 * @param {import("../core/glossary.js").Definition[]} [glossary] the game's own
 */
export function createRace(amount, glossary) {
  const games = h(
    "select",
    {},
    GAMES.map((count) => h("option", { value: count, selected: count === 1e4 }, decimal(count))),
  );
  const seed = h("input", { type: "number", required: true, min: 0, max: SEEDS, value: 1 });
  const go = button("Run", runOrStop, { class: "primary" });
  const reseed = button("New flips", () => {
    seed.valueAsNumber = Math.floor(Math.random() * 1e4);
    run();
  });
  const progress = h("progress", { "aria-label": "Games played" });
  const [count, status] = [h("span"), h("span", { role: "status" })];
  const concluded = h("p", { class: "conclusion" });
  const title = h("figcaption");
  const chart = createLineChart();
  const list = h("ul", { "aria-label": "Strategies" });
  const element = h(
    "section",
    { class: "race panel", "aria-label": "Simulation", oninput: () => run() },
    h(
      "header",
      {},
      h("h2", {}, "Race the strategies"),
      h(
        "p",
        { class: "muted" },
        withTerms(
          "Each plays this board many times, on the very same flips. Perfect play averages par.",
        ),
      ),
      h(
        "div",
        { class: "row" },
        h("label", {}, "Games", games),
        h("label", {}, "Seed", seed),
        reseed,
        go,
      ),
    ),
    h("div", { class: "progress" }, progress, h("p", {}, count, status)),
    concluded,
    h("figure", {}, title, chart.element),
    list,
  );

  /** @type {RacedBoard} */
  let source = {};
  /** @type {Strategy[]} */
  let offered = [];
  /** @type {ReturnType<typeof createCard>[]} */
  let cards = [];
  const newest = latest();
  let [running, played] = [false, 0];

  /** Race on `next`, by default the last board again. @param {RacedBoard} next */
  async function run(next = source) {
    if (next !== source) show(null, 0);
    source = next;
    const signal = newest();
    setRunning(false);
    const strategies = cards.filter(({ box }) => box.checked).map(({ box }) => box.value);
    if (cards.length && !strategies.length) return refuse("Tick at least one strategy.");
    if (!seed.checkValidity())
      return refuse(`A seed is a whole number from 0 to ${decimal(SEEDS)}.`);

    const planned = Number(games.value);
    const settings = { games: planned, seed: seed.valueAsNumber };
    played = 0;
    setRunning(true);
    const ending = await runJob(
      "simulate",
      { ...source, ...settings, strategies: cards.length ? strategies : null },
      (update) => {
        if (update.offered) return offer(update.offered);
        played = update.results.games;
        count.textContent = `${decimal(played)} of ${counted(planned, "game")}`;
        show(update.results, planned);
      },
      signal,
    );
    if (!signal.aborted) finish(ending.ok ? "" : ending.error);
  }

  /** @param {string} reason why the race ended early, if it did */
  function finish(reason) {
    setRunning(false);
    if (!played) show(null, 0);
    const summary = played ? `${counted(played, "game")} each.` : "";
    status.textContent = `${reason} ${summary}`.trim();
  }

  /** The second half of a double click would undo the first. @param {MouseEvent} event */
  function runOrStop({ detail }) {
    if (detail > 1) return;
    if (running) stop();
    else run();
  }

  function stop() {
    newest();
    if (running) finish("Stopped.");
  }

  /** @param {string} message */
  function refuse(message) {
    show(null, 0);
    status.textContent = message;
  }

  /** @param {boolean} now */
  function setRunning(now) {
    running = now;
    go.textContent = running ? "Stop" : "Run";
    count.textContent = running ? "Getting ready…" : "";
    status.textContent = "";
    if (running) progress.removeAttribute("value");
  }

  /** @param {Omit<Strategy, "tone">[]} strategies */
  function offer(strategies) {
    if (cards.length) return;
    offered = strategies.map((strategy, i) => ({ ...strategy, tone: tone(i) }));
    cards = offered.map((strategy) => createCard(strategy, offered, amount, glossary));
    fill(
      list,
      cards.map((card) => card.element),
    );
  }

  /** @param {RaceResults | null} results @param {number} planned */
  function show(results, planned) {
    progress.value = results ? results.games / planned : 0;
    concluded.textContent = results && conclusion(results, offered, amount);
    const captioned = results ? caption(results) : "";
    // Rebuilding it with every update would take its term from under the finger.
    if (title.textContent !== captioned) fill(title, withTerms(captioned));
    chart.show(results && runningMeans(results, offered, planned, amount));
    for (const card of cards) card.show(results);
  }

  return {
    element,
    run,
    stop,
    destroy() {
      stop();
      for (const each of [chart, ...cards]) each.destroy();
    },
  };
}
