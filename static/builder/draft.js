// A board of the chip game while it is edited. Chips are kept on their vertices, by number, so that
// they follow a vertex that is renamed and go with one that is deleted.

import { changeVertices } from "../graph/edits.js";

/** @import { Edge, Vertex } from "../graph/layout.js" */
/** @typedef {{game: string, title: string, intro?: string, teaches?: string}} Board */
/** @typedef {Board & {vertices: Vertex[], edges: Edge[], chips?: string[]}} ChipBoard */
/** @typedef {Board & {vertices: (Vertex & {chips?: number[]})[], edges: Edge[]}} Draft */

export const MAX_CHIPS = 8;

/** @type {Draft} */
export const BLANK = { game: "chips", title: "My board", vertices: [], edges: [] };

/** @param {Board} board */
export const titleOf = ({ title }) => title.trim() || BLANK.title;

/** @param {ChipBoard} board @returns {Draft} */
export function toDraft({ chips = [], ...board }) {
  const on = (/** @type {string} */ name) => chips.flatMap((at, i) => (at === name ? [i] : []));
  return { ...board, vertices: board.vertices.map((each) => ({ ...each, chips: on(each.name) })) };
}

/** The vertex of each chip, A first. @param {Draft} draft */
export const chipsOf = ({ vertices }) =>
  vertices
    .flatMap(({ name, chips = [] }) => chips.map((number) => ({ name, number })))
    .sort((a, b) => a.number - b.number)
    .map(({ name }) => name);

/** @param {Draft} draft @returns {ChipBoard} */
export const toBoard = (draft) => ({
  ...draft,
  vertices: draft.vertices.map(({ chips: _, ...vertex }) => vertex),
  chips: chipsOf(draft),
});

/** @param {Draft} draft @param {string} name @param {number} [number] by default, after all others */
export function addChip(draft, name, number) {
  const next = number ?? 1 + Math.max(-1, ...draft.vertices.flatMap(({ chips = [] }) => chips));
  return changeVertices(draft, [name], ({ chips = [] }) => ({ chips: [...chips, next] }));
}

/** Take off the chip that came last to a vertex. @param {Draft} draft @param {string} name */
export const removeChip = (draft, name) =>
  changeVertices(draft, [name], ({ chips = [] }) => ({ chips: chips.slice(0, -1) }));

/** @param {Draft} draft @param {string} name */
export const toggleTarget = (draft, name) =>
  changeVertices(draft, [name], ({ target }) => ({ target: !target }));
