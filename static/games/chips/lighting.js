// Bringing forward the spots that some words are about, while the rest of the board is dimmed.

import { around, placeLabel } from "../../core/labels.js";
import { disc, fade, pill, pillSize } from "../../core/paint.js";
import { colour } from "../../core/theme.js";
import { labelSize, NAMED_UNIT, nameFits, paintEdges } from "../../graph/paint.js";
import { deadEnds, paintOverEdges, pointOf, radiusOf } from "../../graph/picture.js";
import { LETTERS } from "../letters.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Size } from "../../core/surface.js" */
/** @import { Look, VisibleLayout } from "../../graph/picture.js" */
/** @import { Lit } from "../types.js" */

/**
 * The graph, with the lit spots and the edges between them in front. The spot of a lit chip is lit.
 * @param {Context} context
 * @param {VisibleLayout} visible
 * @param {Size} size
 * @param {Look} look
 * @param {Lit} lit
 * @param {string[]} chips the spots that they are on
 */
export function paintLitBoard(context, visible, size, look, lit, chips) {
  const held = chips.filter((_, i) => lit.actions.includes(LETTERS[i]));
  const places = new Set([...lit.places, ...held]);
  const [pits, { unit }] = [deadEnds(visible), visible];
  const vertices = visible.vertices.filter(({ name }) => places.has(name));
  const routes = visible.routes.filter(({ edge }) => places.has(edge.from) && places.has(edge.to));
  const room = (/** @type {typeof vertices[0]} */ vertex) =>
    Math.max(radiusOf(vertex, unit), look.room?.(vertex, unit) ?? 0);

  paintEdges(context, visible);
  paintOverEdges(context, visible, size, look);
  fade(context, size);
  paintEdges(context, { ...visible, routes }, colour("focus"));
  for (const vertex of vertices) {
    const halo = { stroke: colour("focus"), width: 2.5 };
    disc(context, pointOf(visible, vertex.name), room(vertex) + 3, halo);
  }
  const taken = paintOverEdges(context, visible, size, { ...look, only: places });

  for (const vertex of vertices) {
    const { name, target } = vertex;
    const covered = pits.has(name) || chips.includes(name) || unit < NAMED_UNIT;
    const written = nameFits(vertex, unit) ? !covered : taken.length > 0;
    const namedByChip = held.includes(name) || chips[LETTERS.indexOf(name)] === name;
    if (target || written || namedByChip) continue;
    const style = { size: labelSize(unit), fill: colour("focus"), ink: colour("surface") };
    const others = [...visible.points.values()].map((point) => around(point, unit * 1.3, 4));
    const box = pillSize(context, name, style.size);
    const spot = placeLabel(
      pointOf(visible, name),
      room(vertex) + 5,
      box,
      [...taken, ...others],
      size,
    );
    taken.push({ ...spot, ...box, weight: 3 });
    pill(context, name, spot, style);
  }
}
