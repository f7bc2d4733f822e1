// A board to draw a chapter's idea on, whose vertices can be picked.

import { h } from "../../core/dom.js";
import { dollars } from "../../core/format.js";
import { placeLabel } from "../../core/labels.js";
import { disc, pill, pillSize } from "../../core/paint.js";
import { createSurface } from "../../core/surface.js";
import { colour } from "../../core/theme.js";
import { nearestAction, pointAtActions } from "../../games/pointing.js";
import { layOut, valueOfAmount } from "../../graph/layout.js";
import {
  LEGIBLE_UNIT,
  labelSize,
  nameFits,
  obstaclesOf,
  paintEdgeLabels,
  paintEdges,
  paintVertex,
  strokeRoute,
} from "../../graph/paint.js";
import { pointOf } from "../../graph/picture.js";
import { offerUsefulHeight } from "../../graph/useful-height.js";

/** @import { Obstacle } from "../../core/labels.js" */
/** @import { Context } from "../../core/paint.js" */
/** @import { Size } from "../../core/surface.js" */
/** @import { Graph, Layout } from "../../graph/layout.js" */

/**
 * @param {Graph} graph
 * @param {(painter: GraphPainter) => unknown} paint
 * @param {{pickable: () => string[], onPick: (name: string) => void}} [picking]
 */
export function createGraphFigure(graph, paint, picking) {
  const element = h("div", { class: "figure" });
  /** @type {{size: Size, layout: Layout} | undefined} */
  let fitted;
  const height = offerUsefulHeight(element, graph);
  const surface = createSurface(element, (context, size) => {
    if (fitted?.size !== size) {
      fitted = { size, layout: layOut(graph, size) };
      height.resized();
    }
    paint(new GraphPainter(context, graph, fitted.layout, size));
    return false;
  });
  /** @param {import("../../core/surface.js").Point} point */
  function vertexAt(point) {
    if (!fitted || !picking) return null;
    const { layout } = fitted;
    const reach = Math.max(26, 2 * layout.unit);
    return nearestAction(point, picking.pickable(), (name) => pointOf(layout, name), reach);
  }
  pointAtActions(surface, vertexAt, { onAction: picking?.onPick });
  return { element, ...surface };
}

/** One frame of a figure. Paint regions, then the graph, then labels. */
export class GraphPainter {
  /** @type {Obstacle[]} */
  #obstacles = [];

  /** @param {Context} context @param {Graph} graph @param {Layout} layout @param {Size} size */
  constructor(context, graph, layout, size) {
    this.context = context;
    this.graph = graph;
    this.layout = layout;
    this.size = size;
    this.unit = layout.unit;
  }

  /** @param {string} name */
  at(name) {
    return pointOf(this.layout, name);
  }

  /** A patch of colour under some vertices and the edges among them. @param {Set<string>} names @param {string} ink */
  region(names, ink) {
    const radius = this.unit * 2.3;
    for (const route of this.layout.routes) {
      const { from, to } = route.edge;
      if (from !== to && names.has(from) && names.has(to)) {
        strokeRoute(this.context, route, { ink, width: 2 * radius });
      }
    }
    for (const name of names) disc(this.context, this.at(name), radius, { fill: ink });
  }

  /** @param {(name: string) => string | undefined} [tintOf] */
  board(tintOf) {
    const { context, layout } = this;
    paintEdges(context, layout);
    this.#obstacles = [...obstaclesOf(layout), ...paintEdgeLabels(context, layout)];
    for (const vertex of this.graph.vertices) {
      paintVertex(context, vertex, this.at(vertex.name), this.unit, tintOf?.(vertex.name));
    }
  }

  /** The costs, and the names too long to go inside their vertices. */
  captions() {
    for (const vertex of this.graph.vertices.filter(({ target }) => !target)) {
      const cost = vertex.cost !== undefined && `${dollars(valueOfAmount(vertex.cost))} a step`;
      const words = [!nameFits(vertex, this.unit) && vertex.name, cost].filter(Boolean).join(": ");
      if (words) this.label(vertex.name, words, "transparent", colour("muted"), 0.9);
    }
  }

  /** @param {string} name @param {string} words @param {string} fill @param {string} ink */
  label(name, words, fill, ink, scale = 1.15) {
    if (this.unit < LEGIBLE_UNIT) return;
    const size = Math.min(labelSize(this.unit), 1.15 * this.size.rem) * scale;
    const room = pillSize(this.context, words, size);
    const at = placeLabel(this.at(name), this.unit * 1.85, room, this.#obstacles, this.size);
    pill(this.context, words, at, { size, fill, ink });
  }
}
