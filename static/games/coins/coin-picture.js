// Painting the coins to pick from, and the flips that they have made.

import { percent } from "../../core/format.js";
import { around, placeLabel } from "../../core/labels.js";
import { easeInOut, mix } from "../../core/motion.js";
import { DIMMED, disc, pill, pillSize, TURN, tagStyle, text } from "../../core/paint.js";
import { chipColour, colour } from "../../core/theme.js";
import { HELD, movesOf } from "./tree.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Point, Size } from "../../core/surface.js" */
/** @import { Frame, Side } from "../types.js" */
/** @import { Position, Scene, TreeNode } from "./tree.js" */

/** @typedef {Point & {radius: number}} Spot */
/** `cell` is the width that a spot has to itself. @typedef {Spot & {cell: number}} Place */
/** `slots` has two for each round, MAX's first. @typedef {{coins: Record<string, Place>, slots: Spot[]}} Layout */

const SPINS = 3;

/** @param {Scene} scene @param {Size} canvas @returns {Layout} */
export function layOut({ coins, rounds }, { width, height, rem }) {
  const letters = Object.keys(coins);
  const [top, room] = [rem * 1.5, height - rem * 3.4];
  const split = room * (rounds > 2 || letters.length < 3 ? 0.54 : 0.6);
  const box = { width: width - rem, left: rem / 2, caption: rem * 1.5 };
  // With no tree beside them, the coins grow with their frame.
  const largest = Math.max(rem * 3.6, width / 10);
  const picks = cells(letters.length, 1, { ...box, top, height: split }, largest);
  const pairs = cells(
    rounds,
    2,
    { ...box, top: top + split, height: room - split },
    largest * 0.78,
  );
  return {
    coins: Object.fromEntries(letters.map((letter, i) => [letter, picks[i]])),
    slots: pairs.flatMap((pair) =>
      [-1.15, 1.15].map((side) => ({ ...pair, x: pair.x + side * pair.radius })),
    ),
  };
}

/**
 * The middles of the grid that gives the largest coins, `abreast` to a cell, each with a caption.
 * @param {number} count
 * @param {number} abreast
 * @param {{left: number, top: number, width: number, height: number, caption: number}} box
 * @param {number} largest
 * @returns {Place[]}
 */
function cells(count, abreast, { left, top, width, height, caption }, largest) {
  const grids = Array.from({ length: count }, (_, i) => {
    const [columns, rows] = [count - i, Math.ceil(count / (count - i))];
    const fit = Math.min(width / columns / (2.6 * abreast), (height / rows - caption) / 2.2);
    return { columns, rows, radius: Math.max(6, Math.min(largest, fit)) };
  });
  const { columns, rows, radius } = grids.reduce((a, b) => (b.radius > a.radius ? b : a));
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = left + width / 2 + ((i % columns) - (inRow - 1) / 2) * (width / columns);
    return {
      x,
      y: top + (row + 0.5) * (height / rows) - caption * 0.4,
      radius,
      cell: width / columns,
    };
  });
}

/**
 * @param {Context} context
 * @param {Size} canvas
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {Frame<Position>} frame
 * @param {number} progress how many moves have been shown, with a fraction for the one in the air
 */
export function paintCoins(context, canvas, scene, layout, frame, progress) {
  const size = canvas.rem * 0.78;
  const moves = movesOf(frame);
  const position = moves[Math.floor(progress)]?.before ?? frame.position;

  for (const [coin, spot] of Object.entries(layout.coins)) {
    const lift = coin === frame.pending ? 1 : coin === frame.pointed ? 0.5 : 0;
    context.globalAlpha = !frame.lit || frame.lit.actions.includes(coin) ? 1 : DIMMED;
    paintChoice(context, coin, scene.coins[coin], spot, lift);
    const words = `${percent(scene.coins[coin])} ${spot.cell < size * 6.5 ? "H" : "heads"}`;
    text(context, words, below(spot, size), { size, ink: colour("ink"), weight: 550 });
  }
  context.globalAlpha = 1;
  // A lit place is a node of the tree. It shows as the slot of the pick that is made there.
  const [lit] = (frame.lit?.places ?? []).map((name) => scene.tree[name]);
  const picking = lit
    ? { ...position, round: lit.round, mover: /** @type {Side} */ (lit.kind) }
    : position;
  layout.slots.forEach((slot, i) => {
    const next = picking.mover && i === slotOf(picking);
    const [stroke, ink] = (next ? [lit ? "focus" : "ink", "ink"] : ["edge", "muted"]).map(colour);
    if (next && lit) disc(context, slot, slot.radius * 1.06, { stroke, width: 3 });
    disc(context, slot, slot.radius * 0.94, { stroke, width: 1.5, dash: [4, 4] });
    const small = Math.min(size, slot.radius * 0.85);
    text(context, i % 2 ? "MIN" : "MAX", below(slot, small), { size: small, ink });
  });
  const foot = { x: canvas.width / 2, y: canvas.height - size * 1.4 };
  text(context, lit ? litStatus(lit) : status(scene, position), foot, {
    size: size * 1.1,
    ink: colour("ink"),
  });
  paintTags(context, canvas, layout, frame);

  const { held } = frame.start;
  if (held && progress === 0) paintFace(context, held, null, layout.slots[slotOf(frame.start) - 1]);
  moves.forEach(({ action, outcome, before }, i) => {
    const t = Math.min(1, progress - i);
    if (t <= 0 && !(t === 0 && before.held)) return;
    const slot = layout.slots[slotOf(before)];
    // MIN's move shows the coin that MAX held, so it is not painted twice.
    if (outcome === HELD && progress >= i + 1 && moves[i + 1]) return;
    if (before.held) {
      const waiting = layout.slots[slotOf(before) - 1];
      paintToss(context, before.held, outcome[0], waiting, waiting, t);
    }
    const face = outcome === HELD ? null : outcome.slice(-1);
    paintToss(context, action, face, layout.coins[action], slot, t);
  });
}

