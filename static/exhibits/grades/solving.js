// The real solver's run on a board, as the server traced it.

import { work } from "../work.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { Visit } from "../common/on-board.js" */

/** @typedef {{cost: number, chance: number, ratio: Figure}} Candidate */
/** @typedef {{vertex: string, grade: number, changed: Record<string, Candidate>, tied: string[]}} Pivot */
/** `pars[k]` is par with the first k + 1 of `chips`. @typedef {{pivots: Pivot[], chips: string[], pars: Figure[]}} Solving */

/** @param {Visit} visit @returns {Promise<Solving | undefined>} */
export async function solving({ board, signal }) {
  /** @type {Solving} */
  const run = { pivots: [], chips: [], pars: [] };
  /** @param {Partial<Solving>} update */
  function gather({ pivots = [], ...rest }) {
    run.pivots.push(...pivots);
    Object.assign(run, rest);
  }
  return (await work("grading", { board: board.name }, gather, signal)) ? run : undefined;
}

/** Every vertex that is still ungraded after `step` pivots. @param {Pivot[]} pivots @param {number} step */
export function candidatesAt(pivots, step) {
  const told = step < pivots.length ? pivots.slice(0, step + 1) : [];
  const candidates = new Map(told.flatMap(({ changed }) => Object.entries(changed)));
  for (const { vertex } of pivots.slice(0, step)) candidates.delete(vertex);
  return candidates;
}
