// Fetching a game's renderer when a page first needs it.

import { loadStyle, stylesLoaded } from "../core/dom.js";
import { reachable } from "../core/reachable.js";

/** The games whose code is here, and so needs no network. @type {Set<string>} */
const loaded = new Set();

/**
 * @param {string} game
 * @returns {Promise<import("./types.js").GameUi>}
 */
export async function loadGame(game) {
  if (!loaded.has(game)) await reachable();
  loadStyle(new URL(`./${game}/style.css`, import.meta.url));
  const module = await import(`./${game}/index.js`);
  loaded.add(game);
  await stylesLoaded();
  return module.default;
}
