// The round's scorecard, kept in this browser. The first match finished on each hole counts.

import { button, fill, h, required } from "../../core/dom.js";
import { counted, decimal, roundedToAddUp, signed } from "../../core/format.js";
import { recall, remember } from "../../core/local-storage.js";

/** @import { Match, MatchControl } from "../types.js" */
/** @typedef {{par: number, mistakes: number, luck: number, strokes: number, practice?: boolean}} Result */
/** A result, rounded. @typedef {Result & {perfect: boolean}} ScorecardRow */
/** By hole: the match being played on it, and then its result. @typedef {Record<string, {match: string, result?: Result}>} Round */

const [KEY, LAST_KEY] = ["round:golf", "last-round:golf"];

/** @type {[key: "par" | "mistakes" | "luck" | "strokes", label: string, format: (value: number) => string][]} */
const COLUMNS = [
  ["par", "Par", (value) => value.toFixed(2)],
  ["mistakes", "Mistakes", decimal],
  ["luck", "Luck", signed],
  ["strokes", "Strokes", decimal],
];

/** @param {HTMLElement} host @param {MatchControl} client */
export function mountScorecard(host, client) {
  const holes = [...document.querySelectorAll("#ladder [data-board]")].map(
    (link) => link.getAttribute("data-board") ?? "",
  );
  if (!holes.length) return;
  /** @type {Round} */
  let round = {};
  /** @type {Match | undefined} */
  let shown;

  async function newRound() {
    if (hasResults(round)) remember(LAST_KEY, round);
    round = {};
    remember(KEY, round);
    if (await client.start({ game: "golf", board: holes[0] })) scrollTo({ top: 0 });
  }

  const restore = button(
    "Bring back the last round",
    () => {
      remember(KEY, recall(LAST_KEY, {}));
      if (shown) show(shown);
    },
    { class: "link", hidden: true },
  );
  const [grid, summary] = [h("table", { role: "table" }), h("p", { class: "muted" })];
  const heading = h("h2", { id: "scorecard-title" }, "Scorecard");
  fill(
    host,
    h(
      "section",
      { class: "scorecard", "aria-labelledby": heading.id },
      h("header", {}, heading, summary, button("New round", newRound)),
      grid,
      restore,
    ),
  );

  // The card lies below the review, so the round's standing is repeated beside the board.
  const standing = h("p", { class: "round-standing" });
  required(".match-side .coach").after(standing);

  client.subscribe((match) => {
    if (match !== shown) show(match);
  });

  /** @param {Match} match */
  function show(match) {
    shown = match;
    // Another tab may have played a hole since.
    round = entered(recall(KEY, round), match);
    remember(KEY, round);
    const results = holes.map((hole) => round[hole]?.result).map((each) => each && rounded(each));
    const played = results.filter((result) => result !== undefined);
    const rows = results.map((result, i) => row(i + 1, result, holes[i] === match.board));
    const labels = ["Hole", ...COLUMNS.map(([, label]) => label)];
    const head = labels.map((label) => h("th", { scope: "col", role: "columnheader" }, label));
    fill(grid, h("tr", { role: "row" }, head), rows, row("Total", total(played), false));
    summary.textContent = verdict(played, holes.length);
    restore.hidden = hasResults(round) || !hasResults(recall(LAST_KEY, {}));
    standing.hidden = played.length === 0;
    fill(standing, `${summary.textContent} `, h("a", { href: `#${heading.id}` }, "Scorecard"));
  }
}

/** @param {Round} round */
const hasResults = (round) => Object.values(round).some(({ result }) => result);

/**
 * A match counts only if this round saw it under way, so reopening an old one changes nothing.
 * A retry is only part of a hole. Other practice holds the hole's place until it is played unaided.
 * @param {Round} round @param {Match} match @returns {Round}
 */
function entered(round, { match, board, yours, review, practice, why_practice: why }) {
  if (!board || !yours || why === "position") return round;
  const hole = round[board];
  if (hole?.result && (practice || !hole.result.practice)) return round;
  if (!review) return { ...round, [board]: { ...hole, match } };
  if (hole?.match !== match) return round;
  const { par, mistakes, luck, score: strokes } = review;
  return { ...round, [board]: { match, result: { par, mistakes, luck, strokes, practice } } };
}

/** A hole as the card shows it, so that both its row and the columns add up. @param {Result} result @returns {ScorecardRow} */
function rounded(result) {
  const [par, mistakes, luck] = roundedToAddUp([result.par, result.mistakes, result.luck]).terms;
  return { ...result, par, mistakes, luck, perfect: result.mistakes === 0 };
}

/** @param {ScorecardRow[]} played @returns {ScorecardRow | undefined} */
function total(played) {
  if (!played.length) return undefined;
  const sum = { par: 0, mistakes: 0, luck: 0, strokes: 0 };
  for (const line of played) for (const [key] of COLUMNS) sum[key] += line[key];
  return { ...sum, perfect: played.every(({ perfect }) => perfect) };
}

/** The roles are spelled out because a wide screen lays the rows out as columns. @param {string | number} name @param {ScorecardRow | undefined} line @param {boolean} current */
function row(name, line, current) {
  const cells = COLUMNS.map(([key, , format]) => {
    if (!line || key !== "mistakes") return h("td", { role: "cell" }, line && format(line[key]));
    const tone = line.perfect ? !line.practice && "good" : "bad";
    const text = line.perfect || line.mistakes ? format(line.mistakes) : "<0.01";
    return h("td", { role: "cell", class: tone }, text);
  });
  const mark = line?.practice && h("small", {}, " practice");
  const heading = h("th", { scope: "row", role: "rowheader" }, name, mark);
  return h("tr", { role: "row", "aria-current": current && "true" }, heading, cells);
}

/** @param {ScorecardRow[]} played @param {number} holes */
function verdict(played, holes) {
  const sum = total(played);
  if (!sum) return "Your first finish on each hole counts. Par + mistakes + luck = strokes.";
  const progress = played.length < holes ? `${played.length} of ${holes} holes` : "Round complete";
  const helped = played.filter(({ practice }) => practice).length;
  const cost = sum.mistakes ? counted(sum.mistakes, "stroke") : "under 0.01 strokes";
  return [
    `${progress}: ${counted(sum.strokes, "stroke")}.`,
    sum.perfect ? !helped && "Your choices were all perfect." : `Your choices cost ${cost}.`,
    helped &&
      `That includes ${counted(helped, "hole")} of practice: play without help to replace ${helped > 1 ? "them" : "it"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
