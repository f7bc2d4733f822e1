// Bringing forward the spots that some words are about, while the rest of the board is dimmed.

import { around, placeLabel } from "../../core/labels.js";
import { disc, fade, pill, pillSize } from "../../core/paint.js";
import { colour } from "../../core/theme.js";
import { labelSize, NAMED_UNIT, nameFits, paintEdges, paintPit } from "../../graph/paint.js";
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
 * @returns the room that labels have taken
 */
export function paintLitBoard(context, visible, size, look, lit, chips) {
  const held = chips.filter((_, i) => lit.actions.includes(LETTERS[i]));
  const places = new Set([...lit.places, ...held]);
  const [pits, { unit }] = [deadEnds(visible), visible];

  /** @param {boolean} front */
  function paintPart(front) {
    const vertices = visible.vertices.filter(({ name }) => places.has(name) === front);
    const routes = visible.routes.filter(
      ({ edge }) => (places.has(edge.from) && places.has(edge.to)) === front,
    );
    const part = { ...visible, vertices, routes };
    const room = (/** @type {typeof vertices[0]} */ vertex) =>
      Math.max(radiusOf(vertex, unit), look.room?.(vertex, unit) ?? 0);
    paintEdges(context, part, front ? colour("focus") : undefined);
    for (const vertex of front ? vertices : []) {
      const halo = { stroke: colour("focus"), width: 2.5 };
      disc(context, pointOf(part, vertex.name), room(vertex) + 4, halo);
    }
    // A part has only some of the edges, so it cannot tell which spots are pits.
    const taken = paintOverEdges(context, part, size, { ...look, pits: false });
    for (const vertex of vertices) {
      const [{ name, target }, at] = [vertex, pointOf(part, vertex.name)];
      if (target) continue;
      if (pits.has(name)) paintPit(context, at, unit);
      const inside = nameFits(vertex, unit);
      const covered = pits.has(name) || chips.includes(name) || unit < NAMED_UNIT;
      const written = inside ? !covered : taken.length > 0;
      if (!front || written || held.includes(name)) continue;
      const style = { size: labelSize(unit), fill: colour("focus"), ink: colour("surface") };
      const others = [...visible.points.values()].map((point) => around(point, unit * 1.3, 4));
      const box = pillSize(context, name, style.size);
      const spot = placeLabel(at, room(vertex) + 5, box, [...taken, ...others], size);
      taken.push({ ...spot, ...box, weight: 3 });
      pill(context, name, spot, style);
    }
    return taken;
  }

  paintPart(false);
  fade(context, size);
  return paintPart(true);
}
