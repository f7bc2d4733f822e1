// The instructor's page of one assignment. It keeps the results fresh, and sends the commands.

import { closeDialogs, openDialog } from "../../classroom/dialog.js";
import { fill, h, required } from "../../core/dom.js";
import { counted } from "../../core/format.js";
import { latestInTurn } from "../../core/latest.js";
import { linkField } from "../../core/share.js";
import { siteUrl } from "../../core/site.js";
import { listen, request, requestNow, socket } from "../../core/socket.js";
import { mountExtensions } from "./extensions.js";
import { mountQuestions } from "./questions.js";
import { mountStudents } from "./students.js";
import { mountTerms } from "./terms.js";
import { notFinal } from "./words.js";

/** @import { Assignment, Results } from "./types.js" */

const REFRESH_MILLISECONDS = 10_000;

const id = required("#assignment").dataset.assignment ?? "";
const inTurn = latestInTurn();
/** @type {Results} */
let results;

/** @type {Assignment} */
const assignment = {
  id,
  get results() {
    return results;
  },
  async command(event, data) {
    const reply = await requestNow(event, { assignment: id, ...data });
    if (reply.ok) await refresh();
    return reply.error;
  },
};
const parts = [mountTerms, mountStudents, mountQuestions, mountExtensions].map((mount) =>
  mount(assignment),
);

required("#gradebook-heading").after(h("p", { class: "caution", "data-not-final": true }));

const refresh = () =>
  inTurn(async () => {
    const reply = await request("assignment:results", { assignment: id });
    if (reply.code === "offline") return;
    required("#fault").textContent = reply.error ?? "";
    if (reply.code === "forbidden") {
      closeDialogs();
      required("#results").hidden = true;
    }
    if (!reply.ok) return;
    results = reply.results;
    for (const show of parts) show(results);
    for (const note of document.querySelectorAll("[data-not-final]")) {
      note.textContent = notFinal(results);
    }
    required("#results").hidden = false;
  });

const refreshIfWatched = () => socket.connected && !document.hidden && refresh();
listen("connect", refresh);
if (socket.connected) refresh();
document.addEventListener("visibilitychange", refreshIfWatched);
setInterval(refreshIfWatched, REFRESH_MILLISECONDS);

for (const host of document.querySelectorAll("div[data-link]")) {
  const [label, link] = ["data-label", "data-link"].map((name) => host.getAttribute(name) ?? "");
  fill(host, linkField(label, link));
}

required("#show-qr").addEventListener("click", () => {
  const { content } = /** @type {HTMLTemplateElement} */ (required("#qr"));
  openDialog(results.title, content.cloneNode(true), null);
});

required("#delete").addEventListener("click", () => {
  const { title, students } = results;
  const lost = students.length
    ? `This erases the answers and marks of ${counted(students.length, "student")}. Download the marks first if you need them.`
    : "No student has begun it.";
  const warning = [lost, "Its links stop working, and this cannot be undone."];
  openDialog(`Delete “${title}”?`, h("p", {}, warning.join(" ")), "Delete it", async () => {
    const reply = await requestNow("assignment:delete", { assignment: id });
    if (reply.ok) location.replace(siteUrl("teach/assignments"));
    return reply.error;
  });
});
