// Bernoulli arms: their words and picture.

import { decimal, percent } from "../../core/format.js";
import { armOf, createLanes } from "../arms/lanes.js";
import { casinoWords, DISCOUNT, INDEX } from "../arms/words.js";
import { meanOf, paintBelief, recordOf } from "./belief.js";

/** @typedef {{discount: number, arms: {name: string, wins: number, losses: number}[]}} Scene */
/** @typedef {import("../arms/lanes.js").BanditPosition<import("./belief.js").Belief>} Position */

/** @type {import("../arms/editor.js").Editable} */
export const editable = {
  entries: (/** @type {Scene} */ { arms }) =>
    arms.map((holder) => ["wins", "losses"].map((key) => ({ label: key, holder, key }))),
  range: { min: 0, max: 1000, step: 1 },
  maxDiscount: 0.99,
};

/** @type {import("../types.js").GameUi<Scene, Position>} */
export default {
  ...casinoWords(editable),
  createRenderer: (host, { discount, arms }, options) =>
    createLanes(host, options, {
      discount,
      names: arms.map(({ name }) => name),
      paint: paintBelief,
      headroom: true,
      describe: (_, belief, indices) => {
        const index = indices?.[belief.join()];
        return recordOf(belief) + (index === undefined ? "" : `, index ${decimal(index, 3)}`);
      },
    }),
  outruns: ({ index }, /** @type {Position} */ { at }) =>
    at.some(([a, b]) =>
      [`${a},${b}`, `${a + 1},${b}`, `${a},${b + 1}`].some((key) => !(key in index)),
    ),
  rules: () =>
    "Each arm pays $1 with a hidden chance, and its curve shows where that chance may lie. Win all you can.",
  detail: (action, { position }) => `${percent(meanOf(position.at[armOf(action)]), 0)} to win`,
  narrate: ({ action, points }) => `Arm ${action} ${points ? "won $1" : "paid nothing"}.`,
  glossary: [
    INDEX,
    {
      question: "How exact are the prices?",
      answer:
        "You could go on learning about an arm for ever, so the coach looks only so far ahead. " +
        "That is far enough for par and every mistake to be right to within $0.001, and every " +
        "index to within a millionth.",
    },
    DISCOUNT,
  ],
};
