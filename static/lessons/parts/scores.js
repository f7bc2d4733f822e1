// A class's scores against theory, and its costliest common mistake.

import { createChart, label, widest } from "../../charts/chart.js";
import { scale } from "../../charts/scales.js";
import { readouts } from "../../core/controls.js";
import { button, fill, h, svg } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { keyOf } from "../../matches/verdicts.js";
import { createPicture, groupTags } from "./picture.js";

/** @import { ChartSize } from "../../charts/chart.js" */
/** @import { GameUi } from "../../games/types.js" */
/** @import { Mistake, Scores, Step } from "../types.js" */

const REPLAY_MILLISECONDS = 900;
const MOVES_REPLAYED = 6;

/** @param {GameUi} ui */
export function createScores(ui) {
  const chart = createChart(drawScores);
  const figures = h("div");
  const legend = h(
    "p",
    { class: "legend" },
    h("span", { class: "class" }, "the class, ± one standard error"),
    h("span", { class: "theory" }, "perfect play"),
  );
  return {
    element: h("div", { class: "scores" }, legend, chart.element),
    figures,
    /** @param {Scores} scores */
    show(scores) {
      const { games, mean, stderr, par, mistakes } = scores;
      const figure = ui.figure ?? decimal;
      const error = stderr !== null && h("small", {}, ` ± ${figure(stderr)}`);
      fill(
        figures,
        readouts({
          [`class mean, ${games} played`]: h("span", {}, mean === null ? "–" : figure(mean), error),
          par: h("span", { class: "good" }, figure(par)),
          "mistakes a match": h("span", { class: "bad" }, games ? ui.amount(mistakes) : "–"),
        }),
      );
      const description = `The scores of ${games} matches, against those of perfect play.`;
      chart.show({ ...scores, description });
    },
    destroy: chart.destroy,
  };
}

/**
 * @param {GameUi} ui
 * @param {Step} step
 * @param {Mistake} mistake
 */
export function createMistake(ui, step, { students, times, moves }) {
  const picture = createPicture(ui, step, { compact: true });
  const start = step.questions[0].position;
  const last = moves.length - 1;
  const wrong = moves[last];
  const tags = groupTags(ui, wrong, `${students}`);
  let timer = 0;

  /** Up to the wrong move, then that move itself, then back to the moment of choice. @param {number} turn */
  function play(turn, fresh = 0) {
    clearTimeout(timer);
    const shown = turn > moves.length ? last : turn;
    const more = { fresh: turn > moves.length ? 0 : fresh, tags: shown >= last ? tags : [] };
    picture.show(start, moves.slice(0, shown), more);
    if (turn <= moves.length) timer = setTimeout(() => play(turn + 1, 1), REPLAY_MILLISECONDS);
  }
  play(Infinity);

  const made = `${counted(students, "student")} chose ${keyOf(ui, wrong.action)} here`;
  const price = `${ui.amount(wrong.verdict?.mistake ?? 0)} a time`;
  const element = h(
    "section",
    { class: "mistake", "aria-label": "The costliest common mistake" },
    h(
      "div",
      { class: "mistake-heading" },
      h("b", {}, "The costliest common mistake"),
      button("Replay", () => play(Math.max(0, last - MOVES_REPLAYED))),
    ),
    picture.element,
    h(
      "p",
      { class: "reason" },
      h("strong", { class: "bad" }, `${made}, at ${price}`),
      times > students ? `, ${times} times in all. ` : ". ",
      wrong.verdict?.why,
    ),
  );
  return {
    element,
    destroy() {
      clearTimeout(timer);
      picture.destroy();
    },
  };
}

/** Bars for the class, with the binomial error of each, and dots for theory. @param {Scores & {description: string}} scores @param {ChartSize} room */
function drawScores({ bars, games, width: binWidth, whole, tail }, { width, height, em }) {
  const shares = bars.map(({ count }) => count / (games || 1));
  const errors = shares.map((share) => Math.sqrt((share * (1 - share)) / (games || 1)));
  const most = Math.max(
    ...bars.map(({ theory }, i) => Math.max(theory ?? 0, shares[i] + errors[i])),
  );
  const floor = height - 2.7 * em;
  const toY = scale([0, most], [floor, 0.6 * em]);
  const slot = width / bars.length;
  const half = Math.min(0.38 * slot, 4 * em);
  const names = bars.map(({ from }, i) => {
    if (tail && i === bars.length - 1) return `${decimal(from, 1)}+`;
    return whole && binWidth > 1 ? `${from}–${from + binWidth - 1}` : decimal(from, 1);
  });
  const every = Math.ceil(((widest(names) + 0.2) * em) / slot);
  return [
    ...bars.flatMap(({ theory }, i) => {
      const [x, y] = [(i + 0.5) * slot, toY(shares[i])];
      const [low, high, cap] = [toY(shares[i] - errors[i]), toY(shares[i] + errors[i]), 0.3 * em];
      const whisker = `M${x - cap} ${high}h${2 * cap}M${x} ${high}V${low}M${x - cap} ${low}h${2 * cap}`;
      return [
        svg("rect", { x: x - half, y, width: 2 * half, height: floor - y, rx: 3, class: "bar" }),
        errors[i] > 0 && svg("path", { d: whisker, class: "whisker" }),
        theory !== null && svg("circle", { cx: x, cy: toY(theory), r: 0.36 * em, class: "dot" }),
        i % every === 0 && label(names[i], x, floor + 0.9 * em, "middle", "name"),
      ];
    }),
    svg("line", { x1: 0, x2: width, y1: floor, y2: floor, class: "axis" }),
    label("score of a match", width / 2, height - 0.5 * em, "middle"),
  ];
}
