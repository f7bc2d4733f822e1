// What part of a board is in view. A small board just fits its canvas; a large one also pans and zooms.

import { loadStyle } from "../../core/dom.js";
import { pressByKey } from "../../core/keys.js";
import { Camera } from "../../graph/camera.js";
import { layOut, typicalSpacing } from "../../graph/layout.js";
import { visibleLayout } from "../../graph/picture.js";
import { offerUsefulHeight } from "../../graph/useful-height.js";

/** @import { Point, Size, Surface } from "../../core/surface.js" */
/** @import { Graph } from "../../graph/layout.js" */

/** A board with more vertices than this may be too small to read. */
const ALWAYS_LEGIBLE = 30;
const WHOLE = { x: 0, y: 0, scale: 1 };

export class Framing {
  /** The graph as it lies on the canvas when all of it shows. @type {Graph} */
  #fitted = { vertices: [], edges: [] };
  #spacing = 1;
  #unit = 0;
  /** @type {Size} */
  #size = { width: 0, height: 0, rem: 16 };
  #stop = () => {};

  /** @param {HTMLElement} host @param {Graph} graph @param {Surface} surface */
  constructor(host, graph, surface) {
    this.graph = graph;
    this.surface = surface;
    this.camera = new Camera(surface.redraw);
    this.height = offerUsefulHeight(host, graph);
  }

  /**
   * Offer panning and zooming, if the board is large.
   * @param {HTMLElement} host
   * @param {(point: Point) => boolean} isTaken whether a drag from there means something else
   */
  async allowZoom(host, isTaken) {
    const { surface, camera } = this;
    if (this.graph.vertices.length <= ALWAYS_LEGIBLE) return;
    const [{ watchGestures }, { zoomButtons }] = await Promise.all([
      import("../../core/gestures.js"),
      import("../../graph/zoom-buttons.js"),
      loadStyle(new URL("../../graph/style.css", import.meta.url)),
    ]);
    if (!host.contains(surface.canvas)) return;
    const still = { move() {}, end() {} };
    watchGestures(surface, {
      drag: (from) => (isTaken(from) ? still : undefined),
      panAndZoom: (...move) => camera.carry(...move),
    });
    const buttons = zoomButtons(camera, surface.canvas, () => camera.show(WHOLE));
    host.append(buttons);
    const stopKeys = pressByKey(buttons);
    this.#stop = () => {
      stopKeys();
      buttons.remove();
    };
  }

  /** @param {Size} size */
  fit(size) {
    const before = this.#size;
    this.#size = size;
    if (size.width === before.width && size.height === before.height && size.rem === before.rem)
      return;
    this.height.resized();
    const { points, unit } = layOut(this.graph, size);
    this.#unit = unit;
    const vertices = this.graph.vertices.map((vertex) => ({
      ...vertex,
      ...points.get(vertex.name),
    }));
    this.#fitted = { ...this.graph, vertices };
    this.#spacing = typicalSpacing(this.#fitted);
    this.camera.limits = [1, Math.max(1, (8 * size.rem) / this.#spacing)];
    this.camera.view = WHOLE;
  }

  /** All that is in view or, given some vertices, only the edges at those. @param {string[]} [names] */
  visible(names) {
    const { vertices, edges } = this.#fitted;
    const near = names
      ? edges.filter(({ from, to }) => names.includes(from) || names.includes(to))
      : edges;
    const graph = { vertices, edges: near };
    return visibleLayout(graph, this.#spacing, this.camera.view, this.#size, this.#unit);
  }

  /** If the board is zoomed, pan to keep a vertex in view. @param {string} name */
  follow(name) {
    const vertex = this.#fitted.vertices.find((each) => each.name === name);
    if (vertex && this.camera.view.scale > 1) this.camera.reveal(vertex, this.#size);
  }

  destroy() {
    this.height.destroy();
    this.#stop();
  }
}
