// Golf on a canvas: which view to show, which stroke is in motion, and the order of painting.

import { fill, h } from "../../core/dom.js";
import { around } from "../../core/labels.js";
import { distance, easeInOut, tween } from "../../core/motion.js";
import { circle, disc, TURN } from "../../core/paint.js";
import { createSurface } from "../../core/surface.js";
import { LETTERS, lettersOf, withChipOn } from "../letters.js";
import { dragPieces, nearestAction, pointAtActions } from "../pointing.js";
import { odds, paintAim, paintCloud } from "./cloud.js";
import { described, layoutOf } from "./layout.js";
import { legend } from "./map.js";
import { BADGE, paintFlag, paintMarker, paintNotes, placeMarkers } from "./marks.js";
import { AFTERMATH_MILLISECONDS, duration, paintAftermath, paintStroke } from "./stroke.js";
import { Views } from "./views.js";

/** @import { Obstacle } from "../../core/labels.js" */
/** @import { Context } from "../../core/paint.js" */
/** @import { Point } from "../../core/surface.js" */
/** @import { Position } from "../chips/renderer.js" */
/** @import { Frame, Renderer, RendererOptions } from "../types.js" */
/** @import { HoleCamera } from "./camera.js" */
/** @import { HoleLayout, Scene } from "./layout.js" */
/** @import { Layer } from "./layer.js" */
/** @import { FigureMap } from "./map.js" */
/** @import { Marker } from "./marks.js" */
/** @import { Stroke } from "./stroke.js" */
/** @import { Magnifier } from "./views.js" */
/**
 * One instant of the match. `flown` and `settled` run from 0 to 1, one after the other.
 * @typedef {{layout: HoleLayout, frame: Frame<Position>, stroke?: Stroke, flown: number, settled: number}} Moment
 */

const ZOOM_MILLISECONDS = 550;
const cannotHover = matchMedia("(hover: none)");
const done = () => 1;

/**
 * @param {HTMLElement} host
 * @param {Scene} scene
 * @param {RendererOptions} options
 * @returns {Renderer<Position>}
 */
