// A zoomable heat map. A frame is one scaled copy of a small picture; only a close-up writes on
// its squares.

import { h } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { clamp, easeInOut, mix, tween } from "../../core/motion.js";
import { disc, pill, star, text } from "../../core/paint.js";
import { createSurface } from "../../core/surface.js";
import { colour } from "../../core/theme.js";
import { createExposure } from "./exposure.js";
import { onPanAndZoom } from "./gestures.js";
import { inkOn } from "./survey.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Point, Size } from "../../core/surface.js" */

/** @import { Field } from "./exposure.js" */

/** The middle of the view, and how many squares fit its shorter side. @typedef {Point & {across: number}} View */

const CLOSEST = 3;
const FLIGHT_MILLISECONDS = 350;

/**
 * @param {View} first
 * @param {{onPick: (point: Point) => unknown, onZoom: () => unknown}} listeners
 */
export function createHeatMap(first, { onPick, onZoom }) {
  const label = "Map of grades. The arrow keys pick a point.";
  const element = h("div", { class: "atlas-map", role: "group", "aria-label": label, tabindex: 0 });
  let field = createExposure({ side: 1, quarter: new Float64Array(1), highest: 0, dimension: 2 });
  let [from, to, flight] = [first, first, () => 1];
  let marked = { x: 0, y: 0 };
  /** Whether to go on showing everything as more arrives. */
  let fitting = false;
  const surface = createSurface(element, draw);

  const widest = () => Math.max(2.05 * field.side, to.across);
  const squareIn = (/** @type {View} */ { across }) =>
    Math.min(element.clientWidth, element.clientHeight) / across;

  /** Zooming is even when it is in ratios, and the middle keeps pace with it. @returns {View} */
  function view() {
    const t = easeInOut(flight());
    const across = from.across * (to.across / from.across) ** t;
    const along =
      from.across === to.across ? t : (across - from.across) / (to.across - from.across);
    return { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), across };
  }

  /** @param {View} next */
  function flyTo({ x, y, across }, milliseconds = FLIGHT_MILLISECONDS) {
    const within = (/** @type {number} */ along) => clamp(along, -field.side, field.side);
    from = view();
    to = { x: within(x), y: within(y), across: clamp(across, CLOSEST, widest()) };
    flight = milliseconds ? tween(milliseconds) : () => 1;
    fitting = false;
    surface.redraw();
    onZoom();
  }

  function fit() {
    flyTo({ x: 0, y: 0, across: 2.05 * field.side }, 4 * FLIGHT_MILLISECONDS);
    fitting = true;
  }

  /** The point of the lattice under a point of the canvas. @param {Point} pixel @param {View} seen */
  const under = ({ x, y }, seen) => ({
    x: seen.x + (x - element.clientWidth / 2) / squareIn(seen),
    y: seen.y - (y - element.clientHeight / 2) / squareIn(seen),
  });

  onPanAndZoom(surface, {
    onMove(before, after, factor) {
      const seen = view();
      const across = clamp(seen.across / factor, CLOSEST, widest());
      const [held, moved] = [under(before, seen), under(after, { x: 0, y: 0, across })];
      flyTo({ x: held.x - moved.x, y: held.y - moved.y, across }, 0);
    },
    onTap(pixel) {
      const { x, y } = under(pixel, view());
      onPick({ x: Math.round(x), y: Math.round(y) });
    },
  });

  /** @param {Context} context @param {Size} size */
  function draw(context, { width, height, rem }) {
    if (field.side === 1) return false;
    const seen = view();
    const square = squareIn(seen);
    const pixel = (/** @type {Point} */ { x, y }) => ({
      x: width / 2 + (x - seen.x) * square,
      y: height / 2 - (y - seen.y) * square,
    });
    const { picture } = field;
    const [wide, tall] = [width / square / 2, height / square / 2];
    const [east, north] = [Math.abs(seen.x), Math.abs(seen.y)];
    field.expose(
      Math.hypot(Math.max(0, east - wide), Math.max(0, north - tall)),
      Math.hypot(east + wide, north + tall),
    );
    const corner = pixel({ x: 0.5 - field.side, y: field.side - 0.5 });
    context.imageSmoothingEnabled = square < 2;
    context.drawImage(picture, corner.x, corner.y, picture.width * square, picture.width * square);

    if (square > 2 * rem) {
      const [low, high] = [under({ x: 0, y: height }, seen), under({ x: width, y: 0 }, seen)];
      for (let x = Math.round(low.x); x <= Math.round(high.x); x++) {
        for (let y = Math.round(low.y); y <= Math.round(high.y); y++) {
          const grade = field.gradeAt({ x, y });
          if (grade) paintSquare(context, grade, field.depthOf(grade), pixel({ x, y }), square);
        }
      }
    }
    if (field.gradeAt({ x: 0, y: 0 }) === 0) {
      star(context, pixel({ x: 0, y: 0 }), Math.max(3, square * 0.36), "#8a5a00");
    }
    const [at, reach] = [pixel(marked), Math.max(0.35 * rem, square * 0.47)];
    disc(context, at, reach, { stroke: "#fff", width: 5 });
    disc(context, at, reach, { stroke: "#1a1420", width: 2.5 });
    const style = { size: 0.75 * rem, fill: colour("surface"), ink: colour("muted") };
    const words = `${decimal(width / square, 0)} squares wide`;
    pill(context, words, { x: width - 4.4 * rem, y: 1.1 * rem }, style);
    return flight() < 1;
  }

  return {
    element,
    flyTo,
    fit,
    across: () => to.across,
    gradeAt: (/** @type {Point} */ point) => field.gradeAt(point),
    /** Zoom in toward the marked point, or out from the middle. @param {number} factor */
    zoom: (factor) => flyTo({ ...(factor > 1 ? marked : to), across: to.across / factor }),
    /** @param {Point} point */
    keepInView({ x, y }) {
      const away = Math.max(Math.abs(x - to.x), Math.abs(y - to.y));
      if (away > to.across / 2 - 0.6) flyTo({ x, y, across: to.across });
    },
    /** @param {Field} next */
    show(next) {
      const grown = next.side !== field.side;
      field = createExposure(next);
      if (fitting && grown) fit();
      surface.redraw();
    },
    /** @param {Point} point @param {string} description */
    mark(point, description) {
      marked = point;
      surface.describe(description);
      surface.redraw();
    },
    destroy: surface.destroy,
  };
}

/** @param {Context} context @param {number} grade @param {number} depth @param {Point} at @param {number} square */
function paintSquare(context, grade, depth, at, square) {
  Object.assign(context, { strokeStyle: "rgb(255 255 255 / 35%)", lineWidth: 1 });
  context.strokeRect(at.x - square / 2, at.y - square / 2, square, square);
  const words = decimal(grade, grade < 100 ? 1 : 0);
  const size = square * Math.min(0.3, 1.45 / words.length);
  text(context, words, at, { size, ink: inkOn(depth) });
}
