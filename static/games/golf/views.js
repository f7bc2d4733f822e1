// Choosing what to look at: the whole hole, a close-up once every ball is near the cup, and a
// magnifier for a putt that is too short to see while another ball is still far away.

import { clamp, distance } from "../../core/motion.js";
import { HoleCamera, wholeHole } from "./camera.js";
import { Layer } from "./layer.js";

/** @import { Point, Size } from "../../core/surface.js" */
/** @import { HoleLayout, Lie } from "./layout.js" */
/** @typedef {{layer: Layer, at: Point, radius: number}} Magnifier */

/** Yards shown around the cup. There are few steps, so few pictures are ever painted. */
const CLOSE_UPS = [4, 7, 13, 22, 36];
const MAGNIFIED = [2, 4, 7];
/** A closer look is worth having only if it enlarges this much. */
const WORTHWHILE = 1.4;
/** Putts need no magnifier once a yard spans this many ball radii. */
const READABLE = 2.2;

export class Views {
  /** @type {Map<string, Layer>} */
  #layers = new Map();

  /** @param {HoleLayout} layout @param {Size} size */
  constructor(layout, size) {
    this.layout = layout;
    this.size = size;
    this.whole = new Layer(layout, wholeHole(size, layout));
    this.shortSide = Math.min(size.width, size.height);
    /** A ball's radius in pixels; every mark is sized by it. Large type enlarges it. */
    this.ball = Math.max(clamp(this.shortSide / 100, 3.2, 8), (size.rem - 16) * 0.65);
  }

  /** @param {Lie[]} lies all that must be in view */
  main(lies) {
    const yards = CLOSE_UPS.find((reach) => lies.every((lie) => lie.yards <= reach));
    const layer = yards && this.#around(this.size, yards, 7 * this.ball);
    return layer && layer.camera.scale > WORTHWHILE * this.whole.camera.scale ? layer : this.whole;
  }

  /** @param {Lie[]} lies @param {HoleCamera} camera the main one @returns {Magnifier | undefined} */
  magnifier(lies, camera) {
    if (camera.scale > READABLE * this.ball) return undefined;
    const radius = Math.round(0.21 * this.shortSide);
    const frame = { width: 2 * radius, height: 2 * radius };
    /** @param {Lie} lie */
    const closestOf = ({ terrain, yards }) => {
      const reach = terrain === "green" && MAGNIFIED.find((each) => yards <= each);
      return reach ? [this.#around(frame, reach, 3 * this.ball)] : [];
    };
    const [layer] = lies
      .flatMap(closestOf)
      .filter((each) => each.camera.scale > WORTHWHILE * camera.scale)
      .sort((a, b) => a.camera.scale - b.camera.scale);
    return layer && { layer, radius, at: this.#corner(lies, camera, radius) };
  }

  /** The corner nearest the cup that covers neither it nor a ball. The legend has the fourth. @param {Lie[]} lies @param {HoleCamera} camera @param {number} radius */
  #corner(lies, camera, radius) {
    const inset = radius + 2 * this.ball;
    const [right, bottom] = [this.size.width - inset, this.size.height - inset];
    const cup = camera.toScreen(this.layout.cup);
    const spots = [cup, ...lies.map((lie) => camera.toScreen(lie))];
    /** @param {Point} corner */
    const cost = (corner) => {
      const clearance = Math.min(...spots.map((spot) => distance(spot, corner))) - radius;
      return distance(corner, cup) + 100 * Math.max(0, 9 * this.ball - clearance);
    };
    const corners = [
      { x: inset, y: inset },
      { x: right, y: inset },
      { x: right, y: bottom },
    ];
    return corners.reduce((best, corner) => (cost(corner) < cost(best) ? corner : best));
  }

  /** @param {{width: number, height: number}} frame @param {number} yards @param {number} padding */
  #around(frame, yards, padding) {
    const key = `${frame.width} ${yards}`;
    const scale = (Math.min(frame.width, frame.height) / 2 - padding) / yards;
    const layer =
      this.#layers.get(key) ??
      new Layer(
        this.layout,
        new HoleCamera(frame, this.layout.cup, scale, this.whole.camera.sideways),
      );
    this.#layers.set(key, layer);
    return layer;
  }
}
