// The chip game's words and picture.

import { dollars } from "../../core/format.js";
import { valueOfAmount } from "../../graph/layout.js";
import { LETTERS } from "../letters.js";
import { createRenderer } from "./renderer.js";

/** @import { Graph } from "../../graph/layout.js" */
/** @import { Position } from "./renderer.js" */

/** @param {Graph} graph */
const hasCosts = ({ vertices }) => vertices.some(({ cost }) => cost !== undefined);

/** @type {import("../types.js").GameUi<Graph, Position>} */
export default {
  createRenderer,
  upright: true,
  rules({ scene }) {
    const star = scene.vertices.filter(({ target }) => target).length > 1 ? "a star" : "the star";
    const price = hasCosts(scene) ? "$1 or the price marked" : "$1";
    return `Get any chip to ${star}, cheaply: the chip you pick takes one random step, for ${price}.`;
  },
  expert: "Gittins",
  label: (action) => `Move chip ${action}`,
  detail(action, { scene, position }) {
    if (!hasCosts(scene)) return "";
    const name = position.chips[LETTERS.indexOf(action)];
    const cost = scene.vertices.find((vertex) => vertex.name === name)?.cost ?? 1;
    return `for ${dollars(valueOfAmount(cost))}`;
  },
  facts: { grade: "grade", hitting_time: "hitting time", expected: "expected cost" },
  overlays: { grade: "Grades", hitting_time: "Hitting times" },
  amount: dollars,
  prospect: (cost) => `costs ${dollars(cost)} on average`,
  narrate({ action, outcome }, { scene }) {
    const arrived = scene.vertices.some(({ name, target }) => target && name === outcome);
    return arrived ? `Chip ${action} reached the star.` : `Chip ${action} stepped to ${outcome}.`;
  },
  result: (score) => `Finished for ${dollars(score)}`,
  glossary: [],
};