export function createRenderer(host, scene, options) {
  const layout = layoutOf(scene);
  /** @type {Frame<Position>} */
  let frame;
  /** @type {FigureMap | undefined} */
  let map;
  /** @type {Views | undefined} */
  let views;
  /** @type {{from: Layer, to: Layer, clock: () => number} | undefined} */
  let zoom;
  /** @type {Marker[]} */
  let markers = [];
  /** The one that the latest frame was drawn with. @type {HoleCamera | undefined} */
  let camera;
  let [fly, settle] = [done, done];

  const surface = createSurface(host, (context, size) => {
    if (!frame) return false;
    if (views?.size !== size) {
      [views, zoom] = [new Views(layout, size), undefined];
    }
    const stroke = lastStroke(layout, frame);
    // A dragged ball hops from lie to lie, under a view that stays as it was.
    const lifted = dragging.held();
    const position = lifted && withChipOn(frame.position, lifted.action, lifted.place);
    const shown = position ? { ...frame, position, actions: [], pointed: null, tags: [] } : frame;
    const moment = { layout, frame: shown, stroke, flown: fly(), settled: settle() };
    // The view holds still while a ball moves, and stays on the stroke that ends the hole.
    const held = stroke && (moment.flown < 1 || frame.over);
    const lies = (held ? before(frame) : frame.position).chips.map((name) => layout.lie(name));

    const to = views.main(held ? [...lies, stroke.landing] : lies);
    if (zoom?.to !== to) {
      zoom = { from: zoom?.to ?? to, to, clock: zoom ? tween(ZOOM_MILLISECONDS) : done };
    }
    const zoomed = easeInOut(zoom.clock());
    camera = paintZoom(context, views.whole, zoom.from, to, zoomed, map);

    const magnifier = options.compact ? undefined : views.magnifier(lies, to.camera);
    const obstacles = magnifier ? [around(magnifier.at, magnifier.radius, 2)] : [];
    markers = paintPlay(context, camera, moment, views.ball, obstacles);
    if (magnifier && zoomed === 1) {
      const enlarged = paintMagnifier(context, camera, magnifier, moment, map, views.ball);
      markers = [...markers, ...enlarged];
    }
    if (moment.flown === 1) {
      const notes = { tags: shown.tags, map, stroke };
      const own = markers.slice(0, frame.position.chips.length);
      paintNotes(context, camera, own, notes, views.ball, obstacles);
    }
    return moment.settled < 1 || zoomed < 1;
  });

  const [oddsLine, legendLine] = [h("p", { class: "odds" }), h("p", { class: "legend" })];
  const caption = h("div", { class: "golf-caption" }, oddsLine, legendLine);
  host.append(caption);

  /** @param {Point} point @param {string[]} letters */
  function ballAt(point, letters) {
    if (!views) return null;
    /** @param {string} action */
    const spotOf = (action) =>
      markers
        .flatMap(({ letter, at, badge }) => (letter === action ? [at, badge] : []))
        .reduce((best, spot) => (distance(spot, point) < distance(best, point) ? spot : best));
    return nearestAction(point, letters, spotOf, Math.max(26, 1.6 * BADGE * views.ball));
  }

  pointAtActions(surface, (point) => ballAt(point, frame?.actions), options);
  const dry = layout.lies.filter(({ terrain }) => terrain !== "water");
  const dragging = dragPieces(
    surface,
    {
      pieceAt: (point) => ballAt(point, lettersOf(frame.position)),
      placeOf: (ball) => camera?.toScreen(layout.lie(frame.position.chips[LETTERS.indexOf(ball)])),
      places: () =>
        new Map(dry.flatMap((lie) => (camera ? [[lie.name, camera.toScreen(lie)]] : []))),
      placed: (ball, lie) => withChipOn(frame.position, ball, lie),
    },
    options,
  );

  return {
    show(next) {
      const stroke = lastStroke(layout, next);
      if (next.fresh && stroke) {
        fly = tween(duration(stroke));
        settle = tween(AFTERMATH_MILLISECONDS, duration(stroke));
      } else if (next.path.length !== frame?.path.length) fly = settle = done;
      frame = next;

      const { overlay, pointed, chances, position } = next;
      const figures = overlay?.data[overlay.name];
      if (figures !== map?.figures) {
        map = overlay ? { name: overlay.name, figures } : undefined;
        fill(legendLine, map && legend(map));
      }
      fill(oddsLine, pointed && [h("b", {}, `${pointed}:`), ...odds(layout, chances[pointed])]);
      const balls = position.chips.map(
        (name, i) => `${LETTERS[i]}: ${described(layout.lie(name))}`,
      );
      surface.describe(`The hole. Ball ${balls.join("; ball ")}.`);
      surface.redraw();
    },
    nudged: dragging.nudged,
    destroy() {
      surface.destroy();
      caption.remove();
    },
  };
}

/** @typedef {Pick<Frame<Position>, "path" | "start">} Played */

/** How long the last stroke is in the air. @param {import("../types.js").Match<Scene, Position>} match */
export function airtime({ scene, moves, start }) {
  const stroke = lastStroke(layoutOf(scene), { path: moves, start });
  return stroke ? duration(stroke) : 0;
}

/** The position that the last stroke was played from. @param {Played} frame */
const before = ({ path, start }) => path.at(-2)?.position ?? start;

/** @param {HoleLayout} layout @param {Played} frame @returns {Stroke | undefined} */
function lastStroke(layout, frame) {
  const move = frame.path.at(-1);
  if (!move) return undefined;
  const from = before(frame).chips[LETTERS.indexOf(move.action)];
  return { letter: move.action, from: layout.lie(from), landing: layout.lie(move.outcome) };
}

