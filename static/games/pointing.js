// Choosing an action by pointing at the canvas, and dragging its piece to another place.

/** @import { Point, Stage } from "../core/stage.js" */
/** @import { RendererOptions } from "./types.js" */

/** A press that strays fewer pixels than this is a click. */
const DRAG_PIXELS = 8;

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

/**
 * What dragging needs to know of a board.
 * @template Position
 * @typedef {object} Pieces
 * @property {(point: Point) => string | null} pieceAt the action whose piece is there
 * @property {(action: string) => Point | undefined} placeOf the middle of the place it is on
 * @property {() => Map<string, Point>} places where a piece may be put, by name
 * @property {(action: string, place: string) => Position} placed the position with it put there
 */

/** A piece in the hand, `at` the pointer and `over` the `place` it would drop on. @typedef {{action: string, at: Point, place: string, over: Point}} Held */

/**
 * Let pieces be dragged, if `onPlace` is given. The renderer draws the piece that `held` names.
 * @template Position
 * @param {Stage} stage
 * @param {Pieces<Position>} pieces
 * @param {RendererOptions} options
 */
export function dragPieces({ canvas, locate, redraw }, pieces, { onPlace }) {
  /** @type {{action: string, from: Point} | null} */
  let pressed = null;
  /** @type {Held | null} */
  let held = null;
  let dragged = false;

  /** @param {(point: Point) => number} cost infinite for a place that will not do */
  function cheapestPlace(cost) {
    let [cheapest, least] = [/** @type {{place: string, over: Point} | null} */ (null), Infinity];
    for (const [place, over] of pieces.places()) {
      if (cost(over) < least) [cheapest, least] = [{ place, over }, cost(over)];
    }
    return cheapest;
  }

  function release() {
    pressed = held = null;
    redraw();
  }

  if (onPlace) {
    canvas.style.touchAction = "none";
    canvas.addEventListener("pointerdown", (event) => {
      const from = locate(event);
      const action = event.button === 0 && pieces.pieceAt(from);
      [pressed, dragged] = [action ? { action, from } : null, false];
      if (action) canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!pressed) return;
      const at = locate(event);
      dragged ||= Math.hypot(at.x - pressed.from.x, at.y - pressed.from.y) > DRAG_PIXELS;
      const nearest = dragged && cheapestPlace(({ x, y }) => Math.hypot(x - at.x, y - at.y));
      if (!nearest) return;
      held = { action: pressed.action, at, ...nearest };
      canvas.style.cursor = "grabbing";
      redraw();
    });
    canvas.addEventListener("pointerup", async () => {
      const dropped = held;
      pressed = null;
      if (!dropped) return;
      // It rests where it was dropped until the page has answered, so that it never jumps back.
      dropped.at = dropped.over;
      redraw();
      await onPlace(pieces.placed(dropped.action, dropped.place));
      if (held === dropped) held = null;
      redraw();
    });
    canvas.addEventListener("pointercancel", release);
    // The click that ends a drag is not a move.
    canvas.addEventListener("click", (event) => dragged && event.stopImmediatePropagation(), true);
  }

  return {
    held: () => held,
    /** @param {string} action @param {Point} direction of length 1 */
    nudged(action, direction) {
      const from = pieces.placeOf(action);
      if (!from) return undefined;
      const next = cheapestPlace(({ x, y }) => {
        const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
        const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
        return ahead > 1 ? ahead + 2 * aside + aside ** 2 / (4 * ahead) : Infinity;
      });
      return next ? pieces.placed(action, next.place) : undefined;
    },
  };
}
