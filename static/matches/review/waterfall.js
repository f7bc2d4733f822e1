// Score = par + mistakes + luck, by move: the expected score starts at par, each choice and each
// flip pushes it, and it ends on the score.

import { createChart, label } from "../../charts/chart.js";
import { chartKey } from "../../charts/key.js";
import { extent, scale } from "../../charts/scales.js";
import { h, svg } from "../../core/dom.js";
import { decimal, numeric } from "../../core/format.js";
import { clamp } from "../../core/motion.js";
import { termNames } from "../verdicts.js";

/** @import { GameUi, Match } from "../../games/types.js" */

/**
 * @typedef {object} Waterfall
 * @property {string} description
 * @property {{before: number, chosen: number, after: number, tone: string}[]} steps the expected
 *   score before each move, once it is chosen, and after its flip
 * @property {number} selected
 * @property {number} par
 * @property {number} score
 * @property {GameUi["figure"]} figure
 */

/**
 * @param {GameUi} ui
 * @param {Match} match a finished one
 * @param {(turn: number) => void} onSelect
 */
export function createWaterfall(ui, match, onSelect) {
  let level = match.par;
  const steps = match.moves.map(({ side, action, verdict }) => {
    const before = level;
    const wrong = verdict && !verdict.best.includes(action);
    const chosen = before + (wrong ? numeric(verdict.options[action].expected) - verdict.par : 0);
    level = chosen + (verdict?.luck ?? 0);
    return { before, chosen, after: level, tone: side === match.side ? "mistake" : "opponent" };
  });
  const description = `The expected score, move by move, from par ${ui.amount(match.par)} to ${ui.amount(match.score)}.`;
  const waterfall = { description, steps, par: match.par, score: match.score, figure: ui.figure };

  const chart = createChart(drawWaterfall);
  const plot = chart.element;
  plot.classList.add("waterfall");
  plot.addEventListener("click", ({ clientX }) => {
    const columns = plot.querySelector(".columns");
    if (!columns) return;
    const { left, width } = columns.getBoundingClientRect();
    onSelect(clamp(Math.floor(((clientX - left) / width) * steps.length), 0, steps.length - 1));
  });

  const { mistakes = "mistake", opponent = "opponent" } = termNames(match);
  const opposed = match.review?.opponent !== undefined;
  const key = chartKey(
    { mistake: mistakes, opponent: opposed && opponent, luck: "luck" },
    "by move",
  );
  return {
    element: h("div", {}, plot, key),
    /** @param {number} selected a turn */
    select: (selected) => chart.show({ ...waterfall, selected }),
    destroy: chart.destroy,
  };
}

/** @param {Waterfall} waterfall @param {import("../../charts/chart.js").ChartSize} size */
function drawWaterfall({ steps, selected, par, score, figure = decimal }, { width, height, em }) {
  const [left, right] = [5 * em, Math.max(5 * em, width - 4.25 * em)];
  const column = (right - left) / steps.length;
  const wide = Math.min(0.36 * column, 1.85 * em);
  const middle = (/** @type {number} */ turn) => left + (turn + 0.5) * column;
  const [low, high] = extent([par, ...steps.flatMap(({ chosen, after }) => [chosen, after])]);
  const toY = scale(low < high ? [low, high] : [low - 1, low + 1], [height - 2.65 * em, 1.6 * em]);

  // A match may have thousands of moves, so all the bars of one colour are one path.
  /** @type {Record<string, string>} */
  const paths = { level: "", mistake: "", opponent: "", luck: "" };
  /** @param {string} tone @param {number} x @param {number} across @param {number} from @param {number} to */
  function bar(tone, x, across, from, to) {
    const tall = Math.max(1, Math.abs(toY(from) - toY(to)));
    paths[tone] += `M${x} ${toY(Math.max(from, to))}h${across}v${tall}h${-across}z`;
  }
  steps.forEach(({ before, chosen, after, tone }, turn) => {
    bar("level", middle(turn) - column / 2, column / 2, before, before);
    bar("level", middle(turn), column / 2, after, after);
    if (chosen !== before) bar(tone, middle(turn) - wide, wide, before, chosen);
    bar("luck", middle(turn), wide, chosen, after);
  });

  /** @param {string} name @param {number} value @param {number} edge @param {number} x */
  const end = (name, value, edge, x) =>
    svg(
      "g",
      { class: `end ${name}` },
      svg("circle", { cx: edge, cy: toY(value), r: 4 }),
      label(figure(value), x, toY(value) - 0.5 * em, "middle", "value"),
      label(name, x, toY(value) + 0.7 * em, "middle"),
    );
  const every = Math.ceil((2.4 * em) / column);
  return [
    svg("rect", { x: left, width: right - left, height, class: "columns" }),
    selected in steps &&
      svg("rect", { x: left + selected * column, width: column, height, class: "selected" }),
    svg("path", { d: `M${left} ${toY(par) + 0.5}H${right}`, class: "par-line" }),
    ...Object.entries(paths).map(([tone, d]) => svg("path", { d, class: tone })),
    ...[...steps.keys()]
      .filter((turn) => (turn + 1) % every === 0)
      .map((turn) => label(`${turn + 1}`, middle(turn), height - 0.95 * em, "middle")),
    end("par", par, left, left / 2),
    end("score", score, right, right + 2.3 * em),
  ];
}
