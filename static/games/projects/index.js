// Projects: their words and picture.

import { dollars } from "../../core/format.js";
import { paintDiagram } from "../arms/diagram.js";
import { REWARD_RANGE } from "../arms/editor.js";
import { armOf, createLanes } from "../arms/lanes.js";
import { casinoWords, DISCOUNT } from "../arms/words.js";

/** @typedef {{discount: number, up: number[], down: number[], others: number[][]}} Scene */
/** @typedef {import("../arms/lanes.js").BanditPosition<number>} Position */

/** `B`, or `A Up` for one of A's ways. @param {string} action */
export const named = (action) => (action.length > 1 ? `A ${action}` : action);

/** A list of rewards as a row of states. @param {number[]} rewards @param {string} way */
const statesOf = (rewards, way = "") =>
  rewards.map((reward, i) => ({
    name: `${way}${i}`,
    reward,
    next: i + 1 < rewards.length ? { [`${way}${i + 1}`]: 1 } : {},
    caption: i ? "" : way,
  }));

/** @param {Scene} scene */
const projectsOf = ({ up, down, others }) => [
  [...statesOf(up, "Up"), ...statesOf(down, "Down")],
  ...others.map((rewards) => statesOf(rewards)),
];

/** @param {number[]} holder @param {string} way */
const entriesOf = (holder, way) =>
  holder.map((_, key) => ({ label: `${way} ${key + 1}`, holder, key }));

/** @type {import("../arms/editor.js").Editable} */
export const editable = {
  entries: (/** @type {Scene} */ { up, down, others }) => [
    [...entriesOf(up, "Up"), ...entriesOf(down, "Down")],
    ...others.map((rewards) => entriesOf(rewards, "pull")),
  ],
  range: REWARD_RANGE,
  maxDiscount: 0.99,
};

/** @type {import("../types.js").GameUi<Scene, Position>} */
export default {
  ...casinoWords(editable),
  createRenderer(host, scene, options) {
    const projects = projectsOf(scene);
    return createLanes(host, options, {
      discount: scene.discount,
      names: projects.map(() => "Project"),
      paint: (context, lane) =>
        paintDiagram(context, lane, projects[lane.arm], lane.arm ? [0] : [0, scene.up.length]),
      describe: (arm, /** @type {number} */ place) =>
        place < 0 ? "yet to go Up or Down" : `paying ${dollars(projects[arm][place].reward)} next`,
    });
  },
  rules: () => "Work on one project at a time, and win all you can. A can go Up or Down, not both.",
  expert: "Best",
  label: (action) => `Work on ${named(action)}`,
  key: (action) => action[0],
  detail(action, { scene, position }) {
    const place = { Up: 0, Down: scene.up.length }[action] ?? position.at[armOf(action)];
    return `pays ${dollars(projectsOf(scene)[armOf(action)][place].reward)}`;
  },
  facts: { reward: "pays now", expected: "expected win" },
  figure: dollars,
  overlays: {},
  narrate: ({ action, points }) => `${named(action)} paid ${dollars(points)}.`,
  glossary: [
    {
      question: "Why is there no index?",
      answer:
        "An index would rank A against B without looking at C. But how A is best used depends on " +
        "what else there is to do, so adding C can turn that ranking over.",
    },
    DISCOUNT,
  ],
};
