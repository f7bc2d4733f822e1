// "My lessons": every lesson that was written, changed or loaded in this browser.

import { Drafts } from "../core/drafts.js";
import { counted } from "../core/format.js";
import { requestUntilAnswered } from "../core/socket.js";

/** @typedef {{format: 1, title: string, steps: import("../lessons/types.js").WrittenStep[]}} Lesson */

const MAX_FILE_BYTES = 4_000_000;

/** @param {Lesson} [blank] */
export const lessonDrafts = (blank = { format: 1, title: "", steps: [] }) =>
  Drafts.of("lesson", blank);

/** @type {import("../core/draft-list.js").Describe<Lesson>} */
export const describeLesson = ({ value }) => ({
  title: value.title || "Untitled",
  about: counted(value.steps.length, "step"),
});

/** @param {File} file @returns {Promise<{lesson?: Lesson, error?: string}>} as the server has checked it */
export async function readLessonFile(file) {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error("A lesson is at most 2 MB.");
    const given = JSON.parse(await file.text());
    if (given?.constructor !== Object) throw new Error("It holds no lesson.");
    const reply = await requestUntilAnswered("lesson:check", { lesson: given });
    if (!reply.ok) throw new Error(reply.error);
    return { lesson: reply.lesson };
  } catch (error) {
    const cause = error instanceof SyntaxError ? "It is not JSON: " : "";
    const message = error instanceof Error ? error.message : error;
    return { error: `${file.name} was not loaded. ${cause}${message}` };
  }
}
