// Which parts of the play page this browser shows. A newcomer earns them a few at a time, for good.

import { recall, remember, rememberedKeys } from "./local-storage.js";

/**
 * In the order of earning them: the list of boards; par, mistakes, luck and the review; the coach's
 * figures, such as the grade; hints and coach modes; and Simulate, Present and Edit.
 */
export const PARTS = /** @type {const} */ (["boards", "score", "figures", "help", "tools"]);
/** @typedef {(typeof PARTS)[number]} Part */

const KEY = "earned";

/** @type {Set<Part>} */
const earned = new Set(stored());
/** @type {Set<(parts: Part[]) => unknown>} */
const listeners = new Set();
remember(KEY, [...earned]);

/** A browser that has had a match, but has no list, was shown everything. @returns {readonly Part[]} */
function stored() {
  const list = recall(KEY, /** @type {unknown} */ (null));
  if (Array.isArray(list)) return PARTS.filter((part) => list.includes(part));
  return rememberedKeys().some((key) => key.startsWith("match:")) ? PARTS : [];
}

/** @param {Part} part */
export const hasEarned = (part) => earned.has(part);

/** Show these parts from here on. `earn(...PARTS)` shows everything. @param {...Part} parts */
export function earn(...parts) {
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown) throw new Error(`There is no part called ${unknown}. Try: ${PARTS.join(", ")}.`);
  // Another tab may have earned more.
  const fresh = [...new Set([...parts, ...stored()])].filter((part) => !earned.has(part));
  if (!fresh.length) return;
  for (const part of fresh) earned.add(part);
  remember(KEY, [...earned]);
  for (const listener of listeners) listener(fresh);
}

/** @param {(parts: Part[]) => unknown} listener told of the parts that have just been earned */
export function onEarned(listener) {
  listeners.add(listener);
}
