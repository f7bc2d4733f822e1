// Grades or hitting times as a map. A ball settles on the nearest lie of its terrain, so each lie
// colours the part of that terrain that is nearest to it.

import { h } from "../../core/dom.js";
import { numeric } from "../../core/format.js";
import { clamp, distance } from "../../core/motion.js";
import { heat, TURN } from "../../core/paint.js";
import { toward } from "./layout.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { Context } from "../../core/paint.js" */
/** @import { Point } from "../../core/surface.js" */
/** @import { HoleCamera } from "./camera.js" */
/** @import { HoleLayout, Lie } from "./layout.js" */
/** @typedef {{name: string, figures: Record<string, Figure>}} FigureMap */

/** One scale for every hole and both maps, so that they can be compared. */
const [BANDS, BAND_STROKES] = [9, 0.5];
const FURTHEST_YARDS = 16;
/** @type {Record<string, string>} */
export const MAP_NAMES = { grade: "grade", hitting_time: "hitting time" };

/** The colour of the band that `figure` is nearest to. @param {Figure} figure */
export function tint(figure) {
  const band = Math.round((numeric(figure) - 1) / BAND_STROKES);
  return heat(clamp(band / (BANDS - 1), 0, 1));
}

/** @param {FigureMap} map */
export function legend({ name }) {
  const swatches = Array.from({ length: BANDS }, (_, band) => {
    const strokes = 1 + band * BAND_STROKES;
    const swatch = h("span", {}, Number.isInteger(strokes) && strokes, band === BANDS - 1 && "+");
    swatch.style.background = tint(strokes);
    return swatch;
  });
  return [h("b", {}, MAP_NAMES[name]), ...swatches];
}

/** @param {Context} pen @param {HoleLayout} layout @param {HoleCamera} camera @param {FigureMap} map */
export function paintMap(pen, layout, camera, { figures }) {
  camera.drawInYards(pen);
  const dry = layout.lies.filter(({ name }) => name in figures);
  const cells = dry.map((lie) => {
    const rivals = dry.filter(({ terrain }) => terrain === lie.terrain);
    return { terrain: lie.terrain, path: cell(lie, rivals), fill: tint(figures[lie.name]) };
  });
  for (const { terrain, path } of layout.plots) {
    pen.save();
    pen.clip(path, "evenodd");
    const { left, right, near, far } = camera.ground();
    pen.clearRect(left, near, right - left, far - near);
    pen.lineWidth = 1 / camera.scale;
    for (const { path, fill } of cells.filter((each) => each.terrain === terrain)) {
      pen.fillStyle = pen.strokeStyle = fill;
      pen.fill(path);
      pen.stroke(path);
    }
    if (terrain === "trees") {
      // Let the crowns show through, so that the woods do not outshine the hole.
      Object.assign(pen, { globalCompositeOperation: "destination-out", fillStyle: "#0003" });
      pen.fill(path);
      pen.globalCompositeOperation = "source-over";
    }
    pen.strokeStyle = "rgb(30 40 30 / 0.6)";
    pen.lineWidth = 2.5 / camera.scale;
    pen.stroke(path);
    pen.restore();
  }
}

/** The ground that is nearer to `lie` than to its `rivals`. @param {Lie} lie @param {Lie[]} rivals */
function cell(lie, rivals) {
  let corners = Array.from({ length: 24 }, (_, i) => ({
    x: lie.x + FURTHEST_YARDS * Math.cos((TURN * i) / 24),
    y: lie.y + FURTHEST_YARDS * Math.sin((TURN * i) / 24),
  }));
  for (const rival of rivals) {
    if (rival === lie || distance(lie, rival) > 2 * FURTHEST_YARDS) continue;
    corners = cut(corners, (point) => distance(point, rival) ** 2 - distance(point, lie) ** 2);
  }
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** The part of a convex polygon where a linear `height` is positive. @param {Point[]} corners @param {(point: Point) => number} height */
function cut(corners, height) {
  const heights = corners.map(height);
  return corners.flatMap((corner, i) => {
    const next = (i + 1) % corners.length;
    const [here, there] = [heights[i], heights[next]];
    const kept = here > 0 ? [corner] : [];
    if (here > 0 !== there > 0) kept.push(toward(corner, corners[next], here / (here - there)));
    return kept;
  });
}
