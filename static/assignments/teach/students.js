// The table of students and their marks.

import { field, readouts } from "../../core/controls.js";
import { button, fill, h, required } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { keyedRows } from "./rows.js";
import { openStudent } from "./student.js";

/** @import { Assignment, Results, Student } from "./types.js" */
/** @typedef {{label: string, about?: string, of: (student: Student) => string | number}} Column */

const ROWS_AT_FIRST = 15;
const ROWS_ADDED = 500;
const collator = new Intl.Collator([], { numeric: true });

/** @param {Results} results @returns {Column[]} */
const columnsOf = ({ questions }) => [
  { label: "ID", of: (student) => student.student_id },
  { label: "Total", of: (student) => student.total },
  { label: "Done", of: (student) => student.done },
  { label: "Name", of: (student) => student.name },
  ...questions.map(({ title }, i) => ({
    label: `Q${i + 1}`,
    about: title,
    of: (/** @type {Student} */ student) => student.marks[i],
  })),
];

/** @param {string | number} a @param {string | number} b */
const compare = (a, b) => (typeof a === "number" ? a - Number(b) : collator.compare(a, `${b}`));

/** @param {Assignment} assignment @returns {(results: Results) => void} */
export function mountStudents(assignment) {
  let [sortedBy, direction, limit] = [0, 1, ROWS_AT_FIRST];
  const search = h("input", { type: "search", oninput: () => update() });
  const [summary, head, body] = [h("div"), h("tr"), h("tbody")];
  const [count, changed] = [
    h("span", { role: "status" }),
    h("span", {}, "* You changed this mark."),
  ];
  const more = button("Show more", () => {
    const last = body.lastElementChild;
    limit += ROWS_ADDED;
    update();
    last?.nextElementSibling?.querySelector("button")?.focus();
  });
  const empty = h("p", { class: "muted" }, "Nobody has begun. Students appear here as they do.");
  const listing = h(
    "div",
    { class: "stack" },
    h("div", { class: "students-heading" }, summary, field("Find an ID or a name", search)),
    h("p", { class: "caution", "data-not-final": true }),
    h(
      "div",
      { class: "data-table marks", role: "group", "aria-label": "Marks", tabindex: 0 },
      h("table", {}, h("thead", {}, head), body),
    ),
    h("div", { class: "row small" }, more, h("p", { class: "muted" }, count, " ", changed)),
  );
  fill(required("#students"), empty, listing);

  const showHead = keyedRows(head, (key) => {
    const index = Number(key);
    const { label, about } = columnsOf(assignment.results)[index];
    function sort() {
      [sortedBy, direction] = [index, index === sortedBy ? -direction : 1];
      update();
    }
    const element = h("th", { scope: "col" }, button(label, sort, { title: about }));
    return {
      element,
      show: (/** @type {string} */ order) => element.setAttribute("aria-sort", order),
    };
  });
  const showRows = keyedRows(body, (student) => studentRow(assignment, student));

  function update() {
    const { results } = assignment;
    const { students, questions, out_of } = results;
    [empty.hidden, listing.hidden] = [students.length > 0, !students.length];
    const mean = students.reduce((sum, { total }) => sum + total, 0) / (students.length || 1);
    const figures = {
      begun: decimal(students.length),
      finished: decimal(students.filter(({ finished }) => finished).length),
      [`average, of ${decimal(out_of)}`]: decimal(mean, 1),
    };
    fill(summary, readouts(figures));

    const columns = columnsOf(results);
    const order = direction > 0 ? "ascending" : "descending";
    showHead(columns.map((_, i) => [`${i}`, i === sortedBy ? order : "none"]));

    const [wanted, { of }] = [search.value.trim().toLowerCase(), columns[sortedBy]];
    const found = students
      .filter(({ student_id, name }) => `${student_id} ${name}`.toLowerCase().includes(wanted))
      .sort((a, b) => direction * compare(of(a), of(b)));
    const [listed, voids] = [found.slice(0, limit), questions.map((each) => each.void)];
    showRows(listed.map((each) => [each.student, { ...each, voids }]));

    more.hidden = listed.length === found.length;
    changed.hidden = !listed.some((each) => each.changed.length);
    const said = found.length
      ? `Showing ${decimal(listed.length)} of ${decimal(found.length)}. Press an ID to see that student’s answers.`
      : "No ID or name matches that.";
    if (count.textContent !== said) count.textContent = said;
  }
  return update;
}

/** @param {Assignment} assignment @param {string} key */
function studentRow(assignment, key) {
  const id = h("bdi");
  const open = () => openStudent(assignment, key);
  const heading = h("th", { scope: "row" }, h("button", { class: "link", onclick: open }, id));
  const element = h("tr", {}, heading);

  /** @param {Student & {voids: boolean[]}} student */
  function show({ student_id, name, total, done, finished, released, voids, ...student }) {
    id.textContent = student_id;
    const due = voids.filter((each) => !each).length;
    const marks = student.marks.map((mark, i) => {
      if (voids[i]) return h("td", { class: "muted" }, "void");
      if (student.changed.includes(i + 1)) return h("td", {}, `${decimal(mark)}*`);
      return h("td", {}, student.begun.includes(i + 1) ? decimal(mark) : "–");
    });
    while (heading.nextSibling) heading.nextSibling.remove();
    element.append(
      h("td", {}, h("b", {}, decimal(total))),
      h("td", { class: finished && "good" }, finished ? "✓ All" : `${done} of ${due}`),
      h("td", {}, h("bdi", {}, name), released && h("i", { class: "muted" }, " ID released")),
      ...marks,
    );
  }
  return { element, show };
}
