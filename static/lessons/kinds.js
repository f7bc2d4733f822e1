// The kinds of step. The server names them in the page, and each is `steps/<kind>.js`.

import { required } from "../core/dom.js";
import { loadGame } from "../games/load.js";

/** @import { Context, Step, StepKind } from "./types.js" */

/** Each kind, and its fields if a lesson may have it. @type {[string, string[]][]} */
const named = JSON.parse(required("#step-kinds").textContent ?? "");
/** @type {Record<string, StepKind>} */
const kinds = {};

/** The fields of each kind that a lesson may have, in the order that the editor offers them. */
export const WRITTEN_FIELDS = Object.fromEntries(named.filter(([, fields]) => fields.length));

/** A page awaits this first, so that no step needs the network for its code during a lecture. */
export async function loadKinds() {
  const loading = named.map(async ([kind]) => {
    kinds[kind] = (await import(`./steps/${kind}.js`)).default;
  });
  await Promise.all(loading);
}

/** @param {{kind: string}} step */
export const kindOf = ({ kind }) => kinds[kind];

/** @param {HTMLElement} host @param {Step} step @param {Context} context */
export async function mountStep(host, step, context) {
  const kind = kindOf(step);
  if ("mount" in kind) return kind.mount(host, step, context);
  return kind.mountOnBoard(host, step, context, await loadGame(step.board?.game ?? ""));
}
