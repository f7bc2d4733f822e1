// A graph as the editor shows it: all in view, and painted in one go.

import { boundsOf } from "./layout.js";
import { paintEdges } from "./paint.js";
import { paintOverEdges } from "./picture.js";

/** @import { Context } from "../core/paint.js" */
/** @import { Size } from "../core/surface.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { Graph } from "./layout.js" */
/** @import { Look, VisibleLayout } from "./picture.js" */

/** Pixels left free above and below a graph, for the notes and buttons that lie there. */
const BUTTON_ROOM = 80;
/** The most that a typical edge may take, in rem. */
const LONGEST_EDGE = 7;

/**
 * The view that shows all of a graph.
 * @param {Graph} graph
 * @param {number} spacing the length of a typical edge
 * @param {Size} size
 * @returns {Viewport}
 */
export function viewOfAll(graph, spacing, { width, height, rem }) {
  const { left, top, across, down } = boundsOf(graph.vertices);
  const margin = spacing * 1.4;
  const scale = Math.min(
    width / (across + margin),
    (height - BUTTON_ROOM) / (down + margin),
    Math.min(LONGEST_EDGE * rem, width / 4.5) / spacing,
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
