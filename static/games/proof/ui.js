// The words that the games of the proof share.

import { dollars } from "../../core/format.js";
import chips from "../chips/index.js";
import { createRenderer, WAYS_OUT } from "./renderer.js";

/** @import { Graph } from "../../graph/layout.js" */
/** @import { GameUi } from "../types.js" */
/** @import { Position, Variant } from "./renderer.js" */
/** @typedef {GameUi<Graph, Position>} ProofUi */

/**
 * @param {Pick<ProofUi, "rules"> & Partial<ProofUi>} own
 * @param {Variant} [variant]
 * @returns {ProofUi}
 */
export function proofUi(own, variant = {}) {
  return {
    ...chips,
    createRenderer: (host, scene, options) => createRenderer(host, scene, options, variant),
    expert: "Best",
    key: (action) => WAYS_OUT[action]?.key ?? action,
    label: (action) => WAYS_OUT[action]?.label ?? chips.label(action),
    detail(action, match) {
      return action in WAYS_OUT || variant.freeSteps ? "" : (chips.detail?.(action, match) ?? "");
    },
    facts: { grade: "grade", prize: "prize", expected: "profit to come" },
    narrate(move, match) {
      const way = WAYS_OUT[move.action];
      return way ? `The choice was ${way.verb}.` : chips.narrate(move, match);
    },
    result(score) {
      if (Math.abs(score) < 1e-9) return "Broke even";
      return `${score > 0 ? "Won" : "Lost"} ${dollars(Math.abs(score))}`;
    },
    prospect: undefined,
    ...own,
  };
}

export const AHEAD = {
  words: ["ahead"],
  unit: "why-nothing-beats-it",
  question: "When is a chip ahead?",
  answer:
    "When its prize is higher than the grade of the spot it is on. The grade is the prize that " +
    "would make playing on a fair bet, so with a higher one the odds are in your favour.",
};
