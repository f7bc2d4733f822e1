// Chances and times as the Markov chains lab shows them.

import { dataTable } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { decimal } from "../../core/format.js";

/** A decimal, an exact fraction such as "7/2", or "inf". @typedef {number | string} Figure */

/** @param {Figure} figure */
export const written = (figure) => {
  if (typeof figure === "string" && figure !== "inf") return figure;
  const tiny = figure !== "inf" && figure > 0 && figure < 1e-6;
  return tiny ? figure.toExponential(1) : decimal(figure, 4);
};

/** A light fill, deeper for a greater chance. @param {number} chance */
export const shade = (chance) => `oklch(${0.97 - 0.25 * chance} ${0.015 + 0.13 * chance} 240)`;

/**
 * @param {string} label
 * @param {string[]} rows
 * @param {string[]} columns
 * @param {Figure[][]} figures
 */
export const matrixTable = (label, rows, columns, figures) =>
  dataTable(
    label,
    ["", ...columns],
    rows.map((name, i) => [name, ...figures[i].map(written)]),
  );

/** The states just visited, the latest last. @param {string[]} names */
export const trail = (names) =>
  h(
    "p",
    { class: "trail" },
    h(
      "span",
      {},
      names.slice(0, -1).map((name) => `${name} → `),
      h("b", {}, names.at(-1)),
    ),
  );
