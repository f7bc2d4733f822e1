// The fields that are the same when an assignment is made and when it is changed.

import { field } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { zoneName } from "./words.js";

/**
 * @typedef {object} TypedTerms
 * @property {string} title
 * @property {number} tries
 * @property {string} zone
 * @property {string} deadline
 * @property {string | null} solutions null for when the deadline and all extensions have passed
 */

export const MAX_POINTS = 1000;

/** @param {string} value such as `2030-05-31T17:00` */
export const timeInput = (value) =>
  h("input", { type: "datetime-local", required: true, max: "2199-12-31T23:59", value });

/** @param {number} value */
export const pointsInput = (value, min = 0.01, max = MAX_POINTS) =>
  h("input", { type: "number", required: true, min, max, step: "any", value });

/** A box or a radio button, before its label. @param {string} label @param {HTMLInputElement} input */
export const choice = (label, input) => h("label", { class: "choice" }, input, label);

/** @param {TypedTerms} terms */
export function termsFields(terms) {
  const title = h("input", { required: true, maxlength: 120, value: terms.title });
  const tries = h("input", { type: "number", required: true, min: 1, max: 20, value: terms.tries });
  const [deadline, solutions] = [timeInput(terms.deadline), timeInput(terms.solutions ?? "")];
  const zones = [...new Set([terms.zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const zone = h(
    "select",
    {},
    zones.map((value) => h("option", { value, selected: value === terms.zone }, zoneName(value))),
  );
  const [afterwards, fixed] = [terms.solutions === null, terms.solutions !== null].map((checked) =>
    h("input", { type: "radio", name: "solutions", checked, onchange: showSolutionsTime }),
  );
  const solutionsTime = field("Solutions open at", solutions);
  function showSolutionsTime() {
    solutionsTime.hidden = solutions.disabled = !fixed.checked;
    if (fixed.checked) solutions.value ||= deadline.value;
  }
  showSolutionsTime();

  const rest = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "fields" },
      field("Deadline", deadline),
      field("Time zone", zone),
      field("Tries for each answer", tries),
    ),
    h(
      "fieldset",
      {},
      h("legend", {}, "Students see their marks and the solutions"),
      choice("When the deadline and all extensions have passed", afterwards),
      choice("At a time that I choose", fixed),
    ),
    solutionsTime,
  );
  /** @returns {TypedTerms} */
  const read = () => ({
    title: title.value,
    tries: tries.valueAsNumber,
    zone: zone.value,
    deadline: deadline.value,
    solutions: fixed.checked ? solutions.value : null,
  });
  return { title: field("Title", title), rest, read };
}
