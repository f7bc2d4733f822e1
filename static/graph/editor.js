// A graph editor on a canvas: the graph being edited, what is selected, and the edits on offer.
// `mountGraphEditor` in mount.js puts it on a page with its tools and keys.

import { decimal } from "../core/format.js";
import { announce, notify } from "../core/site.js";
import { createSurface } from "../core/surface.js";
import { createBackdrop } from "./backdrop.js";
import { Camera, fromScreen } from "./camera.js";
import {
  addVertex,
  findEdge,
  freeName,
  join,
  removeEdges,
  removeVertices,
  vertexNamed,
} from "./edits.js";
import { typicalSpacing } from "./layout.js";
import { paintGrid, paintMarks } from "./marks.js";
import { freeSpot } from "./picking.js";
import { crowdOf, visibleLayout } from "./picture.js";
import { paintPicture, viewOfAll } from "./whole-picture.js";

/** @import { Point, Size } from "../core/surface.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { History } from "../core/history.js" */
/** @import { Edge, Graph, Vertex } from "./layout.js" */
/** @import { Look, VisibleLayout } from "./picture.js" */

/** Some vertices by name, or one edge by its place in `edges`. @typedef {{vertices: string[], edge?: number}} Selection */

/**
 * What a gesture under way shows.
 * @typedef {object} Sketch
 * @property {string} [from] the vertex that a line is being drawn from
 * @property {Point} [to] where on the screen that line ends
 * @property {Vertex | Edge} [over] what the pointer is on
 * @property {[Point, Point]} [box] the corners of a box that selects
 */

const MAX_VERTICES = 2000;
/** Vertices settle on this many points to the length of an edge. */
const GRID = 4;

/** @template {Graph} G */
export class GraphEditor {
  /** @type {Selection} */
  selection = { vertices: [] };
  /** @type {Sketch} */
  sketch = {};
  /** @type {Look} */
  look = {};
  /** Whether new edges are arrows. */
  directed = false;
  maxVertices = MAX_VERTICES;
  /** The length of a typical edge when the graph was last fitted. Sizes follow it. */
  spacing = 1;
  /** @type {Size} */
  size = { width: 0, height: 0, rem: 16 };

  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {{graph: G, view: Viewport, size: Size, visible: VisibleLayout} | undefined} */
  #seen;
  /** For a graph that `replace` put in, the one before it. @type {WeakMap<G, G>} */
  #replaced = new WeakMap();
  #unsubscribe;

