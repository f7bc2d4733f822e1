// Rotors, the touring chip and the random walkers, at any moment between their steps.

import { easeInOut, mix } from "../../core/motion.js";
import { chip, disc, TURN, text } from "../../core/paint.js";
import { chipColour, colour } from "../../core/theme.js";

/** @import { Point } from "../../core/surface.js" */
/** @import { Graph } from "../../graph/layout.js" */
/** @import { GraphPainter } from "../common/graph-figure.js" */

/** A walk's edges by number, and the vertices before, between and after them. @typedef {{edges: number[], vertices: string[]}} Walk */

/** @param {Graph} graph @param {string} start @param {number[]} edges @returns {Walk} */
export function walkAlong(graph, start, edges) {
  const vertices = [start];
  for (const number of edges) {
    const { from, to } = graph.edges[number];
    vertices.push(vertices.at(-1) === from ? to : from);
  }
  return { edges, vertices };
}

/** The course of an edge, away from one of its ends. @param {GraphPainter} painter @param {number} number @param {string} from */
function alongEdge({ graph, layout }, number, from) {
  const edge = graph.edges[number];
  const route = layout.routes.find((each) => each.edge === edge);
  return (/** @type {number} */ t) => route?.at(edge.from === from ? t : 1 - t) ?? { x: 0, y: 0 };
}

/** @param {GraphPainter} painter @param {Walk} walk @param {number} time */
function placeAt(painter, { edges, vertices }, time) {
  const step = Math.floor(time);
  if (step >= edges.length) return painter.at(vertices[edges.length]);
  return alongEdge(painter, edges[step], vertices[step])(easeInOut(time - step));
}

/** @param {Point} from @param {number} angle @param {number} reach */
const toward = ({ x, y }, angle, reach) => ({
  x: x + reach * Math.cos(angle),
  y: y + reach * Math.sin(angle),
});

/**
 * @param {GraphPainter} painter
 * @param {Record<string, number[]>} rotors
 * @param {Walk} walk
 * @param {number} time
 */
export function paintTour(painter, rotors, walk, time) {
  const { context, unit } = painter;
  painter.board();
  const step = Math.min(Math.floor(time), walk.edges.length);
  /** @type {Map<string, number>} */
  const turns = new Map();
  for (const name of walk.vertices.slice(0, step)) turns.set(name, (turns.get(name) ?? 0) + 1);
  for (const [name, edges] of Object.entries(rotors)) {
    const at = painter.at(name);
    const angles = edges.map((edge) => {
      const { x, y } = alongEdge(painter, edge, name)(0.5);
      return Math.atan2(y - at.y, x - at.x);
    });
    const next = (turns.get(name) ?? 0) % edges.length;
    const swing = angles[(next + 1) % edges.length] - angles[next];
    const turning = name === walk.vertices[step] ? easeInOut(time % 1) : 0;
    const shortest = Math.atan2(Math.sin(swing), Math.cos(swing));
    paintRotor(painter, at, angles[next] + shortest * turning);
    if (unit < 9 || edges.length === 1) continue;
    angles.forEach((angle, place) => {
      const spot = toward(at, angle + 0.42, unit * 2.05);
      const ink = colour(place === next ? "best" : "muted");
      text(context, `${place + 1}`, spot, { size: Math.max(11, unit * 0.78), ink });
    });
  }
  chip(context, "A", placeAt(painter, walk, time), Math.max(8, unit * 0.98));
}

/** A pointer on the rim of a vertex. @param {GraphPainter} painter @param {Point} at @param {number} angle */
function paintRotor({ context, unit }, at, angle) {
  disc(context, at, unit * 1.08, { stroke: colour("best"), width: unit * 0.2 });
  context.beginPath();
  for (const [turn, reach] of [
    [-0.55, 1.12],
    [0, 2.1],
    [0.55, 1.12],
  ]) {
    const { x, y } = toward(at, angle + turn, unit * reach);
    context.lineTo(x, y);
  }
  context.fillStyle = colour("best");
  context.fill();
}

/** Each walker keeps its own place in the crowd, on a sunflower's spiral. @param {GraphPainter} painter @param {Walk[]} walks @param {number} time */
export function paintWalkers(painter, walks, time) {
  const unit = Math.max(8, painter.unit);
  painter.board();
  walks.forEach((walk, i) => {
    const reach = unit * mix(0.25, 1.45, Math.sqrt(i / walks.length));
    const at = toward(placeAt(painter, walk, time), i * TURN * 0.382, reach);
    const style = { fill: chipColour("B"), stroke: colour("surface"), width: 1 };
    disc(painter.context, at, unit * 0.27, style);
  });
}