/**
 * The ground, `share` of the way from one view to another, with the sharper picture on top.
 * @param {Context} context @param {Layer} whole @param {Layer} from @param {Layer} to
 * @param {number} share @param {FigureMap | undefined} map
 * @returns {HoleCamera} the one in between
 */
function paintZoom(context, whole, from, to, share, map) {
  if (share === 1) {
    to.show(context, map);
    return to.camera;
  }
  const camera = from.camera.blend(to.camera, share);
  const inward = to.camera.scale > from.camera.scale;
  const [wide, close] = inward ? [from, to] : [to, from];
  for (const layer of new Set([whole, wide])) layer.show(context, map, camera);
  context.globalAlpha = inward ? share : 1 - share;
  close.show(context, map, camera);
  context.globalAlpha = 1;
  return camera;
}

/**
 * All that moves, as one camera sees it.
 * @param {Context} context @param {HoleCamera} camera @param {Moment} moment
 * @param {number} radius the ball's @param {Obstacle[]} obstacles
 */
function paintPlay(context, camera, { layout, frame, stroke, flown, settled }, radius, obstacles) {
  const balls = frame.position.chips.map((name, i) => ({
    letter: LETTERS[i],
    lie: layout.lie(name),
  }));
  const chosen = frame.pending ?? frame.pointed;
  // A finger cannot point without pressing, so on a touch screen every cloud shows.
  const clouded = chosen ? [chosen] : cannotHover.matches ? frame.actions : [];
  for (const { letter, lie } of balls) {
    if (flown < 1 || !clouded.includes(letter)) continue;
    paintAim(context, camera, lie, radius);
    paintCloud(context, camera, layout, letter, frame.chances[letter] ?? {}, radius);
  }
  paintFlag(context, camera.toScreen(layout.cup), radius);
  if (stroke) {
    context.globalAlpha = clouded.length ? 1 - 0.65 * settled : 1;
    paintStroke(context, camera, stroke, flown, radius);
    context.globalAlpha = 1;
    paintAftermath(context, camera, stroke, settled, radius);
  }
  const markers = placeMarkers(camera, balls, layout.cup, radius, obstacles);
  for (const marker of markers) {
    const moving = marker.letter === stroke?.letter && flown < 1;
    if (moving || !camera.sees(marker.lie)) continue;
    paintMarker(context, marker, radius, marker.letter === chosen);
  }
  return markers;
}

/**
 * @param {Context} context @param {HoleCamera} camera the main one @param {Magnifier} magnifier
 * @param {Moment} moment @param {FigureMap | undefined} map @param {number} ball its radius
 * @returns {Marker[]} those inside it
 */
function paintMagnifier(context, camera, { layer, at, radius }, moment, map, ball) {
  const area = (radius * camera.scale) / layer.camera.scale;
  const rim = { stroke: "rgb(255 255 255 / 0.85)", width: 1.5, dash: [3, 3] };
  disc(context, camera.toScreen(moment.layout.cup), area, rim);
  disc(context, { x: at.x + 2, y: at.y + 4 }, radius + 3, { fill: "rgb(0 0 0 / 0.3)" });
  context.save();
  circle(context, at, radius);
  context.clip();
  context.translate(at.x - radius, at.y - radius);
  layer.show(context, map);
  const beyondRim = Array.from({ length: 16 }, (_, i) => {
    const [x, y] = [Math.cos, Math.sin].map((axis) => radius * (1 + 1.2 * axis((TURN * i) / 16)));
    return around({ x, y }, 0.25 * radius);
  });
  const markers = paintPlay(context, layer.camera, moment, 0.9 * ball, beyondRim);
  context.restore();
  disc(context, at, radius, { stroke: "#fff", width: 3 });
  /** @param {Point} spot */
  const outside = ({ x, y }) => ({ x: x + at.x - radius, y: y + at.y - radius });
  return markers
    .map((marker) => ({ ...marker, at: outside(marker.at), badge: outside(marker.badge) }))
    .filter((marker) => distance(marker.at, at) < radius);
}
