// The picture of a hole that does not change between strokes. Each shape is filled exactly to
// its outline, and all its trimmings are clipped inside it, so the eye and the engine agree.

import { scattered } from "./scatter.js";
import { paintTrees } from "./trees.js";

/** @import { HoleCamera } from "./camera.js" */
/** @import { HoleLayout, Terrain } from "./layout.js" */
/** @import { Palette } from "./palette.js" */
/**
 * @typedef {object} Patch A pen that draws in yards, clipped to `path`.
 * @property {CanvasRenderingContext2D} pen
 * @property {Path2D} path
 * @property {HoleLayout} layout
 * @property {HoleCamera} camera
 * @property {Palette} colours
 */

/** @param {CanvasRenderingContext2D} pen @param {HoleLayout} layout @param {HoleCamera} camera @param {Palette} colours */
export function paintGround(pen, layout, camera, colours) {
  pen.save();
  camera.drawInYards(pen);
  pen.lineJoin = pen.lineCap = "round";
  for (const { terrain, corners, path } of layout.plots) {
    const patch = { pen, path, layout, camera, colours };
    const afloat = corners.filter((corner) => layout.terrainAt(corner) === "water");
    if (terrain === "rough" && afloat.length > corners.length / 2) shallows(patch);
    pen.save();
    pen.clip(path, "evenodd");
    pen.fillStyle = colours[terrain];
    pen.fill(layout.plots[0].path);
    TRIMMINGS[terrain](patch);
    pen.restore();
  }
  pen.restore();
  paintTrees(pen, layout, camera, colours);
}

/** @type {Record<Terrain, (patch: Patch) => void>} */
const TRIMMINGS = {
  trees() {},
  rough(patch) {
    const { pen, camera, colours } = patch;
    const spacing = Math.max(1, 8 / camera.scale);
    const tufts = colours.tuft.map(() => new Path2D());
    for (const { x, y, variety } of scattered(camera, spacing)) {
      const blade = tufts[Math.floor(variety * 997) % tufts.length];
      blade.moveTo(x, y);
      blade.lineTo(x + (variety - 0.5) * 0.3 * spacing, y + 0.25 * spacing);
    }
    pen.lineWidth = 1.2 / camera.scale;
    for (const [i, blades] of tufts.entries()) {
      pen.strokeStyle = colours.tuft[i];
      pen.stroke(blades);
    }
  },
  fairway(patch) {
    mow(patch, 0.5, 6.5);
    edge(patch, patch.colours.firstCut, 1.3);
  },
  green(patch) {
    mow(patch, -0.7, 2);
    mow(patch, -0.7 + Math.PI / 2, 2);
    slopeMarks(patch);
    edge(patch, patch.colours.fringe, 0.7);
  },
  sand(patch) {
    const { pen, path, layout, camera, colours } = patch;
    for (let ring = 7; ring > 0; ring--) {
      edge(patch, colours.rake, 0.8 * ring + 0.22);
      edge(patch, colours.sand, 0.8 * ring);
    }
    // The lip nearest the sun throws its shadow into the bunker.
    pen.shadowColor = colours.lip;
    const pixels = (camera.scale * pen.canvas.width) / camera.width;
    pen.shadowBlur = pixels;
    pen.shadowOffsetX = pen.shadowOffsetY = 0.6 * pixels;
    const around = new Path2D(path);
    around.addPath(layout.plots[0].path);
    pen.fill(around, "evenodd");
  },
  water(patch) {
    const { pen, camera, colours } = patch;
    pen.beginPath();
    for (const { x, y, variety } of scattered(camera, 10)) {
      const length = 1 + 2 * variety;
      const [dx, dy] = camera.sideways ? [0, length] : [length, 0];
      pen.moveTo(x - dx / 2, y - dy / 2);
      pen.quadraticCurveTo(x + 0.2 * dy, y - 0.2 * dx, x + dx / 2, y + dy / 2);
    }
    pen.strokeStyle = colours.ripple;
    pen.lineWidth = 1 / camera.scale + 0.08;
    pen.stroke();
    shallows(patch);
  },
};

/** A band `width` yards wide along the outline. @param {Patch} patch @param {string} colour @param {number} width */
function edge({ pen, path }, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = 2 * width;
  pen.stroke(path);
}

/** @param {Patch} patch */
function shallows(patch) {
  for (const width of [5, 3.4, 2, 1]) edge(patch, patch.colours.shallows, width);
  edge(patch, patch.colours.bank, 0.4);
}

/** The mower's stripes. @param {Patch} patch @param {number} angle @param {number} width */
function mow({ pen, camera, colours }, angle, width) {
  const { left, right, near, far } = camera.ground();
  const reach = Math.hypot(Math.max(-left, right), Math.max(-near, far));
  const pairs = Math.ceil(reach / (2 * width));
  pen.save();
  pen.rotate(angle);
  pen.fillStyle = colours.stripe;
  pen.beginPath();
  for (let i = -pairs; i <= pairs; i++) pen.rect(-reach, 2 * i * width, 2 * reach, width);
  pen.fill();
  pen.restore();
}

/** Chevrons that point downhill. @param {Patch} patch */
function slopeMarks({ pen, layout: { cup, slope }, colours }) {
  if (!slope.x && !slope.y) return;
  pen.save();
  pen.translate(cup.x, cup.y);
  pen.rotate(Math.atan2(slope.y, slope.x));
  pen.beginPath();
  for (let along = -30; along <= 30; along += 4) {
    for (let across = -30; across <= 30; across += 4) {
      pen.moveTo(along - 0.4, across - 0.5);
      pen.lineTo(along, across);
      pen.lineTo(along - 0.4, across + 0.5);
    }
  }
  pen.strokeStyle = colours.contour;
  pen.lineWidth = 0.13;
  pen.stroke();
  pen.restore();
}
