// Showing a chapter or a lab, on its own page or inside a lesson.
// Its folder holds an `index.js` whose default export is an `Exhibit`, a `style.css` and a `picture.svg`.

import { loadStyle, stylesLoaded } from "../core/dom.js";
import { reachable } from "../core/reachable.js";

/** Short strings, so that they fit in a link or a lesson file. @typedef {Record<string, string>} Settings */

/**
 * @callback Exhibit
 * @param {HTMLElement} host
 * @param {Settings} settings from a link or a lesson, so any of them may be missing or nonsense
 * @param {(changes: Record<string, string | null>) => void} save keeps settings in the link; null removes one
 * @returns {Promise<() => void> | (() => void)} its teardown
 */

/**
 * @param {HTMLElement} host
 * @param {string} path as in "why/teaser"
 * @param {Settings} settings
 * @param {(changes: Record<string, string | null>) => void} [save]
 * @returns {Promise<() => void>} the teardown
 */
export async function mountExhibit(host, path, settings, save = () => {}) {
  await reachable();
  const name = path.split("/")[1];
  const styles = ["../matches/style.css", "./style.css", `./${name}/style.css`];
  for (const style of styles) loadStyle(new URL(style, import.meta.url));
  /** @type {{default: Exhibit}} */
  const module = await import(`./${name}/index.js`);
  await stylesLoaded();
  const element = document.createElement("div");
  element.className = "exhibit";
  host.replaceChildren(element);
  const close = await module.default(element, settings, save);
  return () => {
    close();
    element.remove();
  };
}

/**
 * A number from the settings, or `otherwise` if it is missing or out of range.
 * @param {string | undefined} setting
 * @param {number} otherwise
 * @param {{min: number, max: number, whole?: boolean}} range
 */
export function numberSetting(setting, otherwise, { min, max, whole = false }) {
  const value = setting ? Number(setting) : Number.NaN;
  return value >= min && value <= max && (!whole || Number.isInteger(value)) ? value : otherwise;
}

/**
 * One of the keys of `choices` from the settings, or the first.
 * @template {string} Key
 * @param {string | undefined} setting
 * @param {Record<Key, unknown>} choices
 */
export function choiceSetting(setting, choices) {
  const keys = /** @type {Key[]} */ (Object.keys(choices));
  return keys.find((key) => key === setting) ?? keys[0];
}
