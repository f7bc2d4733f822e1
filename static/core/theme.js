// The light and dark themes, and their colours for canvases. The colours are in css/theme.css.

import { recall, remember } from "./local-storage.js";

const root = document.documentElement;
/** @type {Map<string, string>} */
const colours = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();

export const isDark = () => root.dataset.theme === "dark";

/** The current value of the CSS variable `--name`. @param {string} name */
export function colour(name) {
  const value = colours.get(name) ?? getComputedStyle(root).getPropertyValue(`--${name}`).trim();
  colours.set(name, value);
  return value;
}

/** @param {string} letter */
export const chipColour = (letter) => colour(`chip-${letter.toLowerCase()}`) || colour("chip-h");

/**
 * @param {() => void} listener also called when a font arrives
 * @returns {() => void} its teardown
 */
export function onThemeChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function toggleTheme() {
  apply(isDark() ? "light" : "dark");
  remember("theme", root.dataset.theme);
}

/** @param {string} theme */
function apply(theme) {
  root.dataset.theme = theme;
  colours.clear();
  for (const listener of listeners) listener();
}

// Labels that were measured in a stand-in face must be placed again.
document.fonts.addEventListener("loadingdone", () => apply(root.dataset.theme ?? "light"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => {
  apply(recall("theme", matches ? "dark" : "light"));
});
