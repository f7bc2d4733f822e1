// The key to a chart's marks. Put it in the chart's frame or straight after it, and a saved picture has it too.

import { h, loadStyle } from "../core/dom.js";

loadStyle(new URL("./style.css", import.meta.url));

/**
 * An entry for each mark. The mark's class styles its `::before`, which is a square unless it says otherwise.
 * @param {Record<string, string | false | undefined>} meanings by the mark's class
 */
export const keyEntries = (meanings) =>
  Object.entries(meanings).map(([mark, meaning]) => meaning && h("span", { class: mark }, meaning));

/** @param {Parameters<typeof keyEntries>[0]} [meanings] @param {string} [note] */
export const chartKey = (meanings = {}, note = "") =>
  h("p", { class: "chart-key" }, keyEntries(meanings), note);
