// A small board in words, with every number that its picture has, for those who cannot see it.

import { dollars, number } from "../../core/format.js";
import { valueOfAmount } from "../../graph/layout.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { Graph } from "../../graph/layout.js" */

/** Nobody would listen to more. */
const MOST_SPOTS = 12;

/**
 * @param {Graph} graph
 * @param {{name: string, data: Record<string, Record<string, Figure>>} | null} overlay
 */
export function spotsInWords({ vertices, edges }, overlay) {
  if (vertices.length > MOST_SPOTS) return "";
  const stars = vertices.filter(({ target }) => target).map(({ name }) => name);
  const called = (/** @type {string} */ name) => (stars.includes(name) ? "the star" : name);

  /** @param {Graph["edges"][0]} edge @param {string} spot */
  function wayOut({ from, to, probability, thickness = 1, length = 1 }, spot) {
    if (probability) {
      const chance = number(valueOfAmount(probability), 100);
      return from === spot ? [`${called(to)} with chance ${chance}`] : [];
    }
    if (from !== spot && to !== spot) return [];
    const weight = valueOfAmount(thickness) / valueOfAmount(length);
    const end = called(from === spot ? to : from);
    return [weight === 1 ? end : `${end} with weight ${number(weight)}`];
  }

  const sentences = vertices
    .filter(({ target }) => !target)
    .map(({ name, cost = 1 }) => {
      const ways = edges.flatMap((edge) => wayOut(edge, name)).join(", or ") || name;
      const figure = overlay?.data[overlay.name]?.[name];
      const shown = figure ? ` Its ${overlay.name.replace("_", " ")} is ${number(figure)}.` : "";
      return `A move from spot ${name} costs ${dollars(valueOfAmount(cost))}, and goes to ${ways}.${shown}`;
    });
  return sentences.join(" ");
}
