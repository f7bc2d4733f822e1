// The round's scorecard, kept in this browser. The first match finished on each hole counts.

import { button, fill, h, required } from "../../core/dom.js";
import { counted, decimal, signed } from "../../core/format.js";
import { recall, remember } from "../../core/memory.js";

/** @import { Table } from "../../play/table.js" */
/** @import { Match } from "../types.js" */
/** @typedef {{par: number, mistakes: number, luck: number, strokes: number}} Result */
/** By hole: the match being played on it, and then its result. @typedef {Record<string, {match: string, result?: Result}>} Round */

const KEY = "round:golf";

/** @type {[key: keyof Result, label: string, format: (value: number) => string][]} */
const COLUMNS = [
  ["par", "Par", (value) => value.toFixed(2)],
  ["mistakes", "Mistakes", decimal],
  ["luck", "Luck", signed],
  ["strokes", "Strokes", decimal],
];

/** @param {HTMLElement} host @param {Table} table */
export function mountScorecard(host, table) {
  const holes = [...document.querySelectorAll("#ladder [data-board]")].map(
    (link) => link.getAttribute("data-board") ?? "",
  );
  if (!holes.length) return;
  /** @type {Round} */
  let round = {};
  /** @type {Match | undefined} */
  let shown;

  async function newRound() {
    round = {};
    remember(KEY, round);
    if (await table.start({ game: "golf", board: holes[0] })) scrollTo({ top: 0 });
  }

  const [grid, summary] = [h("table", { role: "table" }), h("p", { class: "muted" })];
  const heading = h("h2", { id: "scorecard-title" }, "Scorecard");
  fill(
    host,
    h(
      "section",
      { class: "scorecard", "aria-labelledby": heading.id },
      h("header", {}, heading, summary, button("New round", newRound)),
      grid,
    ),
  );

  // The card lies below the review, so the round's standing is repeated beside the board.
  const standing = h("p", { class: "round-standing" });
  required(".table-side .coach").after(standing);

  table.subscribe((match) => {
    if (match === shown) return;
    shown = match;
    // Another tab may have played a hole since.
    round = entered(recall(KEY, round), match);
    remember(KEY, round);
    const results = holes.map((hole) => round[hole]?.result);
    const played = results.filter((result) => result !== undefined);
    const rows = results.map((result, i) => row(i + 1, result, holes[i] === match.board));
    const labels = ["Hole", ...COLUMNS.map(([, label]) => label)];
    const head = labels.map((label) => h("th", { scope: "col", role: "columnheader" }, label));
    fill(grid, h("tr", { role: "row" }, head), rows, row("Total", total(played), false));
    summary.textContent = verdict(played, holes.length);
    standing.hidden = played.length === 0;
    fill(standing, `${summary.textContent} `, h("a", { href: `#${heading.id}` }, "Scorecard"));
  });
}

/**
 * A match counts only if this round saw it under way, so reopening an old one changes nothing.
 * @param {Round} round @param {Match} match @returns {Round}
 */
function entered(round, { match, board, yours, review }) {
  if (!board || !yours || round[board]?.result) return round;
  if (!review) return { ...round, [board]: { match } };
  if (round[board]?.match !== match) return round;
  const { par, mistakes, luck, score: strokes } = review;
  return { ...round, [board]: { match, result: { par, mistakes, luck, strokes } } };
}

/** @param {Result[]} played @returns {Result | undefined} */
function total(played) {
  if (!played.length) return undefined;
  const sum = { par: 0, mistakes: 0, luck: 0, strokes: 0 };
  for (const result of played) for (const [key] of COLUMNS) sum[key] += result[key];
  return sum;
}

/** The roles are spelled out because a wide screen lays the rows out as columns. @param {string | number} name @param {Result | undefined} result @param {boolean} current */
function row(name, result, current) {
  const cells = COLUMNS.map(([key, , format]) => {
    const tone = key === "mistakes" && result && (result.mistakes > 0 ? "bad" : "good");
    return h("td", { role: "cell", class: tone }, result && format(result[key]));
  });
  const heading = h("th", { scope: "row", role: "rowheader" }, name);
  return h("tr", { role: "row", "aria-current": current && "true" }, heading, cells);
}

/** @param {Result[]} played @param {number} holes */
function verdict(played, holes) {
  const sum = total(played);
  if (!sum) return "Your first finish on each hole counts. Par + mistakes + luck = strokes.";
  const progress = played.length < holes ? `${played.length} of ${holes} holes` : "Round complete";
  const cost = sum.mistakes > 0 ? `cost ${counted(sum.mistakes, "stroke")}` : "were all perfect";
  return `${progress}: ${counted(sum.strokes, "stroke")}. Your choices ${cost}.`;
}
