// Fetching a game's renderer when a page first needs it.

import { loadStyle } from "../core/dom.js";

/**
 * @param {string} game
 * @returns {Promise<import("./types.js").GameUi>}
 */
export async function loadGame(game) {
  const style = loadStyle(new URL(`./${game}/style.css`, import.meta.url));
  const [module] = await Promise.all([import(`./${game}/index.js`), style]);
  return module.default;
}
