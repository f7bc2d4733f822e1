// What the editor paints besides the graph: its grid, the selection, and a gesture under way.

import { disc } from "../core/paint.js";
import { colour } from "../core/theme.js";
import { edgeWidth, strokeRoute } from "./paint.js";
import { pointOf, radiusOf } from "./picture.js";

/** @import { Context } from "../core/paint.js" */
/** @import { Size } from "../core/surface.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { Selection, Sketch } from "./editor.js" */
/** @import { Edge } from "./layout.js" */
/** @import { Look, VisibleLayout } from "./picture.js" */

/** @param {Context} context @param {Viewport} view @param {number} spacing @param {Size} size */
export function paintGrid(context, view, spacing, { width, height }) {
  const step = (2 ** Math.round(Math.log2(spacing)) * view.scale) / 2;
  if (step < 20) return;
  context.fillStyle = colour("line");
  for (let x = view.x % step; x < width; x += step) {
    for (let y = view.y % step; y < height; y += step) context.fillRect(x - 1, y - 1, 2, 2);
  }
}

/**
 * @param {Context} context
 * @param {VisibleLayout} visible
 * @param {{selection: Selection, edge: Edge | undefined, sketch: Sketch, look: Look}} editor
 */
export function paintMarks(context, visible, { selection, edge, sketch, look }) {
  const [ink, { unit }, chosen] = [colour("focus"), visible, new Set(selection.vertices)];
  for (const route of visible.routes) {
    if (route.edge !== edge && route.edge !== sketch.over) continue;
    context.globalAlpha = route.edge === edge ? 0.35 : 0.15;
    const [from, to] = route.edge.from === route.edge.to ? [0.1, 0.9] : [0.2, 0.8];
    strokeRoute(context, route, { ink, width: edgeWidth(route.edge, unit) + 9, from, to });
  }
  for (const vertex of visible.vertices) {
    const selected = chosen.has(vertex.name) || vertex.name === sketch.from;
    if (!selected && vertex !== sketch.over) continue;
    context.globalAlpha = selected ? 1 : 0.4;
    const radius = Math.max(radiusOf(vertex, unit), look.room?.(vertex, unit) ?? 0) + 4;
    disc(context, pointOf(visible, vertex.name), radius, { stroke: ink, width: 2.5 });
  }
  context.globalAlpha = 1;
  context.strokeStyle = ink;
  context.lineWidth = 2;
  if (sketch.from !== undefined && sketch.to) {
    const start = pointOf(visible, sketch.from);
    context.setLineDash([6, 6]);
    context.beginPath();
    context.moveTo(start.x, start.y);
    context.lineTo(sketch.to.x, sketch.to.y);
    context.stroke();
    context.setLineDash([]);
    if (!sketch.over) disc(context, sketch.to, unit, { fill: colour("surface"), stroke: ink });
  }
  if (sketch.box) {
    const [a, b] = sketch.box;
    context.strokeRect(a.x, a.y, b.x - a.x, b.y - a.y);
  }
}
