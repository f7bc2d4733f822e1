// Each chip's pre-flipped path as a row of bars, one a vertex, under the staircase of its prize.

import { h } from "../../core/dom.js";
import { dollars, number, numeric } from "../../core/format.js";
import { chip, pill, star, text } from "../../core/paint.js";
import { createSurface } from "../../core/surface.js";
import { chipColour, colour } from "../../core/theme.js";
import { LETTERS } from "../../games/letters.js";
import { pointAtActions } from "../../games/pointing.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { Context } from "../../core/paint.js" */
/** @typedef {{path: string[], grades: Figure[], prizes: Figure[]}} Lane */
/** How far each chip has gone for the player and, once that is shown, for Gittins. @typedef {{lanes: Lane[], yours: number[], gittins?: number[]}} Layout */
/** @typedef {{left: number, right: number, top: number, floor: number, column: number, rem: number, ceiling: number}} Box */

/** @param {Lane} lane */
export const fatedPrize = ({ prizes }) => prizes[prizes.length - 1];

/** @param {(letter: string, event?: MouseEvent) => void} onAction */
export function createLanes(onAction) {
  const element = h("div", { class: "figure" });
  /** @type {Layout} */
  let shown = { lanes: [], yours: [] };
  const surface = createSurface(element, (context, { width, height, rem }) => {
    const { lanes, yours, gittins } = shown;
    const band = height / lanes.length;
    const size = Math.min(rem, band / 6, width / 28);
    const [left, right] = [size, width - 7.5 * size];
    const longest = Math.max(...lanes.map(({ path }) => path.length));
    const column = Math.min((right - left) / longest, 6 * size);
    const ceiling = Math.max(
      ...lanes.flatMap(({ grades }) => grades.map(numeric)).filter(Number.isFinite),
    );
    lanes.forEach((lane, i) => {
      const [top, floor] = [i * band + 1.4 * size, (i + 1) * band - 2.4 * size];
      const box = { left, right, top, floor, column, rem: size, ceiling };
      paintLane(context, box, lane, LETTERS[i], yours[i], gittins?.[i]);
    });
    return false;
  });
  /** @param {{y: number}} point */
  const laneAt = ({ y }) => LETTERS[Math.floor((y / element.clientHeight) * shown.lanes.length)];
  pointAtActions(surface, laneAt, { onAction });
  return {
    element,
    destroy: surface.destroy,
    /** @param {Layout} layout */
    show(layout) {
      shown = layout;
      element.style.setProperty("--lanes", `${layout.lanes.length}`);
      const fates = layout.lanes.map(
        (lane, i) =>
          `${LETTERS[i]} has taken ${layout.yours[i]} of ${lane.path.length - 1} steps toward ${dollars(fatedPrize(lane))}`,
      );
      surface.describe(`The paths: ${fates.join("; ")}.`);
      surface.redraw();
    },
  };
}

/**
 * @param {Context} context
 * @param {Box} box
 * @param {Lane} lane
 * @param {string} letter
 * @param {number} taken
 * @param {number} [byGittins]
 */
function paintLane(context, box, lane, letter, taken, byGittins) {
  const { left, right, top, floor, column, rem, ceiling } = box;
  const toY = (/** @type {Figure} */ value) =>
    floor - (floor - top) * Math.min(1.1, numeric(value) / ceiling);
  const middle = (/** @type {number} */ step) => left + (step + 0.5) * column;
  const last = lane.path.length - 1;
  const trapped = fatedPrize(lane) === "inf";

  lane.grades.forEach((grade, step) => {
    context.globalAlpha = step <= taken ? 0.9 : 0.3;
    context.fillStyle = chipColour(letter);
    context.fillRect(middle(step) - 0.42 * column, toY(grade), 0.84 * column, floor - toY(grade));
    context.globalAlpha = 1;
    const words = number(grade);
    if (grade && column > 0.55 * rem * words.length + 4) {
      const inside = floor - toY(grade) > 1.05 * rem;
      const at = { x: middle(step), y: toY(grade) + (inside ? 0.6 : -0.65) * rem };
      const ink = inside && step <= taken ? "#fff" : colour("ink");
      text(context, words, at, { size: 0.8 * rem, ink });
    }
  });
  context.fillStyle = colour("edge");
  context.fillRect(left, floor, (last + 1) * column, 2);

  context.beginPath();
  lane.prizes.forEach((prize, step) => {
    context.lineTo(left + step * column, toY(prize));
    context.lineTo(step < last ? left + (step + 1) * column : right + 2 * rem, toY(prize));
  });
  context.strokeStyle = colour("gold");
  context.lineWidth = 0.2 * rem;
  context.lineJoin = "round";
  context.stroke();
  const fate = trapped ? "trapped" : dollars(fatedPrize(lane));
  const end = { x: right + 3.7 * rem, y: toY(fatedPrize(lane)) };
  pill(context, fate, end, { size: 1.3 * rem, fill: colour("gold-soft"), ink: colour("ink") });
  const caption = { x: end.x, y: end.y + 1.8 * rem };
  text(context, "fated prize", caption, { size: 0.85 * rem, ink: colour("muted"), weight: 450 });

  if (!trapped) star(context, { x: middle(last), y: floor - 0.9 * rem }, 0.9 * rem, colour("gold"));
  if (byGittins !== undefined) {
    context.fillStyle = colour("best");
    context.fillRect(left, floor, byGittins * column, 0.45 * rem);
  }
  chip(context, letter, { x: middle(Math.min(taken, last)), y: floor + 1.15 * rem }, rem);
}
