// A hole as the scene describes it, in yards, with its outlines ready to draw.

import { distance } from "../../core/motion.js";

/** @import { Point } from "../../core/surface.js" */
/**
 * @typedef {"green" | "fairway" | "rough" | "sand" | "trees" | "water"} Terrain
 * @typedef {[x: number, y: number]} Pair
 * @typedef {object} Scene
 * @property {Pair} cup
 * @property {Pair} slope
 * @property {Terrain} beyond
 * @property {{terrain: Terrain, points: Pair[]}[]} shapes
 * @property {[x: number, y: number, terrain: Terrain, aimX?: number, aimY?: number][]} lies
 * @typedef {Point & {name: string, terrain: Terrain, yards: number, aim: Point}} Lie
 */

export const CUP = "cup";

/** The point `share` of the way from `a` to `b`. @param {Point} a @param {Point} b @param {number} share */
export const toward = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** @param {Pair} pair */
const point = ([x, y]) => ({ x, y });

/** The closed quadratic B-spline that the engine decides terrain by. @param {Point[]} corners */
function outline(corners) {
  const path = new Path2D();
  const middles = corners.map((corner, i) =>
    toward(corner, corners[(i + 1) % corners.length], 0.5),
  );
  const last = middles[middles.length - 1];
  path.moveTo(last.x, last.y);
  for (const [i, { x, y }] of corners.entries()) {
    path.quadraticCurveTo(x, y, middles[i].x, middles[i].y);
  }
  path.closePath();
  return path;
}

const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

export class HoleLayout {
  /** @param {Scene} scene */
  constructor(scene) {
    this.cup = point(scene.cup);
    this.slope = point(scene.slope);
    this.shapes = scene.shapes.map(({ terrain, points }) => {
      const corners = points.map(point);
      return { terrain, corners, path: outline(corners) };
    });
    const everywhere = new Path2D("M-2000 -2000H2000V2000H-2000Z");
    /** The shapes, on top of the terrain beyond them. */
    this.plots = [{ terrain: scene.beyond, corners: [], path: everywhere }, ...this.shapes];
    /** @type {Lie[]} */
    this.lies = scene.lies.map(([x, y, terrain, aimX = x, aimY = y], number) => {
      const yards = distance({ x, y }, this.cup);
      return { name: String(number), x, y, terrain, yards, aim: { x: aimX, y: aimY } };
    });
  }

  /** @param {string} name @returns {Lie} */
  lie(name) {
    if (name !== CUP) return this.lies[Number(name)];
    return { name, ...this.cup, terrain: "green", yards: 0, aim: this.cup };
  }

  /** @param {Point} at @returns {Terrain} */
  terrainAt({ x, y }) {
    const top = this.plots.findLast(({ path }) => probe.isPointInPath(path, x, y, "evenodd"));
    return (top ?? this.plots[0]).terrain;
  }
}

/** @type {WeakMap<Scene, HoleLayout>} */
const layouts = new WeakMap();

/** @param {Scene} scene */
export function layoutOf(scene) {
  const layout = layouts.get(scene) ?? new HoleLayout(scene);
  layouts.set(scene, layout);
  return layout;
}

/** Such as "rough, 95 yd" or "green, 7 ft". @param {Lie} lie */
export function described({ name, terrain, yards }) {
  if (name === CUP) return "in the cup";
  const putt = terrain === "green";
  return `${terrain}, ${Math.max(1, Math.round(putt ? 3 * yards : yards))} ${putt ? "ft" : "yd"}`;
}
