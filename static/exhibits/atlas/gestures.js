// Dragging, pinching, the wheel and taps on a map.

/** @import { Point, Surface } from "../../core/surface.js" */

/** A press that strays fewer pixels than this is a tap. */
const TAP_PIXELS = 6;
const WHEEL_PIXELS = 400;

/**
 * @param {Surface} surface
 * @param {object} listeners
 * @param {(before: Point, after: Point, factor: number) => unknown} listeners.onMove
 *   what was under `before` should now be under `after`, and `factor` times as large
 * @param {(at: Point) => unknown} listeners.onTap
 */
export function onPanAndZoom({ canvas, locate }, { onMove, onTap }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let strayed = 0;

  /** The middle of the fingers, and how far apart they are. */
  function grip() {
    const [a, b = a] = fingers.values();
    return {
      x: (a.x + b.x) / 2,
      y: (a.y + b.y) / 2,
      spread: Math.hypot(a.x - b.x, a.y - b.y) || 1,
    };
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    strayed = fingers.size ? Infinity : 0;
    fingers.set(event.pointerId, locate(event));
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, locate(event));
    const after = grip();
    strayed += Math.hypot(after.x - before.x, after.y - before.y);
    onMove(before, after, after.spread / before.spread);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && strayed < TAP_PIXELS) onTap(locate(event));
  });
  canvas.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A pinch on a trackpad comes as a small turn of the wheel, with Ctrl held.
    const turned = event.deltaY * (event.ctrlKey ? 4 : 1);
    onMove(locate(event), locate(event), Math.exp(-turned / WHEEL_PIXELS));
  });
}
