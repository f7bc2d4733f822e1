// How a board of the chip game dresses its graph: prices, a figure at each vertex, room for chips.

import { decimal, dollars, number, numeric } from "../../core/format.js";
import { heat } from "../../core/paint.js";
import { colour } from "../../core/theme.js";
import { valueOfAmount } from "../../graph/layout.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { Graph, Vertex } from "../../graph/layout.js" */
/** @import { Look } from "../../graph/picture.js" */

/** @param {number} unit */
export const chipRadius = (unit) => Math.max(11, unit * 1.6);

/** How far from their vertex the middles of so many chips lie. @param {number} count @param {number} unit */
export const fanRadius = (count, unit) => (count > 1 ? chipRadius(unit) * (0.4 + 0.14 * count) : 0);

/** @param {Figure} figure */
const brief = (figure) => (numeric(figure) < 1000 ? number(figure) : decimal(figure, 0));

/** A board of a few arrows is a sum to work out, so even its $1 prices are written. @param {Graph} graph */
export const showsEveryPrice = ({ vertices, edges }) =>
  vertices.length <= 7 && edges.every(({ probability }) => probability);

/**
 * @param {string[]} chips the vertices that they are on
 * @param {Record<string, Figure>} [figures] such as the grades
 * @param {boolean} [everyPrice]
 * @returns {Look}
 */
export function boardLook(chips, figures = {}, everyPrice = false) {
  const byName = new Map(Object.entries(figures));
  const logs = [...byName.values()].map((each) => Math.log(numeric(each))).filter(Number.isFinite);
  const [least, most] = [Math.min(...logs), Math.max(...logs)];

  /** @param {Vertex} vertex */
  function tint({ name, target }) {
    const figure = byName.get(name);
    if (target || !figure) return undefined;
    return heat(figure === "inf" ? 1 : (Math.log(figure) - least) / (most - least || 1));
  }

  return {
    tint,
    pits: true,
    room({ name }, unit) {
      const count = chips.filter((vertex) => vertex === name).length;
      return count && chipRadius(unit) * 1.2 + fanRadius(count, unit);
    },
    labels(vertex) {
      const [figure, fill, cost] = [
        byName.get(vertex.name),
        tint(vertex),
        valueOfAmount(vertex.cost ?? 1),
      ];
      const priced = (everyPrice || cost !== 1) && !vertex.target;
      return [
        figure && fill ? { words: brief(figure), fill, ink: colour("on-heat") } : undefined,
        priced && {
          words: dollars(cost),
          fill: colour("mistake-soft"),
          ink: colour("mistake"),
        },
      ];
    },
  };
}
