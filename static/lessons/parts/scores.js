// A class's scores against theory, and its costliest common mistake.

import { createBarChart } from "../../charts/bars.js";
import { chartKey } from "../../charts/key.js";
import { createClock } from "../../core/clock.js";
import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { nameOf } from "../../matches/verdicts.js";
import { createPicture, groupTags } from "./picture.js";

/** @import { Bar } from "../../charts/bars.js" */
/** @import { GameUi } from "../../games/types.js" */
/** @import { Mistake, Scores, Step } from "../types.js" */

const REPLAY_MILLISECONDS = 900;
const MOVES_REPLAYED = 6;

/** @param {GameUi} ui */
export function createScores(ui) {
  const chart = createBarChart();
  const figures = h("div");
  const key = chartKey({ class: "the class, ± one standard error", theory: "perfect play" });
  return {
    element: h("div", { class: "scores" }, key, chart.element),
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
      const title = "score of a match";
      chart.show({ description, title, bars: barsOf(scores), named: true, thickest: 8 });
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
  const clock = createClock();

  /** Up to the wrong move, then that move itself, then back to the moment of choice. @param {number} from */
  function play(from) {
    let turn = from;
    clock.repeat(() => {
      const back = turn > moves.length;
      const shown = back ? last : turn;
      const more = { fresh: back || turn === from ? 0 : 1, tags: shown >= last ? tags : [] };
      picture.show(start, moves.slice(0, shown), more);
      turn += 1;
      return !back;
    }, REPLAY_MILLISECONDS);
  }
  play(Infinity);

  const made = `${counted(students, "student")} chose ${nameOf(ui, wrong.action)} here`;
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
      clock.stop();
      picture.destroy();
    },
  };
}

/**
 * Bars for the class, with the binomial error of each, and dots for theory.
 * @param {Scores} scores
 * @returns {Bar[]}
 */
function barsOf({ bars, games, width, whole, tail }) {
  return bars.map(({ count, from, theory }, i) => {
    const value = count / (games || 1);
    const range = whole && width > 1 ? `${from}–${from + width - 1}` : decimal(from, 1);
    return {
      label: tail && i === bars.length - 1 ? `${decimal(from, 1)}+` : range,
      value,
      margin: Math.sqrt((value * (1 - value)) / (games || 1)),
      expected: theory ?? undefined,
    };
  });
}
