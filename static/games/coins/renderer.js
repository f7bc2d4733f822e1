// The coin game's board: the coins and, unless there is no room, the tree beside them.

import { h } from "../../core/dom.js";
import { tween } from "../../core/motion.js";
import { createSurface } from "../../core/surface.js";
import { nearestAction, pointAtActions } from "../pointing.js";
import { layOut, paintCoins } from "./coin-picture.js";
import { HELD, movesOf } from "./tree.js";
import { createTreePanel } from "./tree-panel.js";

/** @import { Frame, Move, Renderer, RendererOptions } from "../types.js" */
/** @import { Layout } from "./coin-picture.js" */
/** @import { Position, Scene } from "./tree.js" */

const FLIP_MILLISECONDS = 600;

/** How long some new moves take to show. Only the last two fly. @param {number} fresh */
export const airtime = (fresh) => FLIP_MILLISECONDS * Math.min(2, fresh);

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
  /** How many of the latest moves are still to be shown. They fly one after another. */
  let behind = () => 0;
  const progress = () => frame.path.length - behind();

  const coins = h("div", { class: options.compact ? "coins" : "coins pictured" });
  const tree = options.compact
    ? null
    : createTreePanel(scene, options, () => Math.floor(progress()));
  const element = h("div", { class: "coin-game" }, coins, tree?.element);
  host.append(element);

  const surface = createSurface(coins, (context, size) => {
    if (!frame) return false;
    layout = layOut(scene, size);
    const shown = progress();
    paintCoins(context, size, scene, layout, frame, shown);
    return shown < frame.path.length;
  });

  pointAtActions(
    surface,
    (point) => {
      const spots = layout?.coins;
      if (!spots) return null;
      return nearestAction(point, frame.actions, (coin) => spots[coin], spots.A.radius * 1.25);
    },
    options,
  );

  return {
    show(next) {
      if (next.fresh) {
        const milliseconds = airtime(next.fresh);
        const clock = tween(milliseconds);
        behind = () => (milliseconds / FLIP_MILLISECONDS) * (1 - clock());
      } else if (next.path.length !== frame?.path.length) behind = () => 0;
      frame = next;
      const flips = movesOf(next).map(narrate).join(" ");
      surface.describe(`The coins. ${flips || "None has been flipped."}`);
      surface.redraw();
      tree?.show(next);
    },
    destroy() {
      surface.destroy();
      tree?.destroy();
      element.remove();
    },
  };
}

/** What a move did, in a sentence. @param {Move} move */
export function narrate({ side, action, outcome }) {
  const who = side.toUpperCase();
  if (outcome === HELD) return `${who} picked coin ${action}.`;
  const [first, second] = [...outcome].map((face) => (face === "H" ? "heads" : "tails"));
  if (second) return `${who} picked coin ${action}: ${first} for MAX and ${second} for MIN.`;
  return `${who} flipped coin ${action}: ${first}.`;
}
