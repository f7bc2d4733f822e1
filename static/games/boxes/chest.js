// One box: a painted chest with brass fittings, whose lid swings back as its prize rises.
// It is drawn 100 wide, with the middle of its foot at the origin.

import { clamp, easeOut, mix } from "../../core/motion.js";
import { circle, disc, star, TURN } from "../../core/paint.js";

/** @import { Context } from "../../core/paint.js" */

export const CHEST = { width: 100, shutHeight: 80, openHeight: 114 };
export const LOCK = { x: 0, y: -27, radius: 15 };
export const COIN_RADIUS = 28;

const RIM = -50;
const BRASS = ["#fbe9a6", "#e2b23c", "#a87712"];
const PEWTER = ["#f4f5f7", "#cdd1d8", "#8f96a3"];

/** Where the prize is, when the box is `open` from 0 to 1. @param {number} open */
export const coinAt = (open) => ({
  x: 0,
  y: mix(-22, -83, easeOut(clamp(1.6 * open - 0.6, 0, 1))),
});

/**
 * @param {Context} context
 * @param {{paint: string, open: number, best: boolean, empty: boolean}} look
 *   `open` runs from 0 to 1, and `best` is for the box with the prize in hand
 */
export function paintChest(context, { paint, open, best, empty }) {
  const swing = Math.cos(Math.PI * clamp(1.8 * open, 0, 1));
  if (best) paintGlow(context, open);
  if (swing < 0) paintLidInside(context, paint, -swing);
  if (open > 0.4 && !empty) paintCoin(context, coinAt(open), best ? BRASS : PEWTER);
  paintBody(context, paint);
  if (swing >= 0) paintLid(context, paint, swing);
  disc(context, { x: 0, y: LOCK.y + 1.5 }, LOCK.radius + 3, { fill: "rgb(0 0 0 / 30%)" });
  circle(context, LOCK, LOCK.radius + 3);
  fillWith(context, shades(context, LOCK.y - 18, LOCK.y + 18, BRASS));
  disc(context, LOCK, LOCK.radius, { fill: paint });
  disc(context, LOCK, LOCK.radius, { fill: "rgb(0 0 0 / 22%)" });
}

/** @param {Context} context @param {string} paint */
function paintBody(context, paint) {
  block(context, [-48, RIM, 96, 48], 3, paint);
  fillWith(context, shades(context, RIM, 0, ["#ffffff14", "#00000014", "#00000059"]));
  for (const y of [-35, -20]) {
    block(context, [-48, y, 96, 1], 0, "rgb(0 0 0 / 24%)");
    block(context, [-48, y + 1, 96, 0.8], 0, "rgb(255 255 255 / 13%)");
  }
  for (const x of [-38, 29]) paintStrap(context, x, RIM, 48, [-38, -26, -14]);
  block(context, [-50, -7, 100, 7], 2, shades(context, -7, 0, BRASS));
  block(context, [-50, RIM - 1, 100, 6], 2, shades(context, RIM - 1, RIM + 5, BRASS));
}

/** @param {Context} context @param {string} paint @param {number} shut from 0 to 1 */
function paintLid(context, paint, shut) {
  context.save();
  context.translate(0, RIM - 1);
  context.scale(1, Math.max(shut, 0.01));
  block(context, [-48, -29, 96, 29], [24, 24, 0, 0], paint);
  fillWith(context, shades(context, -29, 0, ["#ffffff59", "#ffffff14", "#00000033"]));
  context.save();
  context.clip();
  block(context, [-48, -17, 96, 1], 0, "rgb(0 0 0 / 20%)");
  for (const x of [-38, 29]) paintStrap(context, x, -29, 29, [-13]);
  context.restore();
  block(context, [-50, -6, 100, 5.5], 2, shades(context, -6, 0, BRASS));
  block(context, [-49, -0.7, 98, 1.2], 0, "rgb(40 20 0 / 70%)");
  block(context, [-6, -9, 12, 14], 3, shades(context, -9, 5, BRASS));
  context.restore();
}

/** @param {Context} context @param {string} paint @param {number} raised from 0 to 1 */
function paintLidInside(context, paint, raised) {
  const [tall, top] = [40 * raised, RIM - 5 - 40 * raised];
  block(context, [-46, top, 92, tall + 2], [12, 12, 0, 0], shades(context, top, RIM, BRASS));
  block(context, [-42, top + 4, 84, tall], [9, 9, 0, 0], paint);
  fillWith(context, shades(context, top, RIM, ["#00000059", "#000000b3"]));
  context.beginPath();
  for (const [x, y] of [
    [-45, -7],
    [45, -7],
    [50, 0],
    [-50, 0],
  ])
    context.lineTo(x, RIM + y);
  fillWith(context, "#1f1408");
}

/** @param {Context} context @param {number} x @param {number} y @param {number} height @param {number[]} rivets */
function paintStrap(context, x, y, height, rivets) {
  block(context, [x + 1, y, 9.5, height], 0, "rgb(0 0 0 / 22%)");
  block(context, [x, y, 9, height], 0, shades(context, y - 8, y + height + 8, BRASS));
  for (const at of rivets) disc(context, { x: x + 4.5, y: at }, 1.4, { fill: "#7a5408" });
}

/** @param {Context} context @param {{x: number, y: number}} at @param {string[]} metal */
function paintCoin(context, at, metal) {
  disc(context, { x: at.x, y: at.y + 2.5 }, COIN_RADIUS, { fill: metal[2] });
  circle(context, at, COIN_RADIUS);
  fillWith(context, shades(context, at.y - COIN_RADIUS, at.y + 3 * COIN_RADIUS, metal));
  disc(context, at, COIN_RADIUS - 2.6, { stroke: metal[2], width: 1, dash: [1, 1.5] });
}

/** @param {Context} context @param {number} open */
function paintGlow(context, open) {
  const [{ x, y }, reach] = [coinAt(1), 1 + 78 * easeOut(open)];
  const glow = context.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0.3, "rgb(255 205 70 / 75%)");
  glow.addColorStop(1, "rgb(255 205 70 / 0%)");
  context.beginPath();
  for (let ray = 0; ray < 14; ray++) {
    const angle = (TURN * (ray + open)) / 14;
    context.moveTo(x, y);
    context.arc(x, y, reach, angle, angle + TURN / 28);
  }
  fillWith(context, glow);
  for (const [dx, dy, size] of [
    [-44, -22, 4.5],
    [46, -19, 3.5],
    [33, -30, 2.5],
  ])
    star(context, { x: x + dx * open, y: y + dy * open }, size * open, "#f5b915");
}

/**
 * Fill a rounded rectangle, and leave it as the path.
 * @param {Context} context
 * @param {number[]} rect x, y, width and height
 * @param {number | number[]} radius
 * @param {string | CanvasGradient} fill
 */
export function block(context, [x, y, width, height], radius, fill) {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  fillWith(context, fill);
}

/** Colours from `top` down to `bottom`. @param {Context} context @param {number} top @param {number} bottom @param {string[]} colours */
export function shades(context, top, bottom, colours) {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  for (const [i, each] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), each);
  return gradient;
}

/** @param {Context} context @param {string | CanvasGradient} fill */
function fillWith(context, fill) {
  context.fillStyle = fill;
  context.fill();
}
