// What the server said of a file: why it was refused, with a button for each way on, or else what
// was assumed in reading it.

import { button, fill, h, loadStyle } from "./dom.js";

loadStyle(new URL("./file-report.css", import.meta.url));

/** @typedef {{purpose: string, option: string, value: unknown}} Choice */
/** @typedef {Record<string, unknown>} ReadOptions the choices made so far, by option */
/** @typedef {{error?: string, choices?: Choice[], warnings?: string[]}} FileMessages */

/** Stays until it is dismissed, since it may name a row to go and mend. */
export function createFileReport() {
  const element = h("div", { class: "file-report", role: "alert" });
  /** @param {FileMessages} [said] @param {(choice: ReadOptions) => unknown} [onChoose] */
  function show({ error, choices = [], warnings = [] } = {}, onChoose = () => {}) {
    const lines = error ? [error] : warnings;
    /** @type {HTMLButtonElement[]} */
    const offers = choices.map(({ purpose, option, value }) =>
      button(purpose[0].toUpperCase() + purpose.slice(1), () => {
        // Left in place until the answer comes, so that a second tap finds nothing else under it.
        for (const each of offers) each.disabled = true;
        onChoose({ [option]: value });
      }),
    );
    element.classList.toggle("refusal", Boolean(error));
    fill(
      element,
      lines.map((line) => h("p", {}, line)),
      lines.length > 0 &&
        h(
          "div",
          { class: "row" },
          offers,
          button("Dismiss", () => show()),
        ),
    );
  }
  return { element, show };
}
