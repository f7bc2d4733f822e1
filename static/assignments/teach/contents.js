// The page that lists your assignments, and what a new one can be made from.

import { describeLesson, lessonDrafts, readLessonFile } from "../../classroom/my-lessons.js";
import { enableControls, fill, h, required } from "../../core/dom.js";
import { notify, siteUrl } from "../../core/site.js";
import { requestUntilAnswered } from "../../core/socket.js";
import { stateBadge, when, zoneName } from "./words.js";

/** @import { Terms } from "./types.js" */

/** The server does not write this list into the page, because Back would show an old copy. */
async function listAssignments() {
  const reply = await requestUntilAnswered("assignment:list", {});
  if (!reply.ok) return notify(reply.error);
  /** @param {Terms & {assignment: string}} each */
  const item = (each) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        h("a", { href: siteUrl(`teach/assignments/${each.assignment}`).href }, each.title),
        h("small", { class: "muted" }, `Due ${when(each.deadline)} (${zoneName(each.zone)})`),
      ),
      stateBadge(each),
    );
  fill(required("#assignments"), reply.assignments.map(item));
  required("#own").hidden = !reply.assignments.length;
}
listAssignments();
addEventListener("pageshow", ({ persisted }) => persisted && listAssignments());

/** @param {string} draft */
const formFor = (draft) => siteUrl(`teach/assignments/new?draft=${draft}`).href;

const drafts = await lessonDrafts();
const mine = drafts.own.map((draft) => {
  const { title, about } = describeLesson(draft);
  const link = h("a", { href: formFor(draft.id) }, title);
  return h("li", {}, link, h("small", { class: "muted" }, about));
});
fill(required("#my-lessons"), mine);
required("#my-lessons").hidden = !mine.length;

const file = /** @type {HTMLInputElement} */ (required("#file"));
required("#load").addEventListener("click", () => file.click());
file.addEventListener("change", async () => {
  const [picked] = file.files ?? [];
  if (!picked) return;
  const { lesson, error = "" } = await readLessonFile(picked);
  file.value = "";
  required("#fault").textContent = error;
  if (!lesson) return;
  drafts.begin(lesson, { own: true });
  location.assign(formFor(drafts.id));
});
enableControls();
