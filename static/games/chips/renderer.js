// The chip game on a canvas: the graph, the chips and their steps, and the coach's marks.

import { h } from "../../core/dom.js";
import { chanceText } from "../../core/format.js";
import { around, placeLabel } from "../../core/labels.js";
import { clamp, easeOut, mix, tween } from "../../core/motion.js";
import { chip, DIMMED, disc, pill, pillSize, star, TURN, tagStyle } from "../../core/paint.js";
import { reachable } from "../../core/reachable.js";
import { createSurface } from "../../core/surface.js";
import { chipColour, colour } from "../../core/theme.js";
import { createBackdrop } from "../../graph/backdrop.js";
import {
  edgeWidth,
  LEGIBLE_UNIT,
  labelSize,
  labelSpot,
  paintEdges,
  strokeRoute,
} from "../../graph/paint.js";
import { crowdOf, paintOverEdges, pointOf } from "../../graph/picture.js";
import { LETTERS, lettersOf, withChipOn } from "../letters.js";
import { dragPieces, nearestAction, pointAtActions } from "../pointing.js";
import { spotsInWords } from "./description.js";
import { Framing } from "./framing.js";
import { boardLook, chipRadius, fanRadius, showsEveryPrice } from "./look.js";

/** @import { Obstacle } from "../../core/labels.js" */
/** @import { Context } from "../../core/paint.js" */
/** @import { Point, Size } from "../../core/surface.js" */
/** @import { Graph, Layout, Route } from "../../graph/layout.js" */
/** @import { Held } from "../pointing.js" */
/** @import { Frame, Renderer, RendererOptions } from "../types.js" */
/** @typedef {{chips: string[]}} Position */

const STEP_MILLISECONDS = 380;

/** Fetched for the first frame that lights part of a board. @type {typeof import("./lighting.js") | undefined} */
let lighting;

/**
 * @param {HTMLElement} host
 * @param {Graph} graph
 * @param {RendererOptions} options
 * @returns {Renderer<Position>}
 */