  /**
   * @param {HTMLElement} host an element that CSS gives a size and a position
   * @param {History<G>} history
   */
  constructor(host, history) {
    this.history = history;
    const backdrop = createBackdrop(() => this.surface.redraw());
    let visible = /** @type {VisibleLayout | undefined} */ (undefined);
    this.surface = createSurface(host, (context, size) => {
      const resized = size.width !== this.size.width;
      this.size = size;
      if (resized) this.fit();
      const { view } = this.camera;
      paintGrid(context, view, this.spacing, size);
      backdrop(context, size, view, [this.graph, this.look], (layer) => {
        visible = this.visible;
        paintPicture(layer, visible, size, this.look);
        return crowdOf(visible);
      });
      if (visible && visible === this.#seen?.visible && view === this.#seen.view)
        paintMarks(context, visible, this);
      return false;
    });
    this.camera = new Camera(this.surface.redraw);
    let [before, opened] = [history.value, history.opened];
    this.#unsubscribe = history.subscribe((graph) => {
      const replaced = this.#replaced.get(graph) === before || this.#replaced.get(before) === graph;
      if (replaced || history.opened !== opened) {
        this.selection = { vertices: [] };
        this.fit();
      }
      [before, opened] = [graph, history.opened];
      const names = new Set(graph.vertices.map(({ name }) => name));
      const { vertices, edge } = this.selection;
      if (!names.has(this.sketch.from ?? "")) this.sketch = {};
      this.select({
        vertices: vertices.filter((name) => names.has(name)),
        edge: graph.edges[edge ?? -1] ? edge : undefined,
      });
    });
  }

  get graph() {
    return this.history.value;
  }

  /** The graph as it lies on the screen. */
  get visible() {
    const [{ graph, size }, { view }] = [this, this.camera];
    if (this.#seen?.graph !== graph || this.#seen.view !== view || this.#seen.size !== size) {
      this.#seen = { graph, view, size, visible: visibleLayout(graph, this.spacing, view, size) };
    }
    return this.#seen.visible;
  }

  /** The selected vertex, if there is just one. */
  get vertex() {
    const { vertices } = this.selection;
    return vertices.length === 1 ? vertexNamed(this.graph, vertices[0]) : undefined;
  }

  /** @returns {Edge | undefined} */
  get edge() {
    return this.graph.edges[this.selection.edge ?? -1];
  }

  /**
   * Call `listener` now, and whenever the graph or the selection changes.
   * @param {() => void} listener
   * @returns {() => void} its teardown
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener();
    return () => this.#listeners.delete(listener);
  }

  /** @param {Partial<Selection>} selection */
  select({ vertices = [], edge }) {
    this.selection = { vertices, edge };
    this.surface.redraw();
    for (const listener of this.#listeners) listener();
  }

  /** Select a vertex and bring it into view. @param {Vertex} vertex */
  visit(vertex) {
    this.select({ vertices: [vertex.name] });
    this.camera.reveal(vertex, this.size);
  }

  /** @param {Sketch} sketch */
  show(sketch) {
    this.sketch = sketch;
    this.surface.redraw();
  }

  /** Paint the graph with a page's own marks. @param {Look} look */
  dress(look) {
    this.look = look;
    this.surface.redraw();
  }

  /** Show the whole graph. */
  fit() {
    this.spacing = typicalSpacing(this.graph);
    if (!this.size.width) return;
    const view = viewOfAll(this.graph, this.spacing, this.size);
    this.camera.limits = [view.scale / 4, (20 * this.size.rem) / this.spacing];
    this.camera.show(view);
  }

  /** Put another graph in place of this one. That can be undone. @param {G} graph */
  replace(graph) {
    this.#replaced.set(graph, this.graph);
    this.history.commit(graph);
  }

  /** The grid point nearest to a point of the drawing. @param {Point} point @returns {Point} */
  snap({ x, y }) {
    const step = 2 ** Math.round(Math.log2(this.spacing)) / GRID;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
  }

  /**
   * Add a vertex and select it.
   * @param {Point} [at] on the screen; by default, beside the selected vertex or in the middle
   * @param {string} [from] a vertex to join to it
   */
  add(at, from) {
    if (this.graph.vertices.length >= this.maxVertices) {
      return notify(`The limit is ${decimal(this.maxVertices)} vertices.`);
    }
    const { size, spacing, graph } = this;
    const point = this.snap(
      fromScreen(this.camera.view, at ?? { x: size.width / 2, y: size.height / 2 }),
    );
    const spot = at ? point : freeSpot(graph, this.vertex ?? point, spacing);
    const name = freeName(graph);
    const added = addVertex(graph, name, spot);
    this.history.commit(from === undefined ? added : join(added, from, name, this.directed));
    this.select({ vertices: [name] });
    if (!at) this.camera.reveal(spot, size);
    announce(`Added ${name}${from === undefined ? "" : `, joined to ${from}`}.`);
  }

  /** Add an edge, or a loop, and select it. @param {string} from @param {string} to */
  join(from, to) {
    this.history.commit(join(this.graph, from, to, this.directed));
    this.select({ edge: findEdge(this.graph, from, to, this.directed) });
    announce(from === to ? `Added a loop at ${from}.` : `Joined ${from} to ${to}.`);
  }

  removeSelection() {
    const [{ graph, edge }, { vertices }] = [this, this.selection];
    if (!edge && !vertices.length) return;
    this.select({});
    this.history.commit(
      edge ? removeEdges(graph, (each) => each === edge) : removeVertices(graph, vertices),
    );
    announce("Deleted.");
  }

  destroy() {
    this.#unsubscribe();
    this.#listeners.clear();
    this.surface.destroy();
  }
}
