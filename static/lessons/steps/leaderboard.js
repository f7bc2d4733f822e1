// The leaderboard: by mistakes, and perhaps beside the ranking by raw score.

import { dataTable } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { loadGame } from "../../games/load.js";
import { standingSentence } from "../parts/text.js";
import { whenChanged } from "../parts/when-changed.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Mount, StepResults, Standing, StepKind } from "../types.js" */

/** @type {StepKind} */
export default {
  label: "Leaderboard",
  mount: mountLeaderboard,
  editor: {
    title: "Leaderboard",
    fields: (form) => [form.tick("Beside the ranking by raw score", "luck")],
  },
};

/** @type {Mount} */
async function mountLeaderboard(host, step) {
  const game = step.results?.luckiest?.game;
  const amount = game ? (await loadGame(game)).amount : decimal;

  /** @param {StepResults} results @param {Standing | null | undefined} own */
  function draw({ leaders = [], more_tied: tied, luckiest }, own) {
    const fair = leaders.map((each) => [
      placed(each),
      `${each.right} of ${each.questions}`,
      each.price === null ? "–" : decimal(each.price),
      each.per_decision === null ? "–" : decimal(each.per_decision, 3),
    ]);
    const lucky = luckiest?.rows.map((row) => [placed(row), amount(row.mean), `#${row.fair_rank}`]);
    fill(
      host,
      own && h("p", { class: "verdict" }, standingSentence(own)),
      h(
        "div",
        { class: "leaderboards" },
        ranking("Fewest mistakes", ["Name", "Right", "Mistakes", "Per move in play"], fair, tied),
        lucky &&
          ranking(
            "Best raw score",
            ["Name", "Mean score", "Rank on mistakes"],
            lucky,
            luckiest?.more_tied,
          ),
      ),
    );
  }
  const redraw = whenChanged(draw);
  return { show: ({ step: now, you }) => redraw(now.results ?? {}, you?.standing) };
}

/** @param {{rank: number, name: string}} row */
const placed = ({ rank, name }) =>
  h("span", { class: "placed" }, h("b", { "data-rank": rank }, rank), h("bdi", {}, name));

/** @param {string} title @param {string[]} headings @param {Child[][]} rows */
function ranking(title, headings, rows, tied = 0) {
  const more = tied > 0 && h("small", { class: "muted" }, ` and ${tied} more tied`);
  const table = rows.length ? dataTable(title, headings, rows) : h("p", {}, "Nobody yet.");
  return h("div", { class: "ranking" }, h("p", { class: "ranking-title" }, title, more), table);
}
