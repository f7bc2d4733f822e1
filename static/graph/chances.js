// The chances of a step that a drawing stands for. A vertex is left by its plain edges, in
// proportion to thickness over length, or by its arrows, with the chances written on them.

import { fraction } from "../core/format.js";
import { valueOfAmount } from "./layout.js";

/** @import { Amount, Edge, Graph } from "./layout.js" */

/** @param {Edge} edge */
export const isArrow = (edge) => edge.probability !== undefined;

/** @param {Graph} graph @param {string} name */
export const arrowsFrom = ({ edges }, name) =>
  edges.filter((edge) => edge.from === name && isArrow(edge));

/** @param {Edge[]} arrows */
export const totalChance = (arrows) =>
  arrows.reduce((sum, { probability = 0 }) => sum + valueOfAmount(probability), 0);

/** A computed chance as a drawing keeps it: a fraction if it is one. @param {number} value @returns {Amount} */
export function asAmount(value) {
  // `fraction` is for reading, and would also take a chance that is only close to a fraction.
  const short = fraction(value, 1000);
  const exact = short && Math.abs(valueOfAmount(short) - value) < 1e-14;
  return exact ? short : Number(value.toPrecision(15));
}

/**
 * For each vertex that has plain edges, the chance that they take it to each neighbour.
 * @param {Graph} graph
 */
export function walks({ edges }) {
  /** @type {Map<string, Map<string, number>>} */
  const rows = new Map();
  /** @param {string} from @param {string} to @param {number} conductance */
  function add(from, to, conductance) {
    const row = rows.get(from) ?? new Map();
    rows.set(from, row.set(to, (row.get(to) ?? 0) + conductance));
  }
  for (const { from, to, length = 1, thickness = 1, probability } of edges) {
    if (probability !== undefined) continue;
    const conductance = valueOfAmount(thickness) / valueOfAmount(length);
    add(from, to, conductance);
    if (from !== to) add(to, from, conductance);
  }
  for (const row of rows.values()) {
    const total = [...row.values()].reduce((sum, each) => sum + each);
    for (const [to, conductance] of row) row.set(to, conductance / total);
  }
  return rows;
}

/**
 * Scale the arrows from each of `names` so that their chances add up to 1.
 * @template {Graph} G
 * @param {G} graph
 * @param {Set<string>} names
 * @returns {G}
 */
export function scaleArrows(graph, names) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const { from, probability } of graph.edges) {
    if (probability === undefined || !names.has(from)) continue;
    totals.set(from, (totals.get(from) ?? 0) + valueOfAmount(probability));
  }
  const edges = graph.edges.map((edge) => {
    const total = totals.get(edge.from) ?? 1;
    if (edge.probability === undefined || Math.abs(total - 1) < 1e-12) return edge;
    return { ...edge, probability: asAmount(valueOfAmount(edge.probability) / total) };
  });
  return { ...graph, edges };
}

/**
 * Turn the plain edges at a vertex into arrows with the same chances. Its neighbours would then
 * have both kinds, so this spreads as far as plain edges lead. A target gets its arrows too, for
 * when it loses its star.
 * @template {Graph} G
 * @param {G} graph
 * @param {string} name
 * @returns {G}
 */
export function toArrows(graph, name) {
  const rows = walks(graph);
  const reached = new Set([name]);
  for (const from of reached) for (const to of rows.get(from)?.keys() ?? []) reached.add(to);
  const arrows = graph.vertices
    .filter((vertex) => reached.has(vertex.name))
    .flatMap(({ name: from }) =>
      [...(rows.get(from) ?? [])].map(([to, p]) => ({ from, to, probability: asAmount(p) })),
    );
  const kept = graph.edges.filter((edge) => isArrow(edge) || !reached.has(edge.from));
  return { ...graph, edges: [...kept, ...arrows] };
}

/**
 * Write one entry of the transition matrix, leaving the others as they are. 0 removes the arrow.
 * @template {Graph} G
 * @param {G} graph
 * @param {string} from
 * @param {string} to
 * @param {Amount} probability
 * @returns {G}
 */
export function setChance(graph, from, to, probability) {
  const directed = toArrows(graph, from);
  const edges = directed.edges.filter((edge) => edge.from !== from || edge.to !== to);
  return { ...directed, edges: probability ? [...edges, { from, to, probability }] : edges };
}
