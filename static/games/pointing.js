// Choosing an action by pointing at the canvas.

/** @import { Point, Stage } from "../core/stage.js" */
/** @import { RendererOptions } from "./types.js" */

/**
 * @param {Stage} stage
 * @param {(point: Point) => string | null} actionAt
 * @param {RendererOptions} options
 */
export function pointAtActions({ canvas, locate }, actionAt, { onAction, onPoint }) {
  /** @param {PointerEvent} event */
  const point = (event) => {
    const action = actionAt(locate(event));
    canvas.style.cursor = action ? "pointer" : "";
    onPoint?.(action);
  };
  canvas.addEventListener("pointermove", point);
  canvas.addEventListener("pointerdown", point);
  canvas.addEventListener("pointerleave", () => onPoint?.(null));
  canvas.addEventListener("click", (event) => {
    const action = actionAt(locate(event));
    if (action) onAction?.(action, event);
  });
}

/**
 * The action whose spot is nearest to `point`, if any is within `reach`.
 * @param {Point} point
 * @param {string[]} actions
 * @param {(action: string) => Point} spotOf
 * @param {number} reach
 */
export function nearestAction(point, actions, spotOf, reach) {
  let [nearest, least] = [/** @type {string | null} */ (null), reach];
  for (const action of actions) {
    const { x, y } = spotOf(action);
    const distance = Math.hypot(x - point.x, y - point.y);
    if (distance < least) [nearest, least] = [action, distance];
  }
  return nearest;
}
