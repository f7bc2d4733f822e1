// Changes to a graph. Each gives a new one, and keeps any other fields of it and of its vertices.

import { arrowsFrom, asAmount, isArrow, scaleArrows, setChance, totalChance } from "./chances.js";
import { valueOfAmount } from "./layout.js";

/** @import { Point } from "../core/surface.js" */
/** @import { Amount, Edge, Graph, Vertex } from "./layout.js" */

export const MAX_NAME_LENGTH = 60;

/** @template {Graph} G @param {G} graph @param {string} name @returns {G["vertices"][number] | undefined} */
export const vertexNamed = ({ vertices }, name) => vertices.find((each) => each.name === name);

/** The lowest whole number that names no vertex. @param {Graph} graph */
export function freeName({ vertices }) {
  const taken = new Set(vertices.map(({ name }) => name));
  let number = 0;
  while (taken.has(`${number}`)) number++;
  return `${number}`;
}

/** @template {Graph} G @param {G} graph @param {string} name @param {Point} at @returns {G} */
export const addVertex = (graph, name, { x, y }) => ({
  ...graph,
  vertices: [...graph.vertices, { name, x, y }],
});

/**
 * @template {Graph} G
 * @param {G} graph
 * @param {string[]} names
 * @param {(vertex: G["vertices"][number]) => Partial<G["vertices"][number]>} change
 * @returns {G}
 */
export function changeVertices(graph, names, change) {
  const chosen = new Set(names);
  const changed = (/** @type {Vertex} */ vertex) =>
    chosen.has(vertex.name) ? { ...vertex, ...change(vertex) } : vertex;
  return { ...graph, vertices: graph.vertices.map(changed) };
}

/** @template {Graph} G @param {G} graph @param {string} old @param {string} name @returns {G} */
export function renameVertex(graph, old, name) {
  const renamed = (/** @type {string} */ end) => (end === old ? name : end);
  return {
    ...graph,
    vertices: graph.vertices.map((vertex) => ({ ...vertex, name: renamed(vertex.name) })),
    edges: graph.edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
  };
}

/** @template {Graph} G @param {G} graph @param {Edge} edge @param {Partial<Edge>} change @returns {G} */
const changeEdge = (graph, edge, change) => ({
  ...graph,
  edges: graph.edges.map((each) => (each === edge ? { ...edge, ...change } : each)),
});

/**
 * The arrows that remain at a vertex share out the chance of those that go.
 * @template {Graph} G
 * @param {G} graph
 * @param {(edge: Edge) => boolean} isDoomed
 * @returns {G}
 */
export function removeEdges(graph, isDoomed) {
  const losers = graph.edges.filter((edge) => isArrow(edge) && isDoomed(edge));
  const rest = { ...graph, edges: graph.edges.filter((edge) => !isDoomed(edge)) };
  return scaleArrows(rest, new Set(losers.map(({ from }) => from)));
}

/** @template {Graph} G @param {G} graph @param {string[]} names @returns {G} */
export function removeVertices(graph, names) {
  const doomed = new Set(names);
  return {
    ...removeEdges(graph, ({ from, to }) => doomed.has(from) || doomed.has(to)),
    vertices: graph.vertices.filter(({ name }) => !doomed.has(name)),
  };
}

/**
 * Where the edge or arrow between two vertices is in `edges`, or -1.
 * @param {Graph} graph
 * @param {string} from
 * @param {string} to
 * @param {boolean} directed
 */
export const findEdge = ({ edges }, from, to, directed) =>
  edges.findIndex(
    (edge) =>
      isArrow(edge) === directed &&
      ((edge.from === from && edge.to === to) ||
        (!directed && edge.from === to && edge.to === from)),
  );

/**
 * Add an edge or an arrow, unless it is there. A new arrow takes the chance that its vertex has
 * left over or, if there is none, an equal share from the others.
 * @template {Graph} G
 * @param {G} graph
 * @param {string} from
 * @param {string} to
 * @param {boolean} directed
 * @returns {G}
 */
export function join(graph, from, to, directed) {
  if (findEdge(graph, from, to, directed) >= 0) return graph;
  if (!directed) return { ...graph, edges: [...graph.edges, { from, to }] };
  const others = arrowsFrom(graph, from);
  const taken = totalChance(others);
  const probability = asAmount(taken < 1 - 1e-9 ? 1 - taken : taken / others.length);
  const joined = { ...graph, edges: [...graph.edges, { from, to, probability }] };
  return scaleArrows(joined, new Set([from]));
}

/**
 * Set an arrow's chance. If its vertex has just one other arrow, that takes the rest.
 * @template {Graph} G
 * @param {G} graph
 * @param {Edge} arrow
 * @param {Amount} probability
 * @returns {G}
 */
export function reweigh(graph, arrow, probability) {
  const others = arrowsFrom(graph, arrow.from).filter((each) => each !== arrow);
  const [changed, rest] = [
    changeEdge(graph, arrow, { probability }),
    1 - valueOfAmount(probability),
  ];
  if (others.length !== 1 || rest <= 0) return changed;
  return changeEdge(changed, others[0], { probability: asAmount(rest) });
}

/**
 * What a field is for: a vertex's name, some vertices' cost, a cell of the matrix, or one number of
 * the edge at some place.
 * @typedef {["name", string] | ["cost", ...string[]] | ["chance", string, string] | ["length" | "thickness" | "probability", number]} FieldPurpose
 */

/** The graph with an amount that was typed into a field. @param {Graph} graph @param {FieldPurpose} purpose @param {Amount} amount */
export function withAmount(graph, purpose, amount) {
  if (purpose[0] === "name") return graph;
  if (purpose[0] === "cost")
    return changeVertices(graph, purpose.slice(1), () => ({ cost: amount }));
  if (purpose[0] === "chance") {
    const [, from, to] = purpose;
    const stillThere = vertexNamed(graph, from) && vertexNamed(graph, to);
    return stillThere ? setChance(graph, from, to, amount) : graph;
  }
  const edge = graph.edges[purpose[1]];
  if (!edge) return graph;
  return purpose[0] === "probability"
    ? reweigh(graph, edge, amount)
    : changeEdge(graph, edge, { [purpose[0]]: amount });
}
