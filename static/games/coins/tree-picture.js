// Painting one round of the tree, from its root on the left to its leaves on the right.

import { percent } from "../../core/format.js";
import { clamp } from "../../core/motion.js";
import { disc, font, pill, pillSize, text } from "../../core/paint.js";
import { chipColour, colour } from "../../core/theme.js";
import { chance, unfold } from "./tree.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Point, Size } from "../../core/surface.js" */
/** @import { PlacedNode, Scene, Values } from "./tree.js" */

/**
 * @typedef {object} TreeView
 * @property {string} root
 * @property {string | null} open
 * @property {string[]} played the branches taken from the root
 * @property {string | null} pointed the coin that may be taken next
 * @property {Values} values as many as are backed up
 * @property {string | null} current the node backed up last
 */

/** Each column's heading, and its share of the way across. @type {Record<string, [string, number][]>} */
const COLUMNS = {
  seen: [
    ["MAX", 0],
    ["flip", 0.15],
    ["MIN", 0.43],
    ["flip", 0.6],
    ["", 1],
  ],
  hidden: [
    ["MAX", 0],
    ["MIN", 0.27],
    ["both flip", 0.52],
    ["", 1],
  ],
};

/** @param {Context} context @param {Size} canvas @param {Scene} scene @param {TreeView} view */
export function paintTree(context, { width, height, rem }, scene, view) {
  const { top, rows } = unfold(scene.tree, view.root, view.open);
  const columns = COLUMNS[scene.min_sees_flip ? "seen" : "hidden"];
  const skipped = top.node.kind === "max" ? 0 : columns.findIndex(([name]) => name === "MIN");
  const headroom = rem * 1.9;
  const pitch = Math.min(rem * 2.4, (height - headroom - rem * 0.3) / rows);
  const size = clamp(Math.min(pitch * 0.62, width / 33), rem * 0.62, rem * 0.85);
  const lastRound = top.node.round === scene.rounds;
  const [left, right] = [size * 2.7, width - size * (lastRound ? 2.6 : 3.7)];
  const roomy = width > size * (lastRound ? 32 : 42);
  const above = (height + headroom - rem * 0.3 - rows * pitch) / 2;

  /** @param {number} share */
  const across = (share) => left + share * (right - left);
  /** @param {PlacedNode} place */
  const at = ({ route, row }) => ({
    x: across(columns[skipped + route.length][1]),
    y: above + row * pitch,
  });
  /** @param {PlacedNode} place @param {(string | null)[]} route */
  const isOn = (place, route) => place.route.every((name, i) => name === route[i]);

  /** @param {PlacedNode} place */
  function paintFrom(place) {
    for (const child of place.children) {
      const best = view.values.best[place.name]?.includes(child.via?.name ?? "");
      const played = isOn(child, view.played);
      const lit = played || isOn(child, [...view.played, view.pointed]);
      const [from, to] = [at(place), at(child)];
      const bend = child.leaf ? (roomy ? 0.62 : 0.4) : child.via?.chance ? 0.5 : 1;
      if (lit) curve(context, from, to, bend, colour("heads-rim"), size * 0.7, played ? 0.6 : 0.25);
      curve(context, from, to, bend, colour(best ? "best" : "edge"), best ? size * 0.24 : 1.5, 1);
    }
    for (const child of place.children) {
      paintBranchLabel(context, child, at(child), size, lastRound);
      paintFrom(child);
    }
    const marks = {
      played: isOn(place, view.played),
      current: place.name === view.current,
      // The last flips are close together, so a value above one could be taken for its neighbour's.
      beside: roomy && place.children.every(({ leaf }) => leaf),
    };
    const paint = place.leaf ? paintLeaf : paintNode;
    paint(context, place, at(place), size, view.values.value[place.name], marks);
  }

  for (const [heading, share] of columns) {
    const words = heading || (lastRound ? "winner" : "heads");
    text(context, words, { x: across(share), y: rem * 0.95 }, { size, ink: colour("muted") });
  }
  if (scene.rounds > 1) {
    const corner = { x: left, y: rem * 0.95 + size * 1.4 };
    const parity = top.node.odd ? "odd" : "even";
    const lines = [`round ${top.node.round}`, top.node.round > 1 ? parity : ""];
    lines.forEach((line, i) => {
      text(
        context,
        line,
        { ...corner, y: corner.y + i * size * 1.2 },
        { size, ink: colour("ink") },
      );
    });
  }
  paintFrom(top);
}

