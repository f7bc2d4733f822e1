// An exhibit's settings. They come from a link or a lesson, so any may be missing or nonsense.

/** Short strings, so that they fit in a link or a lesson file. @typedef {Record<string, string>} Settings */
/** Null removes a setting. @typedef {Record<string, string | null>} Changes */
/** @typedef {{min: number, max: number, whole?: boolean}} Range */

/**
 * A number from the settings, or `otherwise` if it is missing or out of range.
 * @param {string | undefined} setting
 * @param {number} otherwise
 * @param {Range} range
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
