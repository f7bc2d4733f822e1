// Labelled form controls and read-outs.

import { h } from "./dom.js";
import { decimal } from "./format.js";

/** @import { Child } from "./dom.js" */

/**
 * A slider that shows its value.
 * @param {string} label
 * @param {{min: number, max: number, step?: number, value: number, format?: (value: number) => string}} range
 * @param {(value: number) => unknown} onInput
 */
export function slider(label, { format = decimal, ...range }, onInput) {
  const shown = h("b", { "aria-hidden": "true" });
  const input = h("input", { type: "range", ...range, "aria-label": label });
  /** @param {number} value */
  const set = (value) => {
    input.value = `${value}`;
    shown.textContent = format(value);
    input.setAttribute("aria-valuetext", shown.textContent);
  };
  input.addEventListener("input", () => {
    set(input.valueAsNumber);
    onInput(input.valueAsNumber);
  });
  set(range.value);
  return { element: h("label", { class: "slider" }, h("span", {}, label), shown, input), set };
}

/**
 * A drop-down list.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} choices
 * @param {Value} value
 * @param {(value: Value) => unknown} onChoose
 */
export function menu(label, choices, value, onChoose) {
  const options = Object.entries(choices).map(([key, text]) =>
    h("option", { value: key, selected: key === value }, `${text}`),
  );
  return field(label, h("select", { onchange: ({ target }) => onChoose(target.value) }, options));
}

/** A control under its label. @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** Large figures over their names. @param {Record<string, Child>} figures */
export function readouts(figures) {
  const items = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", { class: "readouts" }, items);
}

/**
 * A table of figures, which scrolls sideways if it must. Each row's first cell is its heading.
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function dataTable(label, headings, rows) {
  const head = headings.map((heading) => (heading ? h("th", { scope: "col" }, heading) : h("td")));
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
  return h("div", { class: "data-table", role: "group", "aria-label": label, tabindex: 0 }, table);
}
