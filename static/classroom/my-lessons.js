// "My lessons": every lesson that was written, changed or loaded in this browser.

import { Drafts } from "../core/drafts.js";
import { counted } from "../core/format.js";

/** @typedef {{format: 1, title: string, steps: import("../lessons/types.js").WrittenStep[]}} Lesson */

/** @param {Lesson} [blank] */
export const lessonDrafts = (blank = { format: 1, title: "", steps: [] }) =>
  Drafts.of("lesson", blank);

/** @type {import("../core/draft-list.js").Describe<Lesson>} */
export const describeLesson = ({ value }) => ({
  title: value.title || "Untitled",
  about: counted(value.steps.length, "step"),
});