export function createRenderer(host, graph, options) {
  /** @type {Frame<Position>} */
  let frame;
  /** Every vertex, and the edges at the chips, as last painted. @type {Layout | undefined} */
  let layout;
  /** @type {Obstacle[]} */
  let taken = [];
  let step = () => 1;
  let cheer = () => 1;
  const everyPrice = showsEveryPrice(graph);
  const inWords = h("p", { class: "visually-hidden" });

  const surface = createSurface(host, (context, size) => {
    if (!frame) return false;
    framing.fit(size);
    const [{ view }, { chips }] = [framing.camera, frame.position];
    const [stepped, cheered] = [step(), cheer()];
    layout = framing.visible(chips);
    const figures = frame.overlay?.data[frame.overlay.name];
    if (frame.lit && lighting) {
      lighting.paintLitBoard(
        context,
        framing.visible(),
        size,
        boardLook(chips, figures, everyPrice),
        frame.lit,
        chips,
      );
      const resting = restingSpots(frame.position, layout);
      paintChips(context, layout, frame, resting, undefined, 1, dragging.held());
      return false;
    }
    edgeBackdrop(context, size, view, [], (layer) => {
      const visible = framing.visible();
      paintEdges(layer, visible);
      return crowdOf(visible);
    });
    const trail = lastStep(frame, layout);
    if (trail) paintTrail(context, layout, trail, easeOut(stepped));
    const odds = stepped === 1 ? paintWaysOut(context, layout, frame) : [];
    // Labels make room for chips; where there are none, a move changes nothing here.
    const beside = layout.unit >= LEGIBLE_UNIT && chips.join("\n");
    vertexBackdrop(context, size, view, [figures, beside], (layer) => {
      const visible = framing.visible();
      taken = paintOverEdges(layer, visible, size, boardLook(chips, figures, everyPrice));
      return crowdOf(visible);
    });
    const spots = restingSpots(frame.position, layout);
    const radius = chipRadius(layout.unit);
    const obstacles = [...taken, ...spots.map((spot) => around(spot, radius * 1.15, 4))];
    for (const { words, at, fill } of odds) {
      pill(context, words, at, { size: labelSize(layout.unit), fill, ink: "#fff" });
    }
    if (trail && frame.over) paintCheer(context, spots[trail.chip], layout.unit, cheered);
    const held = dragging.held();
    paintChips(context, layout, frame, spots, trail, stepped, held);
    context.globalAlpha = stepped ** 3;
    if (!held) paintTags(context, layout, frame, spots, obstacles, size);
    context.globalAlpha = 1;
    return stepped < 1 || cheered < 1;
  });

  host.append(inWords);

  const framing = new Framing(host, graph, surface);
  const [edgeBackdrop, vertexBackdrop] = [
    createBackdrop(surface.redraw),
    createBackdrop(surface.redraw),
  ];

  async function loadLighting() {
    await reachable();
    lighting = await import("./lighting.js");
    surface.redraw();
  }

  /** @param {Point} point @param {string[]} letters */
  function chipAt(point, letters) {
    if (!layout) return null;
    const spots = restingSpots(frame.position, layout);
    const reach = Math.max(26, chipRadius(layout.unit) * 1.3);
    return nearestAction(point, letters, (letter) => spots[LETTERS.indexOf(letter)], reach);
  }

  pointAtActions(surface, (point) => chipAt(point, frame?.actions), options);
  const stars = new Set(graph.vertices.filter(({ target }) => target).map(({ name }) => name));
  const dragging = dragPieces(
    surface,
    {
      pieceAt: (point) => chipAt(point, lettersOf(frame.position)),
      placeOf: (letter) => layout?.points.get(frame.position.chips[LETTERS.indexOf(letter)]),
      places: () => new Map([...(layout?.points ?? [])].filter(([at]) => !stars.has(at))),
      placed: (letter, place) => withChipOn(frame.position, letter, place),
    },
    options,
  );

  if (!options.compact) {
    framing.allowZoom(host, (at) =>
      Boolean(options.onPlace && chipAt(at, lettersOf(frame.position))),
    );
  }

  return {
    show(next) {
      if (next.fresh) {
        framing.follow(next.path.at(-1)?.outcome ?? "");
        step = tween(STEP_MILLISECONDS);
        cheer = next.over ? tween(900, STEP_MILLISECONDS * 0.6) : () => 1;
      } else if (next.position !== frame?.position && next.path.length !== frame?.path.length) {
        step = cheer = () => 1;
      }
      frame = next;
      if (next.lit && !lighting) loadLighting();
      const places = next.position.chips.map((name, i) => `chip ${LETTERS[i]} on ${name}`);
      surface.describe(`The board: ${places.join(", ")}; star on ${[...stars].join(", ")}.`);
      inWords.textContent = spotsInWords(graph, next.overlay);
      surface.redraw();
    },
    nudged: dragging.nudged,
    destroy() {
      inWords.remove();
      framing.destroy();
      surface.destroy();
    },
  };
}

