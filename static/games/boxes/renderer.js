// The boxes on a canvas, kept in step with frames and the pointer.

import { tween } from "../../core/motion.js";
import { createSurface } from "../../core/surface.js";
import { pointAtActions } from "../pointing.js";
import { contains, layOut, tallestCard } from "./layout.js";
import { paintPicture } from "./picture.js";
import { described } from "./words.js";

/** @import { Frame, Renderer, RendererOptions } from "../types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Position, Scene } from "./words.js" */

export const OPENING_MILLISECONDS = 550;

/**
 * @param {HTMLElement} host
 * @param {Scene} scene
 * @param {RendererOptions} options
 * @returns {Renderer<Position>}
 */
export function createRenderer(host, scene, options) {
  /** @type {Frame<Position>} */
  let frame;
  /** @type {Layout | undefined} */
  let layout;
  /** The clock of each box that was seen to open. @type {Map<string, () => number>} */
  const openings = new Map();
  /** @param {string} letter */
  const openness = (letter) =>
    letter in frame.position.opened ? (openings.get(letter)?.() ?? 1) : 0;

  // The style sheet gives a phone's frame the height that two columns of these cards need.
  const shelves = Math.ceil(Object.keys(scene.boxes).length / 2);
  host.style.setProperty("--card-lines", `${shelves * (tallestCard(scene) + 1.4)}`);

  const surface = createSurface(host, (context, size) => {
    if (!frame) return false;
    const moving = [...openings.values()].some((clock) => clock() < 1);
    layout = layOut(
      scene,
      size,
      options.compact ?? false,
      frame.tags.length ? [] : frame.lit?.actions,
    );
    paintPicture(context, size, { scene, layout, frame, openness });
    return moving;
  });

  pointAtActions(
    surface,
    (point) =>
      frame?.actions.find((action) => {
        const stall = layout?.stalls[action];
        return stall && contains(stall.whole, point);
      }) ?? null,
    options,
  );

  return {
    show(next) {
      frame = next;
      for (const { action } of next.path.slice(next.path.length - next.fresh))
        openings.set(action, tween(OPENING_MILLISECONDS));
      surface.describe(described(scene, next.position, next.overlay?.data.reservation_price));
      surface.redraw();
    },
    destroy: surface.destroy,
  };
}
