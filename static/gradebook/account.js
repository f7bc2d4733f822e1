// What the server says it did with a class list, in words and tables.

import { h } from "../core/dom.js";

/** @typedef {{id: string, name: string, mark: number | string | null, why?: string}} Person */
/**
 * @typedef {object} Account
 * @property {string | null} system
 * @property {string | null} howToImport
 * @property {{sheet: string | null, heading: string}[]} columns those that may hold the IDs
 * @property {number} choice which of them was used
 * @property {string} title
 * @property {boolean} isNew
 * @property {number} changed how many marks that were in the column are replaced by others
 * @property {number} outOf
 * @property {number} listed
 * @property {number} matched
 * @property {Person[]} unplaced marks that are not in the file
 * @property {Person[]} unmarked listed students for whom there is no mark
 * @property {string[]} notes
 * @property {string} file in base 64
 * @property {string} extension
 */

/** @param {string} name @param {Account} account */
export function summary(name, { system, matched, listed, title, isNew, outOf }) {
  const kind = system ? `a ${system} export` : "a plain sheet";
  const column = `${isNew ? "the new" : "its"} column “${title}”`;
  const found = `${name} is ${kind}. IDs matched: ${matched} of the ${listed} listed.`;
  return matched ? `${found} The marks are in ${column}, out of ${outOf}.` : found;
}

/** @param {Account} account */
export const clash = ({ changed, title }) =>
  changed
    ? `This changes ${changed} of the marks that are already in “${title}”. If those are for other work, add a column.`
    : "The marks that were already in the file are kept.";

/** @param {Account} account */
export const columnOptions = ({ columns, choice }) =>
  columns.map(({ sheet, heading }, value) =>
    h("option", { value, selected: value === choice }, sheet ? `${sheet}: ${heading}` : heading),
  );

/** @param {Account} account */
export const leftOver = ({ unplaced, unmarked }) => [
  table("Marks that are not in the file", "Enter these in your gradebook yourself.", unplaced),
  table("Listed students with no mark", "The file gives them what is shown here.", unmarked),
];

/** @param {string} title @param {string} advice @param {Person[]} people */
function table(title, advice, people) {
  if (!people.length) return null;
  const headings = ["Name", "ID", "Mark"].map((text) => h("th", { scope: "col" }, text));
  const rows = people.map(({ id, name, mark, why }) =>
    h(
      "tr",
      {},
      h("td", {}, name, why && h("small", { class: "bad" }, why)),
      h("td", {}, id),
      h("td", {}, mark ?? h("span", { class: "muted" }, "blank")),
    ),
  );
  return h(
    "div",
    {},
    h("h3", {}, `${title}: ${people.length}`),
    h("p", { class: "muted" }, advice),
    h(
      "div",
      { class: "data-table", role: "group", "aria-label": title, tabindex: 0 },
      h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    ),
  );
}
