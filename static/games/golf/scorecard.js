// The round's scorecard. The first match finished on each hole counts.

import { button, fill, h, required } from "../../core/dom.js";
import { counted, decimal, roundedToAddUp, signed } from "../../core/format.js";
import { siteUrl } from "../../core/site.js";
import { enter, hasResults, makeCurrent, rounds, syncRounds } from "./rounds.js";

/** @import { Match, MatchControl } from "../types.js" */
/** @import { Result, Round } from "./rounds.js" */
/** A result, rounded. @typedef {Omit<Result, "match"> & {perfect: boolean}} ScorecardRow */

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
  /** @type {Match | undefined} */
  let shown;
  let drawn = "";

  const enterShown = () => shown && holes.includes(shown.board ?? "") && enter(shown);

  async function newRound() {
    makeCurrent();
    sync();
    if (await client.start({ game: "golf", board: holes[0] })) scrollTo({ top: 0 });
  }

  /** @param {Round} round */
  function bringBack(round) {
    makeCurrent(round);
    enterShown();
    draw();
    heading.focus();
    sync();
  }

  const [grid, summary] = [h("table", { role: "table" }), h("p", { class: "muted" })];
  const heading = h("h2", { id: "scorecard-title", tabindex: -1 }, "Scorecard");
  const restore = button("Bring back the last round", () => bringBack(rounds()[1]), {
    class: "link",
    hidden: true,
  });
  const list = h("ul");
  const history = h("details", { hidden: true }, h("summary", {}, "Earlier rounds"), list);
  const carry = h("a", { href: `${siteUrl("devices")}` }, "Carry on with another device");
  fill(
    host,
    h(
      "section",
      { class: "scorecard", "aria-labelledby": heading.id },
      h("header", {}, heading, summary, button("New round", newRound)),
      grid,
      h("footer", {}, h("div", {}, restore, history), carry),
    ),
  );

  // The card lies below the review, so the round's standing is repeated beside the board.
  const standing = h("p", { class: "round-standing" });
  required(".match-side .coach").after(standing);

  client.onNewView((match) => {
    const isNew = match.match !== shown?.match;
    shown = match;
    const entered = enterShown();
    draw();
    if (entered || isNew) sync();
  });
  document.addEventListener("visibilitychange", () => document.hidden || sync());

  async function sync() {
    await syncRounds();
    // Another device may have begun a round, in which the hole on show is still to be played.
    enterShown();
    draw();
  }

  /** @param {Round | undefined} round */
  const resultsOf = (round) =>
    holes.map((hole) => round?.holes[hole]).map((each) => each && rounded(each));

  function draw() {
    // Drawing the same card again would take the focus from its buttons.
    const state = JSON.stringify([rounds(), shown?.board]);
    if (state === drawn) return;
    drawn = state;
    const [current, ...earlier] = rounds();
    const results = resultsOf(current);
    const played = results.filter((result) => result !== undefined);
    const rows = results.map((result, i) => row(i + 1, result, holes[i] === shown?.board));
    const labels = ["Hole", ...COLUMNS.map(([, label]) => label)];
    const head = labels.map((label) => h("th", { scope: "col", role: "columnheader" }, label));
    fill(grid, h("tr", { role: "row" }, head), rows, row("Total", total(played), false));
    summary.textContent = verdict(played, holes.length);
    restore.hidden = earlier.length === 0 || hasResults(current);
    history.hidden = earlier.length <= (restore.hidden ? 0 : 1);
    fill(list, earlier.map(earlierRound));
    standing.hidden = played.length === 0;
    fill(standing, `${summary.textContent} `, h("a", { href: `#${heading.id}` }, "Scorecard"));
  }

  /** @param {Round} round */
  function earlierRound(round) {
    const played = resultsOf(round).filter((result) => result !== undefined);
    const strokes = counted(total(played)?.strokes ?? 0, "stroke");
    const label = `Bring back ${counted(played.length, "hole")} in ${strokes}`;
    return h(
      "li",
      {},
      button(label, () => bringBack(round), { class: "link" }),
    );
  }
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
