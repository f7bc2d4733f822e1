// Mouse, pen and fingers on a canvas, told apart as taps, drags, pans and pinches.
//
//   watchGestures(surface, {
//     tap: (at) => pick(at),
//     drag: (from) => pieceAt(from) && { move: (to) => carry(to), end: (at) => drop(at) },
//     panAndZoom: (before, after, factor) => camera.carry(before, after, factor),
//   });
//
// Give only those that you need. The listeners go when the canvas does.

import { distance } from "./motion.js";

/** @import { Point, Surface } from "./surface.js" */
/** `end` gets no point if the drag was interrupted. @typedef {{move: (to: Point) => unknown, end: (at?: Point) => unknown}} Drag */

/**
 * @typedef {object} Gestures
 * @property {(at: Point, event: PointerEvent) => unknown} [tap]
 * @property {(at: Point | null) => unknown} [hover]
 * @property {(from: Point, event: PointerEvent, held: boolean) => Drag | undefined} [drag]
 *   what a drag from here does, if it does not pan; `held` says that it began with a long press
 * @property {(before: Point, after: Point, factor: number) => unknown} [panAndZoom]
 *   what was under `before` should now be under `after`, and `factor` times as large
 */

/** A press that strays fewer pixels than this is a tap. */
const TAP_PIXELS = 8;
const HOLD_MILLISECONDS = 450;

/** @param {Point} a @param {Point} b */
const midpoint = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** @param {Pick<Surface, "canvas" | "locate">} surface @param {Gestures} gestures */
export function watchGestures({ canvas, locate }, { tap, hover, drag, panAndZoom }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** The press that may still turn out to be a tap. @type {{at: Point, event: PointerEvent} | undefined} */
  let press;
  /** @type {Drag | undefined} */
  let dragging;
  let moved = false;

  if (drag || panAndZoom) canvas.style.touchAction = "none";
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
      if (distance(press.at, now) < TAP_PIXELS) return;
      const held = event.timeStamp - press.event.timeStamp > HOLD_MILLISECONDS;
      dragging = drag?.(press.at, press.event, held && event.pointerType === "touch");
      press = undefined;
    }
    moved ||= Boolean(dragging || panAndZoom);
    pointers.set(event.pointerId, now);
    if (dragging) return dragging.move(now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (!other) return panAndZoom?.(before, now, 1);
    const factor = (distance(now, other) || 1) / (distance(before, other) || 1);
    panAndZoom?.(midpoint(before, other), midpoint(now, other), factor);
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

  if (!panAndZoom) return;
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const [at, pixels] = [locate(event), event.deltaY * (event.deltaMode ? 30 : 1)];
      // A pinch on a trackpad comes as small steps with Ctrl held.
      panAndZoom(at, at, Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.002)));
    },
    { passive: false },
  );
}
