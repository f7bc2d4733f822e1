// A graph as the editor shows it: all in view, and painted in one go on a page or into a file.

import { h } from "../core/dom.js";
import { colour } from "../core/theme.js";
import { boundsOf } from "./layout.js";
import { paintEdges } from "./paint.js";
import { paintOverEdges, visibleLayout } from "./picture.js";

/** @import { Context } from "../core/paint.js" */
/** @import { Size } from "../core/surface.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { Graph } from "./layout.js" */
/** @import { Look, VisibleLayout } from "./picture.js" */

/** Pixels left free above and below a graph, for the notes and buttons that lie there. */
const BUTTON_ROOM = 80;

/**
 * The view that shows all of a graph.
 * @param {Graph} graph
 * @param {number} spacing the length of a typical edge
 * @param {Size} size
 * @param {number} [longest] the most that such an edge may take, in rem
 * @returns {Viewport}
 */
export function viewOfAll(graph, spacing, { width, height, rem }, longest = 7) {
  const { left, top, across, down } = boundsOf(graph.vertices);
  const margin = spacing * 1.4;
  const scale = Math.min(
    width / (across + margin),
    (height - BUTTON_ROOM) / (down + margin),
    Math.min(longest * rem, width / 4.5) / spacing,
  );
  return {
    x: width / 2 - (left + across / 2) * scale,
    y: height / 2 - (top + down / 2) * scale,
    scale,
  };
}

/** @param {Context} context @param {VisibleLayout} visible @param {Size} size @param {Look} look */
export function paintPicture(context, visible, size, look) {
  paintEdges(context, visible);
  paintOverEdges(context, visible, size, look);
}

/**
 * The whole graph as a PNG file, sized for a slide.
 * @param {Graph} graph
 * @param {number} spacing
 * @param {Look} look
 * @returns {Promise<Blob>}
 */
export function snapshot(graph, spacing, look) {
  const size = { width: 1280, height: 720, rem: 32 };
  const canvas = h("canvas", { width: 2 * size.width, height: 2 * size.height });
  const context = /** @type {Context} */ (canvas.getContext("2d"));
  context.scale(2, 2);
  context.fillStyle = colour("surface");
  context.fillRect(0, 0, size.width, size.height);
  paintPicture(
    context,
    visibleLayout(graph, spacing, viewOfAll(graph, spacing, size, 10), size),
    size,
    look,
  );
  return new Promise((resolve) => canvas.toBlob((file) => file && resolve(file)));
}
