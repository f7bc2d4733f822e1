// Score = par + mistakes + luck, by move: the expected score starts at par, each choice and each
// flip pushes it, and it ends on the score.

import { h } from "../../core/dom.js";
import { decimal, numeric } from "../../core/format.js";
import { clamp } from "../../core/motion.js";
import { disc, font, text } from "../../core/paint.js";
import { createStage } from "../../core/stage.js";
import { colour } from "../../core/theme.js";
import { termNames } from "../verdicts.js";

/** @import { GameUi, Match } from "../../games/types.js" */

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
  const levels = [match.par, ...steps.flatMap(({ chosen, after }) => [chosen, after])];
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  let selected = -1;
  let [left, column] = [0, 1];

  const plot = h("div", { class: "waterfall" });
  const stage = createStage(plot, (context, { width, height, rem }) => {
    const [top, bottom, right] = [rem * 1.2, height - rem * 2, width - rem * 3.2];
    left = rem * 3.8;
    column = (right - left) / steps.length;
    const y = (/** @type {number} */ value) =>
      high > low ? bottom - ((value - low) / (high - low)) * (bottom - top) : (top + bottom) / 2;
    /** @param {string} ink @param {number} x @param {number} wide @param {number} from @param {number} to */
    const bar = (ink, x, wide, from, to) => {
      context.fillStyle = colour(ink);
      const tall = Math.max(1, Math.abs(y(from) - y(to)));
      context.fillRect(x, Math.min(y(from), y(to)), wide, tall);
    };
    const size = rem * 0.75;

    if (selected >= 0 && selected < steps.length) {
      context.fillStyle = colour("sunken");
      context.fillRect(left + selected * column, 0, column, height);
    }
    for (let x = left; x < right; x += 8) bar("best", x, 4, match.par, match.par);
    const wide = Math.min(column * 0.36, rem * 1.4);
    const labelEvery = Math.ceil((rem * 1.8) / column);
    steps.forEach(({ before, chosen, after, tone }, turn) => {
      const [start, middle] = [left + turn * column, left + (turn + 0.5) * column];
      bar("edge-strong", start, column / 2, before, before);
      bar("edge-strong", middle, column / 2, after, after);
      if (chosen !== before) bar(tone, middle - wide, wide, before, chosen);
      bar("luck", middle, wide, chosen, after);
      if ((turn + 1) % labelEvery) return;
      text(
        context,
        `${turn + 1}`,
        { x: middle, y: height - rem * 0.7 },
        { size, ink: colour("muted") },
      );
    });
    context.font = font(size);
    for (const { name, value, x, edge, ink } of [
      { name: "par", value: match.par, x: left / 2, edge: left, ink: colour("best") },
      {
        name: "score",
        value: match.score,
        x: (right + width) / 2,
        edge: right,
        ink: colour("ink"),
      },
    ]) {
      disc(context, { x: edge, y: y(value) }, 4, { fill: ink });
      const figure = (ui.figure ?? decimal)(value);
      text(context, figure, { x, y: y(value) - size * 0.5 }, { size: size * 1.2, ink });
      text(context, name, { x, y: y(value) + size * 0.7 }, { size, ink, weight: 500 });
    }
    return false;
  });
  stage.describe(
    `The expected score, move by move, from par ${ui.amount(match.par)} to ${ui.amount(match.score)}.`,
  );
  stage.canvas.addEventListener("click", (event) => {
    onSelect(clamp(Math.floor((stage.locate(event).x - left) / column), 0, steps.length - 1));
  });

  const tones = ["mistake", ...(match.review?.opponent === undefined ? [] : ["opponent"]), "luck"];
  const { mistakes, opponent } = termNames(match);
  /** @type {Record<string, string | undefined>} */
  const names = { mistake: mistakes, opponent };
  const key = tones.map((tone) => h("span", { class: tone }, names[tone] ?? tone));
  return {
    element: h("div", {}, plot, h("p", { class: "waterfall-key" }, key, "by move")),
    /** @param {number} turn */
    select(turn) {
      selected = turn;
      stage.redraw();
    },
    destroy: stage.destroy,
  };
}
