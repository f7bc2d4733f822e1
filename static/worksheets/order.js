// The form's choices, as the server takes them.

import { required } from "../core/dom.js";

/**
 * A number that cannot be read is kept as typed, so that the server can say what is wrong with it.
 * @typedef {object} Order
 * @property {Record<string, number | string>} counts
 * @property {number | string} versions
 * @property {string} title
 * @property {number | string} [seed] without one, the server chooses it
 */

const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (required(`#${id}`));
const [title, versions] = [input("title"), input("versions")];
const counts = [...required("#order fieldset").querySelectorAll("input")];
export const seed = input("seed");

/** @param {HTMLInputElement} field */
const number = ({ value }) => (/^\s*-?\d+\s*$/.test(value) ? Number(value) : value);

/** @returns {Order} */
export function readOrder() {
  const wanted = counts.filter((count) => Number(count.value) || count.validity.badInput);
  return {
    counts: Object.fromEntries(wanted.map((count) => [count.name, number(count)])),
    versions: number(versions),
    title: title.value,
    seed: seed.value.trim() ? number(seed) : undefined,
  };
}

/** @param {Order} order */
export function showOrder(order) {
  for (const count of counts) count.value = String(order.counts[count.name] ?? "");
  versions.value = String(order.versions);
  title.value = order.title;
  seed.value = String(order.seed ?? "");
}
