// Drawing without a pointer. Arrow keys go from vertex to vertex, and Enter uses the tool there.

import { announce } from "../core/site.js";
import { toScreen } from "./camera.js";
import { isArrow } from "./chances.js";
import { vertexNamed } from "./edits.js";
import { vertexToward } from "./picking.js";
import { shifted } from "./tools.js";

/** @import { Point } from "../core/surface.js" */
/** @import { GraphEditor } from "./editor.js" */
/** @import { Edge, Graph } from "./layout.js" */
/** @import { Tool } from "./tools.js" */

/** @type {Record<string, Point>} */
export const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const KEYS = [
  ["Arrow keys", "go from vertex to vertex"],
  ["Shift + arrow keys", "move what is selected"],
  ["N", "add a vertex; with Shift, joined to the selected one"],
  ["Enter", "use the tool; to draw, press it at each end"],
  ["E", "go through a vertex’s edges"],
  ["Esc", "select nothing"],
  ["Shift + drag", "move a vertex, or select with a box (by touch: hold, then drag)"],
];

/** @param {Edge} edge */
export function edgeTitle(edge) {
  if (edge.from === edge.to) return `Loop at ${edge.from}`;
  return isArrow(edge)
    ? `Arrow from ${edge.from} to ${edge.to}`
    : `Edge between ${edge.from} and ${edge.to}`;
}

/** Begin an edge at the selected vertex; the next one chosen ends it. @template {Graph} G @param {GraphEditor<G>} editor */
export function beginJoin(editor) {
  editor.show({ from: editor.vertex?.name });
  editor.surface.canvas.focus({ preventScroll: true });
  announce("Choose the other end, with a tap or with the arrow keys and Enter.");
}

/**
 * What a key does while the canvas has the focus.
 * @template {Graph} G
 * @param {GraphEditor<G>} editor
 * @param {() => Tool<G>} inHand
 * @returns {(event: KeyboardEvent) => (() => unknown) | undefined}
 */
export function canvasKeys(editor, inHand) {
  /** The vertex last selected, which an edge's selection returns to. */
  let base = "";
  editor.subscribe(() => {
    base = editor.vertex?.name ?? base;
  });

  /** @param {Point} direction */
  function go(direction) {
    const { graph, vertex } = editor;
    const next = vertex
      ? vertexToward(graph, vertex, direction)
      : (vertexNamed(graph, base) ?? graph.vertices[0]);
    if (!next) return;
    editor.visit(next);
    const { from } = editor.sketch;
    editor.show({ from, to: toScreen(editor.camera.view, next), over: next });
    const labels = (editor.look.labels?.(next) ?? []).map((label) => (label ? label.words : ""));
    announce(
      [`Vertex ${next.name}`, next.target && "target", ...labels].filter(Boolean).join(", "),
    );
  }

  /** @param {Point} direction */
  function nudge({ x, y }) {
    const [{ vertices }, step] = [editor.selection, editor.spacing / 4];
    if (!vertices.length) return editor.camera.pan(-60 * x, -60 * y);
    editor.history.commit(shifted(editor.graph, vertices, x * step, y * step), `nudge ${vertices}`);
    if (editor.vertex) editor.camera.reveal(editor.vertex, editor.size);
  }

  function use() {
    const [tool, { vertex }, { from }] = [inHand(), editor, editor.sketch];
    if (!vertex) return editor.edge && tool.onEdge?.(editor);
    if (from !== undefined) {
      editor.show({});
      editor.join(from, vertex.name);
      editor.select({ vertices: [vertex.name] });
    } else if (tool.directed === undefined) tool.onVertex?.(editor, vertex);
    else beginJoin(editor);
  }

  function nextEdge() {
    const { edges } = editor.graph;
    const own = edges.flatMap(({ from, to }, i) => (from === base || to === base ? [i] : []));
    if (!own.length) return;
    const edge = own[(own.indexOf(editor.selection.edge ?? -1) + 1) % own.length];
    editor.select({ edge });
    announce(edgeTitle(edges[edge]));
  }

  function letGo() {
    if (editor.sketch.from === undefined) editor.select({});
    editor.show({});
  }

  return ({ key, shiftKey }) => {
    const direction = DIRECTIONS[key];
    if (direction) return () => (shiftKey ? nudge(direction) : go(direction));
    if (key.toUpperCase() === "N" && shiftKey)
      return () => editor.add(undefined, editor.vertex?.name);
    return { Enter: use, " ": use, e: nextEdge, E: nextEdge, Escape: letGo }[key];
  };
}