/** Where each chip sits; those on one vertex fan out around it. @param {Position} position @param {Layout} layout */
export function restingSpots({ chips }, layout) {
  return chips.map((name, index) => {
    const { x, y } = pointOf(layout, name);
    const sharing = chips.flatMap((other, i) => (other === name ? [i] : []));
    const reach = fanRadius(sharing.length, layout.unit);
    const angle = TURN * (0.5 + sharing.indexOf(index) / sharing.length);
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

/**
 * The route from one vertex to another, in that direction.
 * @param {Layout} layout
 * @param {string} from
 * @param {string} to
 * @returns {Route | undefined}
 */
function routeBetween({ routes }, from, to) {
  const forward = routes.find(({ edge }) => edge.from === from && edge.to === to);
  if (forward) return forward;
  const back = routes.find(({ edge }) => edge.from === to && edge.to === from && !edge.probability);
  return back && { ...back, at: (t) => back.at(1 - t) };
}

/** @typedef {{chip: number, route: Route}} Trail */

/** @param {Frame<Position>} frame @param {Layout} layout @returns {Trail | undefined} */
function lastStep({ path, start, position }, layout) {
  const chip = LETTERS.indexOf(path.at(-1)?.action ?? "?");
  if (chip < 0) return undefined;
  const before = path.at(-2)?.position ?? start;
  const route = routeBetween(layout, before.chips[chip], position.chips[chip]);
  return route && { chip, route };
}

/** @param {Context} context @param {Layout} layout @param {Trail} trail @param {number} progress */
function paintTrail(context, { unit }, { chip, route }, progress) {
  const ink = chipColour(LETTERS[chip]);
  context.globalAlpha = 0.45;
  strokeRoute(context, route, { ink, width: edgeWidth(route.edge, unit) + 3, to: progress });
  context.globalAlpha = 1;
  disc(context, route.at(0), unit * 1.5, { stroke: ink, width: 1.5, dash: [3, 4] });
}

/**
 * Light the edges that the pointed chip may take.
 * @param {Context} context
 * @param {Layout} layout
 * @param {Frame<Position>} frame
 * @returns {{words: string, at: Point, fill: string}[]} their chances, to write on top
 */
function paintWaysOut(context, layout, { pointed, pending, chances, position }) {
  const action = pending ?? pointed;
  if (!action) return [];
  const fill = chipColour(action);
  return Object.entries(chances[action] ?? {}).flatMap(([to, chance]) => {
    const route = routeBetween(layout, position.chips[LETTERS.indexOf(action)], to);
    if (!route) return [];
    strokeRoute(context, route, { ink: fill, width: edgeWidth(route.edge, layout.unit) + 1 });
    const words = chance < 1 ? chanceText(chance) : "sure";
    return layout.unit < LEGIBLE_UNIT ? [] : [{ words, at: labelSpot(route), fill }];
  });
}

/**
 * @param {Context} context
 * @param {Layout} layout
 * @param {Frame<Position>} frame
 * @param {Point[]} spots
 * @param {Trail | undefined} trail
 * @param {number} stepped
 * @param {Held | null} held
 */
function paintChips(context, layout, frame, spots, trail, stepped, held) {
  const radius = chipRadius(layout.unit);
  const moving = trail && stepped < 1 ? trail : undefined;
  spots.forEach((spot, index) => {
    const letter = LETTERS[index];
    if (index === moving?.chip || letter === held?.action) return;
    const lift = letter === frame.pending ? 1 : letter === frame.pointed ? 0.5 : 0;
    const { lit, position } = frame;
    if (lit && !lit.actions.includes(letter) && !lit.places.includes(position.chips[index])) {
      disc(context, spot, radius, { fill: colour("surface") });
      context.globalAlpha = DIMMED;
    }
    chip(context, letter, spot, radius, lift);
    context.globalAlpha = 1;
  });
  if (held) {
    disc(context, held.over, radius * 1.3, { stroke: chipColour(held.action), dash: [5, 5] });
    chip(context, held.action, held.at, radius, 1);
  }
  if (!moving || LETTERS[moving.chip] === held?.action) return;
  const t = easeOut(stepped);
  const [along, end, rest] = [moving.route.at(t), moving.route.at(1), spots[moving.chip]];
  const at = { x: along.x + (rest.x - end.x) * t, y: along.y + (rest.y - end.y) * t };
  chip(context, LETTERS[moving.chip], at, radius, 1 - t * t);
}

/**
 * @param {Context} context
 * @param {Layout} layout
 * @param {Frame<Position>} frame
 * @param {Point[]} spots
 * @param {Obstacle[]} obstacles
 * @param {Size} canvas
 */
function paintTags(context, layout, { tags }, spots, obstacles, canvas) {
  const radius = chipRadius(layout.unit) * 1.22;
  const wanted = Math.min(labelSize(layout.unit), canvas.width / 28);
  const size = clamp(wanted, canvas.rem * 0.75, canvas.rem * 1.1);
  for (const { action, text, tone } of tags) {
    const [spot, style] = [spots[LETTERS.indexOf(action)], tagStyle(tone)];
    if (!spot) continue;
    disc(context, spot, radius, { stroke: style.fill, width: Math.max(2, radius * 0.09) });
    const at = placeLabel(spot, radius + 5, pillSize(context, text, size), obstacles, canvas);
    pill(context, text, at, { size, ...style });
  }
}

/** A burst of stars around the chip that finished. @param {Context} context @param {Point} at @param {number} unit @param {number} t */
function paintCheer(context, at, unit, t) {
  disc(context, at, unit * 2.35, { fill: colour("gold-soft"), stroke: colour("gold") });
  if (t === 0 || t === 1) return;
  context.globalAlpha = 1 - t * t;
  for (let ray = 0; ray < 10; ray++) {
    const reach = unit * mix(2, ray % 2 ? 4.5 : 6, easeOut(t));
    const angle = (ray * TURN) / 10;
    const spark = { x: at.x + reach * Math.sin(angle), y: at.y - reach * Math.cos(angle) };
    star(context, spark, unit * 0.55, colour("gold"));
  }
  context.globalAlpha = 1;
}
