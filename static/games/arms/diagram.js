// An arm as a little chain: each state with its reward, left to right in the order of reaching them.

import { decimal, dollars, percent } from "../../core/format.js";
import { mix } from "../../core/motion.js";
import { DIMMED, disc, text } from "../../core/paint.js";
import { chipColour, colour } from "../../core/theme.js";
import { routeEdges, valueOfAmount } from "../../graph/layout.js";
import { paintEdgeLabels, paintEdges } from "../../graph/paint.js";
import { LETTERS } from "../letters.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Amount } from "../../graph/layout.js" */
/** @import { Box, Lane } from "./lanes.js" */

/** @typedef {{name: string, reward: number, next: Record<string, Amount>, caption?: string}} State */

/**
 * @param {Context} context
 * @param {Lane<number>} lane a place below 0 stands for all of `starts`
 * @param {State[]} states
 * @param {number[]} starts each heads a band of its own
 */
export function paintDiagram(context, lane, states, starts = [0]) {
  const { arm, box, before, place, progress, indices, lit } = lane;
  const { spots, unit, captioned } = arrange(states, starts, box, Boolean(indices || lit));
  const names = states.map(({ name }) => name);
  const bright = new Set(names.filter((name) => lit?.includes(`${LETTERS[arm]} ${name}`)));
  const points = new Map(states.map(({ name }, i) => [name, spots[i]]));
  const edges = states.flatMap(({ name, next }) =>
    Object.entries(next)
      .filter(([to]) => to !== name)
      .map(([to, probability]) => ({ from: name, to, probability })),
  );
  const small = unit * 0.68;
  const layout = { points, routes: routeEdges(edges, points, small), unit: small };
  for (const front of [false, true]) {
    const routes = layout.routes.filter(
      ({ edge }) => (bright.has(edge.from) && bright.has(edge.to)) === front,
    );
    context.globalAlpha = bright.size && !front ? DIMMED : 1;
    paintEdges(context, { ...layout, routes }, front ? colour("focus") : undefined);
    // The chances are what an arm is judged by, so they do not shrink with its states.
    paintEdgeLabels(context, { ...layout, routes, unit: Math.max(small, 0.95 * box.rem) });
  }

  const own = chipColour(LETTERS[arm]);
  for (const [i, state] of states.entries()) {
    const here = place < 0 ? starts.includes(i) : i === place && (progress > 0.8 || before === i);
    context.globalAlpha = 1;
    if (bright.has(state.name)) disc(context, spots[i], unit + 3, { stroke: colour("focus") });
    else if (bright.size) {
      disc(context, spots[i], unit, { fill: colour("surface") });
      context.globalAlpha = DIMMED;
    }
    const stroke = here ? own : colour("edge-strong");
    disc(context, spots[i], unit, { fill: here ? own : colour("surface"), stroke, width: 1.5 });
    const amount = dollars(state.reward);
    const size = unit * Math.min(0.85, 2.9 / amount.length);
    text(context, amount, spots[i], { size, ink: here ? "#fff" : colour("ink"), weight: 700 });

    const index = indices?.[arm][i];
    if (!captioned) continue;
    const away = spots[i].y < box.y + box.height / 2 - 1 ? -1 : 1;
    const at = { x: spots[i].x, y: spots[i].y + away * (unit + 0.62 * box.rem) };
    const words = index === undefined ? captionOf(state, box) : `index ${decimal(index)}`;
    const ink = colour(index === undefined ? "muted" : "best");
    text(context, words, at, {
      size: 0.76 * box.rem,
      ink,
      weight: index === undefined ? 500 : 700,
    });
  }
  context.globalAlpha = 1;
  if (progress < 1 && before >= 0) {
    const [from, to] = [spots[before], spots[place]];
    const at = { x: mix(from.x, to.x, progress), y: mix(from.y, to.y, progress) };
    disc(context, at, unit * (1.35 - 0.35 * progress), { stroke: own, width: unit * 0.2 });
  }
}

/** A loop is written, not drawn: lanes are low. @param {State} state @param {Box} box */
function captionOf({ name, next, caption }, { width, rem }) {
  const stays = Object.keys(next).length ? valueOfAmount(next[name] ?? 0) : 1;
  const roomy = width > 28 * rem;
  const loop = stays === 1 ? "for ever" : `${roomy ? "stays" : "↻"} ${percent(stays, 0)}`;
  return [caption ?? name, stays && loop].filter(Boolean).join(" · ");
}

/** @param {State[]} states @param {number[]} starts @param {Box} box @param {boolean} indexed */
function arrange(states, starts, { x, y, width, height, rem }, indexed) {
  const cells = new Map(starts.map((start, band) => [start, { band, depth: 0 }]));
  for (const [i, { band, depth }] of cells) {
    for (const [j, { name }] of states.entries()) {
      if (Object.hasOwn(states[i].next, name) && !cells.has(j)) {
        cells.set(j, { band, depth: depth + 1 });
      }
    }
  }
  const placed = states.map((_, i) => cells.get(i) ?? { band: 0, depth: 0 });
  const mates = placed.map(({ band, depth }) =>
    placed.filter((other) => other.band === band && other.depth === depth),
  );
  const rows = starts.length * Math.max(...mates.map((cell) => cell.length));
  const columns = Math.max(2, ...placed.map(({ depth }) => depth + 1));
  const captioned = indexed || height > (2.2 * rows + 2) * rem;
  const room = height - (captioned ? 2.5 : 0.6) * rem;
  const unit = Math.min(1.5 * rem, room / (2.15 * rows), width / (4.5 * columns));
  const reach = Math.min(room - 2 * unit, 5 * unit * (rows - 1));
  const spots = placed.map((cell, i) => {
    const count = starts.length * mates[i].length;
    const row = cell.band * mates[i].length + mates[i].indexOf(cell);
    const offset = count > 1 ? row / (count - 1) - 0.5 : 0;
    // States that share a column lean apart if an arrow joins them, to leave it room.
    const joined = states.filter((_, j) => mates[i].includes(placed[j]));
    const leans = joined.some((a) => joined.some((b) => a !== b && Object.hasOwn(a.next, b.name)));
    const column = cell.depth + 0.5 + (leans ? offset / 2 : 0);
    return { x: x + (column * width) / columns, y: y + height / 2 + offset * reach };
  });
  return { spots, unit, captioned };
}
