// Where a stroke may finish: a dot on each lie, with an area in proportion to its chance.

import { h } from "../../core/dom.js";
import { percent } from "../../core/format.js";
import { clamp } from "../../core/motion.js";
import { disc } from "../../core/paint.js";
import { chipColour } from "../../core/theme.js";
import { CUP } from "./layout.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { HoleCamera } from "./camera.js" */
/** @import { HoleLayout, Lie } from "./layout.js" */

/** The radius of a certainty. */
const CERTAIN_YARDS = 9;
const ORDER = [CUP, "green", "fairway", "rough", "sand", "trees", "water"];

/** @param {Context} context @param {HoleCamera} camera @param {Lie} lie @param {number} radius the ball's */
export function paintAim(context, camera, lie, radius) {
  context.beginPath();
  for (const { x, y } of [lie, lie.aim].map((place) => camera.toScreen(place)))
    context.lineTo(x, y);
  context.strokeStyle = "rgb(255 255 255 / 0.9)";
  context.lineWidth = 0.35 * radius;
  context.setLineDash([1.2 * radius, 1.2 * radius]);
  context.stroke();
  context.setLineDash([]);
}

/**
 * @param {Context} context @param {HoleCamera} camera @param {HoleLayout} layout
 * @param {string} letter @param {Record<string, number>} chances @param {number} radius the ball's
 */
export function paintCloud(context, camera, layout, letter, chances, radius) {
  const dots = { fill: chipColour(letter), stroke: "#fff", width: 0.22 * radius };
  const certain = clamp(CERTAIN_YARDS * camera.scale, 4 * radius, 8 * radius);
  context.globalAlpha = 0.75;
  for (const [name, chance] of Object.entries(chances).sort(([, a], [, b]) => b - a)) {
    if (name === CUP) continue;
    disc(context, camera.toScreen(layout.lie(name)), certain * Math.sqrt(chance), dots);
  }
  context.globalAlpha = 1;
}

/** The cloud in words: its chance of each terrain. @param {HoleLayout} layout @param {Record<string, number>} chances */
export function odds(layout, chances) {
  const totals = new Map(ORDER.map((place) => [place, 0]));
  for (const [name, chance] of Object.entries(chances)) {
    const place = name === CUP ? CUP : layout.lie(name).terrain;
    totals.set(place, (totals.get(place) ?? 0) + chance);
  }
  return [...totals]
    .filter(([, chance]) => chance >= 0.005)
    .map(([place, chance]) =>
      h("span", {}, `${place} `, h("b", {}, chance < 0.01 ? "<1%" : percent(chance, 0))),
    );
}