/** @param {Position} position */
const slotOf = ({ round, mover }) => 2 * (round - 1) + (mover === "min" ? 1 : 0);

/** @param {Spot} spot @param {number} size */
const below = ({ x, y, radius }, size) => ({ x, y: y + radius * 1.12 + size * 0.85 });

/** @param {TreeNode} node */
const litStatus = ({ round, kind, odd }) =>
  `Round ${round} · ${kind.toUpperCase()} to pick · heads: ${odd ? "odd" : "even"}`;

/** @param {Scene} scene @param {Position} position */
function status({ rounds }, { mover, odd, round, held }) {
  const parity = odd ? "odd" : "even";
  if (round === 1 && mover === "min" && !held)
    return `MIN to pick, after ${odd ? "heads" : "tails"}`;
  if (mover) return `${mover.toUpperCase()} to pick${round > 1 ? ` · heads: ${parity}` : ""}`;
  const reason = rounds > 1 ? `Heads are ${parity}` : `The faces ${odd ? "differ" : "match"}`;
  return `${reason}: ${odd ? "MAX" : "MIN"} wins`;
}

/**
 * A coin to pick. Its rim is gold for its chance of heads, and silver for tails.
 * @param {Context} context
 * @param {string} coin
 * @param {number} heads
 * @param {Spot} spot
 * @param {number} lift
 */
function paintChoice(context, coin, heads, { x, y, radius }, lift) {
  const [at, r] = [{ x, y: y - radius * 0.08 * lift }, radius * (1 + 0.06 * lift)];
  disc(context, { x, y: y + radius * 0.07 }, r, { fill: "rgb(0 0 0 / 20%)" });
  disc(context, at, r, { fill: colour("tails-rim") });
  context.beginPath();
  context.moveTo(at.x, at.y);
  context.arc(at.x, at.y, r, -TURN / 4, TURN * (heads - 0.25));
  context.fillStyle = colour("heads-rim");
  context.fill();
  disc(context, at, r * 0.76, { fill: chipColour(coin), stroke: "#fff", width: r * 0.05 });
  text(context, coin, at, { size: r * 0.85, ink: "#fff", weight: 700 });
}

/**
 * A coin on its way to a slot. It spins only if it is to show a face.
 * @param {Context} context
 * @param {string} coin
 * @param {string | null} face
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} t
 */
function paintToss(context, coin, face, from, to, t) {
  const [way, height] = [easeInOut(t), face ? 4 * t * (1 - t) : 0];
  const radius = mix(from.radius, to.radius, way) * (1 + 0.3 * height);
  const tilt = face ? Math.cos(SPINS * TURN * (1 - t) ** 1.4) : 1;
  const otherFace = face === "H" ? "T" : "H";
  context.save();
  context.translate(mix(from.x, to.x, way), mix(from.y, to.y, way) - height * from.radius);
  context.scale(1, Math.max(0.06, Math.abs(tilt)));
  const up = t === 0 ? null : tilt < 0 ? otherFace : face;
  paintFace(context, coin, up, { x: 0, y: 0, radius });
  context.restore();
}

/** A coin that shows heads or tails, or neither yet. @param {Context} context @param {string} coin @param {string | null} face @param {Spot} spot */
function paintFace(context, coin, face, spot) {
  const { x, y, radius } = spot;
  const metal = face === "H" ? "heads" : "tails";
  const [fill, stroke] = (face ? [metal, `${metal}-rim`] : ["sunken", "edge"]).map(colour);
  disc(context, spot, radius, { fill: stroke });
  disc(context, spot, radius * 0.84, { fill });
  text(context, face ?? "?", spot, {
    size: radius,
    ink: colour(face ? "on-heat" : "ink"),
    weight: 700,
  });
  const corner = { x: x + radius * 0.68, y: y - radius * 0.68 };
  const mark = Math.max(6, radius * 0.34);
  disc(context, corner, mark, { fill: chipColour(coin) });
  text(context, coin, corner, { size: mark * 1.25, ink: "#fff", weight: 700 });
}

/** @param {Context} context @param {Size} canvas @param {Layout} layout @param {Frame<Position>} frame */
function paintTags(context, canvas, { coins, slots }, { tags }) {
  const size = canvas.rem * 0.72;
  const obstacles = [...Object.values(coins), ...slots].flatMap((spot) => [
    around(spot, spot.radius),
    { ...below(spot, size), width: size * 6, height: size * 1.2, weight: 4 },
  ]);
  for (const { action, text: words, tone } of tags) {
    const [spot, style] = [coins[action], tagStyle(tone)];
    disc(context, spot, spot.radius + 3, { stroke: style.fill, width: 2.5 });
    const at = placeLabel(spot, spot.radius + 6, pillSize(context, words, size), obstacles, canvas);
    pill(context, words, at, { size, ...style });
  }
}
