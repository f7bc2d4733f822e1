// Mouse, pen and fingers on a canvas, told apart as taps, drags, pans and pinches.

/** @import { Point, Stage } from "../core/stage.js" */
/** @import { Camera } from "./camera.js" */
/** `end` gets no point if the drag was interrupted. @typedef {{move: (to: Point) => void, end: (at?: Point) => void}} Drag */

/**
 * @typedef {object} Gestures
 * @property {(from: Point, event: PointerEvent, held: boolean) => Drag | undefined} [drag]
 *   what a drag from here does, if it does not pan; `held` says that it began with a long press
 * @property {(at: Point, event: PointerEvent) => void} [tap]
 * @property {(at: Point | null) => void} [hover]
 */

const SLACK_PIXELS = 6;
const HOLD_MILLISECONDS = 450;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Stage} stage @param {Camera} camera @param {Gestures} gestures */
export function watchGestures({ canvas, locate }, camera, { drag, tap, hover }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** The press that may still turn out to be a tap. @type {{at: Point, event: PointerEvent} | undefined} */
  let press;
  /** @type {Drag | undefined} */
  let dragging;
  let moved = false;

  canvas.style.touchAction = "none";
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, locate(event));
    dragging?.end();
    dragging = undefined;
    moved = pointers.size > 1;
    press = moved || event.button ? undefined : { at: locate(event), event };
  });

  canvas.addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), locate(event)];
    if (!before) return hover?.(now);
    if (press) {
      if (distance(press.at, now) < SLACK_PIXELS) return;
      const held = event.timeStamp - press.event.timeStamp > HOLD_MILLISECONDS;
      dragging = drag?.(press.at, press.event, held && event.pointerType === "touch");
      press = undefined;
    }
    moved = true;
    pointers.set(event.pointerId, now);
    if (dragging) return dragging.move(now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (other) {
      const pinched = distance(now, other) / (distance(before, other) || 1);
      camera.zoom(pinched, other);
      camera.pan(
        (now.x - other.x - (before.x - other.x) * pinched) / 2,
        (now.y - other.y - (before.y - other.y) * pinched) / 2,
      );
    } else camera.pan(now.x - before.x, now.y - before.y);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    const finished = event.type === "pointerup";
    dragging?.end(finished ? locate(event) : undefined);
    if (press && finished) tap?.(press.at, event);
    press = dragging = undefined;
  }
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => hover?.(null));
  // The browser ends a drag with a click, which other listeners must not take for a tap.
  canvas.addEventListener("click", (event) => moved && event.stopImmediatePropagation(), true);

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      // A pinch on a trackpad comes as small steps with Ctrl held.
      camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.002)), locate(event));
    },
    { passive: false },
  );
}
