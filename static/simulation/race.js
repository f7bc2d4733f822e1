// A race of strategies on one board: its settings, its progress and its results as they stream in.

import { tone } from "../charts/chart.js";
import { createLineChart } from "../charts/lines.js";
import { button, fill, h, loadStyle } from "../core/dom.js";
import { counted, decimal } from "../core/format.js";
import { runJob } from "../core/jobs.js";
import { createCard } from "./card.js";
import { caption, moral, runningMeans } from "./results.js";

/** @import { Amount, Results, Strategy } from "./results.js" */
/** A match, or a board by name or as JSON. @typedef {{match?: string, game?: string, board?: string | object, position?: object, side?: string}} Source */

loadStyle(new URL("./style.css", import.meta.url));

const GAMES = [100, 1e3, 1e4, 1e5, 1e6, 1e7];
const SEEDS = 1e9;

/** @param {Amount} amount how the game writes a score */
export function createRace(amount) {
  const games = h(
    "select",
    {},
    GAMES.map((count) => h("option", { value: count, selected: count === 1e4 }, decimal(count))),
  );
  const seed = h("input", { type: "number", required: true, min: 0, max: SEEDS, value: 1 });
  const go = button("Run", () => (running ? stop() : run()), { class: "primary" });
  const reseed = button("New flips", () => {
    seed.valueAsNumber = Math.floor(Math.random() * 1e4);
    run();
  });
  const progress = h("progress", { "aria-label": "Games played" });
  const [count, status] = [h("span"), h("span", { role: "status" })];
  const lesson = h("p", { class: "moral" });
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
      h("p", { class: "muted" }, "Each plays this board many times, on the very same flips."),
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
    lesson,
    h("figure", {}, title, chart.element),
    list,
  );

  /** @type {Source} */
  let source = {};
  /** @type {Strategy[]} */
  let offered = [];
  /** @type {ReturnType<typeof createCard>[]} */
  let cards = [];
  /** @type {AbortController | null} */
  let running = null;

  /** Race on `next`, by default the last board again. @param {Source} next */
  async function run(next = source) {
    if (next !== source) show(null, 0);
    source = next;
    stop();
    setRunning(null);
    const strategies = cards.filter(({ box }) => box.checked).map(({ box }) => box.value);
    if (cards.length && !strategies.length) return refuse("Tick at least one strategy.");
    if (!seed.checkValidity())
      return refuse(`A seed is a whole number from 0 to ${decimal(SEEDS)}.`);

    const [own, planned] = [new AbortController(), Number(games.value)];
    const settings = { games: planned, seed: seed.valueAsNumber };
    let played = 0;
    setRunning(own);
    const ending = await runJob(
      "simulate",
      { ...source, ...settings, strategies: cards.length ? strategies : null },
      (update) => {
        if (update.offered) return offer(update.offered);
        played = update.results.games;
        count.textContent = `${decimal(played)} of ${counted(planned, "game")}`;
        show(update.results, planned);
      },
      own.signal,
    );
    if (running !== own) return;
    setRunning(null);
    if (!played) show(null, 0);
    const summary = played ? `${counted(played, "game")} each.` : "";
    status.textContent = ending.ok ? summary : `${ending.error} ${summary}`;
  }

  function stop() {
    running?.abort();
  }

  /** @param {string} message */
  function refuse(message) {
    show(null, 0);
    status.textContent = message;
  }

  /** @param {AbortController | null} controller */
  function setRunning(controller) {
    running = controller;
    go.textContent = running ? "Stop" : "Run";
    count.textContent = running ? "Getting ready…" : "";
    status.textContent = "";
    if (running) progress.removeAttribute("value");
  }

  /** @param {Omit<Strategy, "tone">[]} strategies */
  function offer(strategies) {
    if (cards.length) return;
    offered = strategies.map((strategy, i) => ({ ...strategy, tone: tone(i) }));
    cards = offered.map((strategy) => createCard(strategy, offered, amount));
    fill(
      list,
      cards.map((card) => card.element),
    );
  }

  /** @param {Results | null} results @param {number} planned */
  function show(results, planned) {
    progress.value = results ? results.games / planned : 0;
    lesson.textContent = results && moral(results, offered, amount);
    title.textContent = results && caption(results);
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