/**
 * A line that reaches its row after the share `bend` of its way, and then runs level.
 * @param {Context} context
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend
 * @param {string} ink
 * @param {number} width
 * @param {number} alpha
 */
function curve(context, from, to, bend, ink, width, alpha) {
  const level = from.x + (to.x - from.x) * bend;
  const middle = (from.x + level) / 2;
  context.save();
  Object.assign(context, { strokeStyle: ink, lineWidth: width, globalAlpha: alpha });
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.bezierCurveTo(middle, from.y, middle, to.y, level, to.y);
  context.lineTo(to.x, to.y);
  context.stroke();
  context.restore();
}

/**
 * The faces and their chance, or the coin that MAX holds.
 * @param {Context} context
 * @param {PlacedNode} place where the branch leads
 * @param {Point} to
 * @param {number} size
 * @param {boolean} lastRound
 */
function paintBranchLabel(context, { via, node, leaf }, to, size, lastRound) {
  if (!via || node.kind === "chance") return;
  if (!via.chance) return paintCoin(context, via.name, { x: to.x - size * 2.1, y: to.y }, size);
  const words = `${via.name} ${percent(via.chance)}`;
  context.font = font(size * 0.92, 500);
  const { width } = context.measureText(words);
  const x = to.x - size * (leaf ? (lastRound ? 2.3 : 3.5) : 1.2) - width / 2;
  context.fillStyle = colour("surface");
  context.fillRect(x - width / 2 - 2, to.y - size / 2, width + 4, size);
  text(context, words, { x, y: to.y }, { size: size * 0.92, ink: colour("muted"), weight: 500 });
}

/** @param {Context} context @param {string} coin @param {Point} at @param {number} size */
function paintCoin(context, coin, at, size) {
  disc(context, at, size * 0.75, { fill: chipColour(coin) });
  text(context, coin, at, { size: size * 0.9, ink: "#fff", weight: 700 });
}

/** @typedef {(context: Context, place: PlacedNode, at: Point, size: number, value: number | undefined, marks: {played: boolean, current: boolean, beside: boolean}) => void} Painter */

/** A triangle that points the way its player wants the value, or the coin that is flipped. @type {Painter} */
function paintNode(context, { node, via, children }, at, size, value, { played, current, beside }) {
  const { x, y } = at;
  if (current) disc(context, at, size * 1.3, { fill: colour("best-soft"), stroke: colour("best") });
  else if (played) disc(context, at, size * 1.15, { fill: colour("gold-soft") });
  if (node.kind === "chance") paintCoin(context, via?.name ?? "", at, size);
  else {
    const rise = node.kind === "max" ? size : -size;
    context.beginPath();
    context.moveTo(x, y - rise * 0.9);
    context.lineTo(x + size * 0.85, y + rise * 0.55);
    context.lineTo(x - size * 0.85, y + rise * 0.55);
    context.fillStyle = colour("ink");
    context.fill();
  }
  const folded = children.length === 0;
  if (folded) text(context, "…", { x: x + size * 1.7, y }, { size, ink: colour("muted") });
  if (value === undefined) return;
  const [fill, ink] = (current ? ["best", "surface"] : ["best-soft", "best"]).map(colour);
  const reach =
    size * (folded ? 2.6 : 0.9) + pillSize(context, chance(value), size * 0.9).width / 2;
  const spot = folded || beside ? { x: x + reach, y } : { x, y: y - size * 1.6 };
  pill(context, chance(value), spot, { size: size * 0.9, fill, ink });
}

/** Who has won, or the parity that the next round starts from. @type {Painter} */
function paintLeaf(context, { node }, at, size, value, { played }) {
  const [winner, parity] = node.odd ? ["MAX", "odd"] : ["MIN", "even"];
  const known = value === undefined ? "" : ` ${percent(value)}`;
  const tones = played ? ["heads", "on-heat"] : node.odd ? ["ink", "surface"] : ["sunken", "ink"];
  const [fill, ink] = tones.map(colour);
  pill(context, node.kind === "end" ? winner : parity + known, at, {
    size: size * 0.88,
    fill,
    ink,
  });
}
