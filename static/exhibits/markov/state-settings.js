// The settings that point at states: the start by name, and the weights and the path by place.

/** @import { Settings } from "../mount.js" */

/** @param {string | undefined} setting */
export const listed = (setting = "") => setting.split("*").filter(Boolean);

/**
 * The changes that keep each setting on its own states, when one is renamed, added or removed.
 * @param {Settings} settings
 * @param {string[]} before the states' names
 * @param {string[]} after
 * @returns {Record<string, string>}
 */
export function followStates({ start, weights, path }, before, after) {
  const moved = before.map((name, i) =>
    after.includes(name) || before.length !== after.length ? after.indexOf(name) : i,
  );
  const changed = {
    start: start && after[moved[before.indexOf(start)]],
    weights: weights && after.map((_, i) => listed(weights)[moved.indexOf(i)] ?? 1).join("*"),
    path:
      path &&
      listed(path)
        .map((place) => moved[Number(place)])
        .filter((place) => place >= 0)
        .join("*"),
  };
  return Object.fromEntries(Object.entries(changed).filter(([, value]) => value !== undefined));
}
