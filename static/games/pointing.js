// Choosing an action by pointing at the canvas, and dragging its piece to another place.

import { distance } from "../core/motion.js";

/** @import { Point, Surface } from "../core/surface.js" */
/** @import { RendererOptions } from "./types.js" */

/**
 * @param {Surface} surface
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
    const away = distance(spotOf(action), point);
    if (away < least) [nearest, least] = [action, away];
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
 * @param {Surface} surface
 * @param {Pieces<Position>} pieces
 * @param {RendererOptions} options
 */
export function dragPieces(surface, pieces, { onPlace }) {
  /** @type {Held | null} */
  let held = null;

  /** @param {(point: Point) => number} cost infinite for a place that will not do */
  function cheapestPlace(cost) {
    let [cheapest, least] = [/** @type {{place: string, over: Point} | null} */ (null), Infinity];
    for (const [place, over] of pieces.places()) {
      if (cost(over) < least) [cheapest, least] = [{ place, over }, cost(over)];
    }
    return cheapest;
  }

  /** @param {string} action @param {Point} at */
  function carry(action, at) {
    const nearest = cheapestPlace((place) => distance(place, at));
    held = nearest && { action, at, ...nearest };
    surface.canvas.style.cursor = "grabbing";
    surface.redraw();
  }

  /** @param {Point} [at] none, if the drag was interrupted */
  async function drop(at) {
    const dropped = held;
    if (at && dropped) {
      // It rests where it was dropped until the page has answered, so that it never jumps back.
      dropped.at = dropped.over;
      surface.redraw();
      await onPlace?.(pieces.placed(dropped.action, dropped.place));
    }
    if (held === dropped) held = null;
    surface.redraw();
  }

  /** @param {Point} from */
  function drag(from) {
    const action = pieces.pieceAt(from);
    return action ? { move: (/** @type {Point} */ to) => carry(action, to), end: drop } : undefined;
  }
  // Loaded late, since the first page drags nothing.
  if (onPlace)
    import("../core/gestures.js").then(({ watchGestures }) => watchGestures(surface, { drag }));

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
