// A line of play on its game's renderer, with a stamp if any of its luck was forced.

import { h } from "../core/dom.js";
import { stillFrame } from "../play/board.js";
import { wasForced } from "./line.js";

/** @import { Frame, RendererOptions } from "../games/types.js" */
/** @import { Demo } from "./demo.js" */
/** @import { Shown } from "./line.js" */

/** @param {Demo} demo @param {RendererOptions} options */
export function createPicture(demo, options) {
  const element = h("div", { class: "board", "data-game": demo.line.game });
  const renderer = demo.ui.createRenderer(element, demo.line.scene, options);
  const stamp = h("p", { class: "stamp", hidden: true }, "Forced: not scored");
  element.append(stamp);
  return {
    element,
    nudged: renderer.nudged,
    /** @param {Shown} line @param {string | null | undefined} name an overlay's @param {Partial<Frame>} more */
    show(line, name, more) {
      const overlay = name ? { name, data: line.overlays } : null;
      const { start, moves, over, chances } = line;
      renderer.show(stillFrame(start, moves, { over, chances, overlay, ...more }));
      stamp.hidden = !wasForced(line);
    },
  };
}
