// Crowns and their shadows, over the ground whose terrain is trees.

import { TURN } from "../../core/paint.js";
import { scattered } from "./scatter.js";

/** @import { HoleCamera } from "./camera.js" */
/** @import { HoleLayout } from "./layout.js" */
/** @import { Point } from "../../core/surface.js" */
/** @import { Palette } from "./palette.js" */

const SPACING = 5.6;
const LARGEST_CROWN = 5.6;
/** In pixels. A close-up would otherwise pause to paint crowns that are mostly out of view. */
const SHARPEST_CROWN = 160;
const LOBES = 7;

/** @param {CanvasRenderingContext2D} pen @param {HoleLayout} layout @param {HoleCamera} camera @param {Palette} colours */
export function paintTrees(pen, layout, camera, colours) {
  const trees = [];
  for (const place of scattered(camera, SPACING)) {
    if (layout.terrainAt(place) !== "trees") continue;
    let radius = LARGEST_CROWN * (0.62 + 0.38 * place.variety);
    // A crown may overhang the wood's edge a little, but not hide ground that plays differently.
    if (!isWooded(layout, place, 0.6 * radius)) radius *= 0.62;
    trees.push({ ...camera.toScreen(place), size: radius * camera.scale, kind: place.variety });
  }
  if (!trees.length) return;
  pen.fillStyle = colours.shadow;
  for (const { x, y, size } of trees) {
    pen.beginPath();
    pen.ellipse(x + 0.45 * size, y + 0.5 * size, 1.1 * size, 0.9 * size, 0.8, 0, TURN);
    pen.fill();
  }
  const ratio = pen.canvas.width / camera.width;
  const pixels = Math.min(LARGEST_CROWN * camera.scale * ratio, SHARPEST_CROWN);
  const sprites = [...colours.crowns, ...colours.crowns].map((tones, i) => crown(pixels, tones, i));
  for (const { x, y, size, kind } of trees.sort((a, b) => a.size - b.size)) {
    const sprite = sprites[Math.floor(kind * 997) % sprites.length];
    pen.drawImage(sprite, x - 1.25 * size, y - 1.25 * size, 2.5 * size, 2.5 * size);
  }
}

/** @param {HoleLayout} layout @param {Point} centre @param {number} reach */
function isWooded(layout, { x, y }, reach) {
  return [-reach, reach].every(
    (step) =>
      layout.terrainAt({ x: x + step, y }) === "trees" &&
      layout.terrainAt({ x, y: y + step }) === "trees",
  );
}

/** One crown of `radius` pixels, lit from the upper left. @param {number} radius @param {string[]} tones @param {number} twist */
function crown(radius, tones, twist) {
  const side = Math.ceil(2.5 * radius);
  const sprite = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
  pen.setTransform(radius, 0, 0, radius, side / 2, side / 2);
  for (const [tier, tone] of tones.entries()) {
    const [size, lift] = [[1, 0.78, 0.42][tier], -0.13 * tier];
    pen.fillStyle = tone;
    pen.shadowColor = tier ? "transparent" : "rgb(0 20 10 / 0.45)";
    pen.shadowBlur = 0.15 * radius;
    pen.shadowOffsetX = pen.shadowOffsetY = 0.08 * radius;
    pen.beginPath();
    pen.arc(lift, lift, 0.6 * size, 0, TURN);
    for (let lobe = 0; lobe < LOBES; lobe++) {
      const angle = (TURN * lobe) / LOBES + twist + tier;
      const [x, y] = [lift + 0.6 * size * Math.cos(angle), lift + 0.6 * size * Math.sin(angle)];
      pen.moveTo(x, y);
      pen.arc(x, y, size * (0.37 + 0.06 * Math.sin(5 * lobe + 3 * twist)), 0, TURN);
    }
    pen.fill();
  }
  return sprite;
}
