// The editor's tools: what a tap and a drag do. A page may add its own.

import { distance } from "../core/motion.js";
import { fromScreen, toScreen } from "./camera.js";
import { changeVertices } from "./edits.js";
import { edgeAt, vertexAt } from "./picking.js";
import { pointOf } from "./picture.js";

/** @import { Point } from "../core/surface.js" */
/** @import { GraphEditor } from "./editor.js" */
/** @import { Drag } from "../core/gestures.js" */
/** @import { Graph, Vertex } from "./layout.js" */

/**
 * @template {Graph} G
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} key
 * @property {string} icon an SVG path in a box of 20 by 20
 * @property {string} hint a sentence on how to use it
 * @property {boolean} [directed] for a tool that draws, whether it draws arrows
 * @property {(editor: GraphEditor<G>, vertex: G["vertices"][number]) => void} [onVertex] after a tap selects it
 * @property {(editor: GraphEditor<G>) => void} [onEdge] after a tap selects it
 * @property {(editor: GraphEditor<G>, at: Point) => void} [onSpace]
 * @property {(editor: GraphEditor<G>, vertex: G["vertices"][number], from: Point) => Drag | undefined} [drag]
 *   by default, a drag moves the vertex
 */

/** @type {Tool<any>} */
export const DRAW = {
  label: "Draw",
  key: "D",
  icon: "M7 15a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M18 5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M6.5 13.2l7-6.4",
  hint: "Tap to add a vertex. Drag from a vertex to draw an edge.",
  directed: false,
  onSpace: (editor, at) => editor.add(at),
  drag: (editor, { name }) =>
    dragLine(editor, name, (end, at) => (end ? editor.join(name, end.name) : editor.add(at, name))),
};

/** @type {Tool<any>} */
export const ARROW = {
  ...DRAW,
  label: "Arrow",
  key: "A",
  icon: "M3 17L16 4M8 4h8v8",
  hint: "Drag from a vertex to draw an arrow, then give it a chance.",
  directed: true,
};

/** @type {Tool<any>} */
export const MOVE = {
  label: "Move",
  key: "M",
  icon: "M10 2v16M2 10h16M7.5 4.5L10 2l2.5 2.5M7.5 15.5L10 18l2.5-2.5M4.5 7.5L2 10l2.5 2.5M15.5 7.5L18 10l-2.5 2.5",
  hint: "Drag a vertex to move it, or the background to pan.",
};

/** @type {Tool<any>} */
export const ERASE = {
  label: "Erase",
  key: "X",
  icon: "M8 17l-5-5 9-9 6 6-8 8zM7 8l6 6M8 17h9",
  hint: "Tap a vertex or an edge to delete it.",
  onVertex: (editor) => editor.removeSelection(),
  onEdge: (editor) => editor.removeSelection(),
};

/**
 * A drag that draws a line from a vertex. Going out and back ends it on that same vertex.
 * @template {Graph} G
 * @param {GraphEditor<G>} editor
 * @param {string} from
 * @param {(end: Vertex | undefined, at: Point) => void} finish
 * @returns {Drag}
 */
export function dragLine(editor, from, finish) {
  let left = false;
  return {
    move(point) {
      const { visible, camera } = editor;
      const over = vertexAt(visible, point);
      left ||= distance(point, pointOf(visible, from)) > visible.unit * 2 + 12;
      const to = toScreen(camera.view, over ?? editor.snap(fromScreen(camera.view, point)));
      editor.show({ from, to, over });
    },
    end(at) {
      editor.show({});
      if (!at) return;
      const end = vertexAt(editor.visible, at);
      if (left || (end && end.name !== from)) finish(end, at);
      else editor.select({ vertices: [from] });
    },
  };
}

/**
 * A drag that moves a vertex, and with it any others that are selected.
 * @template {Graph} G
 * @param {GraphEditor<G>} editor
 * @param {Vertex} vertex
 * @param {Point} from
 * @returns {Drag}
 */
function dragVertices(editor, vertex, from) {
  if (!editor.selection.vertices.includes(vertex.name)) editor.select({ vertices: [vertex.name] });
  const [{ graph }, { vertices }, gesture] = [editor, editor.selection, Symbol()];
  editor.show({});
  return {
    move(to) {
      const { scale } = editor.camera.view;
      const spot = editor.snap({
        x: vertex.x + (to.x - from.x) / scale,
        y: vertex.y + (to.y - from.y) / scale,
      });
      editor.history.commit(
        shifted(graph, vertices, spot.x - vertex.x, spot.y - vertex.y),
        gesture,
      );
    },
    end() {},
  };
}

/** @template {Graph} G @param {G} graph @param {string[]} names @param {number} across @param {number} down */
export const shifted = (graph, names, across, down) =>
  changeVertices(
    graph,
    names,
    ({ x, y }) => /** @type {Partial<G["vertices"][number]>} */ ({ x: x + across, y: y + down }),
  );

/** @template {Graph} G @param {GraphEditor<G>} editor @param {Point} from @returns {Drag} */
function dragBox(editor, from) {
  /** @param {number} a @param {number} b @param {number} value */
  const between = (a, b, value) => (value - a) * (value - b) <= 0;
  return {
    move(to) {
      const inside = [...editor.visible.points].filter(
        ([, { x, y }]) => between(from.x, to.x, x) && between(from.y, to.y, y),
      );
      editor.select({ vertices: inside.map(([name]) => name) });
      editor.show({ box: [from, to] });
    },
    end: () => editor.show({}),
  };
}

/**
 * What the pointer does with whichever tool is in hand.
 * @template {Graph} G
 * @param {GraphEditor<G>} editor
 * @param {() => Tool<G>} inHand
 * @returns {import("../core/gestures.js").Gestures}
 */
export function gesturesOf(editor, inHand) {
  return {
    hover(point) {
      const { from } = editor.sketch;
      const over = point
        ? (vertexAt(editor.visible, point) ?? edgeAt(editor.visible, point))
        : undefined;
      editor.surface.canvas.style.cursor = over
        ? "pointer"
        : inHand().onSpace
          ? "crosshair"
          : "grab";
      if (from !== undefined || over !== editor.sketch.over)
        editor.show({ from, to: point ?? undefined, over });
    },

    drag(from, { shiftKey }, held) {
      const vertex = vertexAt(editor.visible, from);
      if (!vertex) return shiftKey || held ? dragBox(editor, from) : undefined;
      const own = shiftKey || held ? undefined : inHand().drag?.(editor, vertex, from);
      return own ?? dragVertices(editor, vertex, from);
    },

    tap(at, { shiftKey }) {
      const [tool, { from }, { vertices }] = [inHand(), editor.sketch, editor.selection];
      const vertex = vertexAt(editor.visible, at);
      const edge = vertex ? undefined : edgeAt(editor.visible, at);
      editor.show({});
      if (from !== undefined) return vertex ? editor.join(from, vertex.name) : editor.add(at, from);
      if (vertex && shiftKey) {
        const others = vertices.filter((name) => name !== vertex.name);
        editor.select({
          vertices: others.length < vertices.length ? others : [...others, vertex.name],
        });
      } else if (vertex) {
        editor.select({ vertices: [vertex.name] });
        tool.onVertex?.(editor, vertex);
      } else if (edge) {
        editor.select({ edge: editor.graph.edges.indexOf(edge) });
        tool.onEdge?.(editor);
      } else {
        editor.select({});
        tool.onSpace?.(editor, at);
      }
    },
  };
}
