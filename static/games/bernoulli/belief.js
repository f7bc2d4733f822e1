// What is believed of an arm's chance: a Beta curve from 0 to 100%, beside its wins and losses.

import { decimal, percent } from "../../core/format.js";
import { clamp, mix } from "../../core/motion.js";
import { disc, text } from "../../core/paint.js";
import { chipColour, colour } from "../../core/theme.js";
import { LETTERS } from "../letters.js";

/** @import { Context } from "../../core/paint.js" */
/** @typedef {[a: number, b: number]} Belief */

const SAMPLES = 200;
/** A curve this many times as high as a flat one fills its lane. */
const FULL_HEIGHT = 3;

/** @param {Belief} belief */
export const meanOf = ([a, b]) => a / (a + b);

/** @param {Belief} belief */
export const recordOf = ([a, b]) => `${a - 1} won, ${b - 1} lost`;

/** @param {Context} context @param {import("../arms/lanes.js").Lane<Belief>} lane */
export function paintBelief(context, { arm, box, before, place, progress, indices }) {
  const { rem } = box;
  const [a, b] = [0, 1].map((i) => mix(before[i], place[i], progress));
  const [left, right] = [box.x + 1.3 * rem, box.x + box.width - 1.6 * rem];
  const [top, base] = [box.y + 1.7 * rem, box.y + box.height - 1.35 * rem];
  const own = chipColour(LETTERS[arm]);

  const heights = density(a, b);
  const stretch = (base - top) / Math.max(FULL_HEIGHT, ...heights);
  context.beginPath();
  context.moveTo(left, base);
  heights.forEach((height, i) => {
    context.lineTo(mix(left, right, i / SAMPLES), base - height * stretch);
  });
  context.lineTo(right, base);
  Object.assign(context, { fillStyle: own, strokeStyle: own, lineWidth: 2, lineJoin: "round" });
  context.stroke();
  context.globalAlpha = 0.25;
  context.fill();
  context.globalAlpha = 1;
  context.fillStyle = colour("edge-strong");
  context.fillRect(left, base, right - left, 1);

  const small = { size: 0.76 * rem, ink: colour("muted"), weight: 500 };
  const under = base + 0.75 * rem;
  const mean = meanOf([a, b]);
  for (const end of [0, 1].filter((each) => Math.abs(each - mean) * (right - left) > 4.5 * rem)) {
    text(context, percent(end), { x: mix(left, right, end), y: under }, small);
  }
  const at = { x: mix(left, right, mean), y: base };
  disc(context, at, 0.28 * rem, { fill: own, stroke: colour("surface"), width: 1.5 });
  const average = `${percent(meanOf(place), 0)} to win`;
  const middle = clamp(at.x, box.x + 2.3 * rem, box.x + box.width - 2.9 * rem);
  text(context, average, { x: middle, y: under }, { ...small, ink: colour("ink"), weight: 700 });
  context.textAlign = "right";
  context.fillText(recordOf(place), right + 0.8 * rem, box.y + 1.25 * rem);

  const index = indices?.[place.join()];
  if (index === undefined) return;
  const x = mix(left, right, index);
  context.fillStyle = colour("best");
  context.fillRect(x - 1, top, 2, base - top);
  context.textAlign = index > 0.75 ? "right" : "left";
  const [words, edge] = [`index ${decimal(index, 3)}`, x + (index > 0.75 ? -5 : 5)];
  // A long record's curve peaks just where the label goes.
  Object.assign(context, { strokeStyle: colour("surface"), lineWidth: 5 });
  context.strokeText(words, edge, top + 0.8 * rem);
  context.fillText(words, edge, top + 0.8 * rem);
}

/** The Beta density at even steps, through logarithms so that a long record cannot underflow. @param {number} a @param {number} b */
function density(a, b) {
  const logs = Array.from({ length: SAMPLES + 1 }, (_, i) => {
    const p = mix(1e-9, 1 - 1e-9, i / SAMPLES);
    return (a - 1) * Math.log(p) + (b - 1) * Math.log(1 - p);
  });
  const peak = Math.max(...logs);
  const heights = logs.map((log) => Math.exp(log - peak));
  const area = heights.reduce((sum, height) => sum + height) / SAMPLES;
  return heights.map((height) => height / area);
}
