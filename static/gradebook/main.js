// The gradebook's panel. The server keeps no list, so each change of mind sends the file again.

import { button, fill, h, required, segmented } from "../core/dom.js";
import { latest } from "../core/latest.js";
import { download } from "../core/share.js";
import { clash, columnOptions, leftOver, summary } from "./account.js";

/** @typedef {import("./account.js").Account} Account */

const panel = required("#gradebook");
const picker = /** @type {HTMLInputElement} */ (required("input[type=file]", panel));
const choose = required(".gradebook-drop button", panel);
const status = required(".gradebook-status", panel);
const result = required(".gradebook-account", panel);
const newest = latest();

/** @type {File} */
let list;
/** @type {Account} */
let account;
let missing = "blank";
/** What becomes of other marks under the same title. It has no default, since they may be for other work. */
let existing = "";

/** @type {HTMLSelectElement} */
const menu = h("select", { onchange: () => send(menu.value) });
const noMark = segmented(
  "Students with no mark",
  { blank: "Leave blank", zero: "Give 0" },
  (to) => {
    missing = to;
    send(menu.value);
  },
);
const oldMarks = segmented(
  "Marks already there",
  { replace: "Replace them", keep: "Add a column" },
  (to) => {
    existing = to;
    send(menu.value);
  },
);
const clashText = h("p");
const clashNote = h("div", { class: "gradebook-note row" }, clashText, oldMarks.element);
const save = button("Download the list with marks", saveList, { class: "primary" });
const [remarks, tables] = [h("div"), h("div", { class: "gradebook-tables" })];
const idField = h("label", { class: "field" }, h("span", {}, "The IDs are in"), menu);
result.hidden = true;
fill(result, clashNote, h("div", { class: "row" }, idField, noMark.element, save), remarks, tables);

choose.addEventListener("click", () => picker.click());
choose.removeAttribute("disabled");
picker.addEventListener("change", () => {
  open(picker.files?.[0]);
  picker.value = ""; // Or choosing the same file again would be no change.
});
// A file dropped beside the panel would otherwise replace the page.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  panel.classList.add("dropping");
});
document.addEventListener("dragleave", () => panel.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  panel.classList.remove("dropping");
  panel.scrollIntoView({ block: "nearest" });
  open(event.dataTransfer.files[0]);
});

/** @param {File | undefined} file */
function open(file) {
  if (!file) return;
  list = file;
  missing = "blank";
  noMark.select("blank");
  existing = "";
  for (const input of clashNote.querySelectorAll("input")) input.checked = false;
  result.hidden = true;
  send("");
}

/** @param {string} column empty, to let the server choose */
async function send(column) {
  const signal = newest();
  save.disabled = true;
  say(`Reading ${list.name}…`);
  const reply = await ask(
    new URLSearchParams({ name: list.name, column, missing, existing }),
    signal,
  );
  if (signal.aborted) return;
  result.hidden = "error" in reply;
  if ("error" in reply) return say(reply.error, true);
  account = reply;
  say(summary(list.name, account));
  fill(menu, columnOptions(account));
  fill(
    remarks,
    account.notes.map((note) => h("p", { class: "gradebook-note" }, note)),
    account.howToImport && h("p", { class: "muted" }, account.howToImport),
  );
  fill(tables, leftOver(account));
  noMark.element.hidden = !account.unmarked.length;
  clashText.textContent = clash(account);
  clashNote.hidden = !account.changed && existing !== "keep";
  save.disabled = account.changed > 0 && !existing;
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Account | {error: string}>}
 */
async function ask(query, signal) {
  const limit = Number(panel.dataset.maxBytes);
  if (list.size > limit) {
    return { error: `${list.name}: This is too large to read; the limit is ${limit / 1e6} MB.` };
  }
  try {
    const url = `${panel.dataset.url}?${query}`;
    const response = await fetch(url, { method: "POST", body: list, signal });
    if (response.ok || response.status === 422) return await response.json();
    return { error: `The server refused (${response.status}). Reload the page to see why.` };
  } catch {
    return { error: `${list.name} could not be sent. Check the connection, and choose it again.` };
  }
}

/** @param {string} text */
function say(text, isFault = false) {
  status.textContent = text;
  status.classList.toggle("bad", isFault);
}

/** The list is sent again first, since a mark or an ID may have been put right meanwhile. */
async function saveList() {
  const shown = account;
  await send(menu.value);
  if (account === shown || save.disabled) return;
  save.focus();
  const bytes = Uint8Array.from(atob(account.file), (letter) => letter.charCodeAt(0));
  const title = `${list.name.replace(/\.\w+$/, "")} with marks`;
  download(new Blob([bytes], { type: "application/octet-stream" }), { title }, account.extension);
}
