// Markov arms: their words and picture.

import { dollars } from "../../core/format.js";
import { paintDiagram } from "./diagram.js";
import { REWARD_RANGE } from "./editor.js";
import { armOf, createLanes } from "./lanes.js";
import { casinoWords, DISCOUNT, INDEX } from "./words.js";

/** @typedef {{discount: number, arms: {name: string, states: import("./diagram.js").State[]}[]}} Scene */
/** @typedef {import("./lanes.js").BanditPosition<number>} Position */

/** @type {import("./editor.js").Editable} */
export const editable = {
  entries: (/** @type {Scene} */ { arms }) =>
    arms.map(({ states }) =>
      states.map((holder) => ({ label: holder.name, holder, key: "reward" })),
    ),
  range: REWARD_RANGE,
  maxDiscount: 0.99,
};

/**
 * @param {HTMLElement} host
 * @param {Scene} scene
 * @param {import("../types.js").RendererOptions} options
 * @param {number} [only] the one arm to show
 */
export function createRenderer(host, { discount, arms }, options, only) {
  return createLanes(host, options, {
    discount,
    only,
    names: arms.map(({ name }) => name),
    paint: (context, lane) => paintDiagram(context, lane, arms[lane.arm].states),
    describe(arm, /** @type {number} */ place) {
      const { name, reward } = arms[arm].states[place];
      return `${name}, paying ${dollars(reward)}`;
    },
  });
}

/** @type {import("../types.js").GameUi<Scene, Position>} */
export default {
  ...casinoWords(editable),
  figure: dollars,
  createRenderer,
  rules: () =>
    "Win all you can before the casino closes: the arm you pull pays, then takes a step.",
  detail(action, { scene, position }) {
    const arm = armOf(action);
    return `pays ${dollars(scene.arms[arm].states[position.at[arm]].reward)}`;
  },
  narrate({ action, points, position }, { scene }) {
    const { name } = scene.arms[armOf(action)].states[position.at[armOf(action)]];
    return `Arm ${action} paid ${dollars(points)}, and is now at ${name}.`;
  },
  glossary: [INDEX, DISCOUNT],
};
