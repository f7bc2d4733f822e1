// A line of play on its game's renderer, with a stamp if any of its luck was forced.

import { h } from "../core/dom.js";
import { lasting } from "../core/motion.js";
import { stillFrame } from "../matches/board.js";
import { wasForced } from "./line.js";

/** @import { Frame, GameUi, RendererOptions } from "../games/types.js" */
/** @import { Demo } from "./demo.js" */
/** @import { Line } from "./line.js" */

/** @param {Demo} demo @param {RendererOptions} options */
export function createPicture(demo, options) {
  const element = h("div", { class: "board", "data-game": demo.line.game });
  const renderer = demo.ui.createRenderer(element, demo.line.scene, options);
  const stamp = h("p", { class: "stamp", hidden: true }, "Forced: not scored");
  element.append(stamp);
  return {
    element,
    nudged: renderer.nudged,
    /** @param {Line} line @param {string | null | undefined} name an overlay's @param {Partial<Frame>} more */
    show(line, name, more) {
      const overlay = name ? { name, data: line.overlays } : null;
      const { start, moves, over, chances } = line;
      renderer.show(stillFrame(start, moves, { over, chances, overlay, ...more }));
      stamp.hidden = !wasForced(line);
    },
  };
}

/**
 * Hide words that would give away a coin or a ball, for as long as it is in the air.
 * @param {HTMLElement[]} words
 * @param {GameUi} ui
 * @param {Line} line
 * @param {boolean} fresh whether its last move has just been made
 */
export function showOnLanding(words, ui, line, fresh) {
  const delay = fresh ? lasting(ui.airtime?.(line, 1) ?? 0) : 0;
  for (const element of words) {
    for (const earlier of element.getAnimations()) earlier.cancel();
    if (delay) element.animate({ opacity: [0, 1] }, { delay, duration: 150, fill: "backwards" });
  }
}
