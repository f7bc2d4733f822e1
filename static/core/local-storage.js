// What this browser remembers between visits. A framed page may be denied storage altogether.

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it was stored
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key one that was recalled */
export const forget = (key) => localStorage.removeItem(key);

export function rememberedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
