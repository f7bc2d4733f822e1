// The lesson editor. The draft lives in this browser until it is saved as a file or taught.

import { button, fill, h, required } from "../core/dom.js";
import { counted } from "../core/format.js";
import { recall, remember } from "../core/memory.js";
import { download } from "../core/share.js";
import { notify } from "../core/site.js";
import { insist } from "../core/socket.js";
import { openRoom } from "./opening.js";
import { enableControls, KIND_NAMES } from "./parts.js";
import { createStepForm, newStep } from "./step-form.js";

/** @import { Draft } from "./step-form.js" */
/** @typedef {{format: 1, title: string, steps: Draft[]}} Lesson */

const MAX_FILE_BYTES = 4_000_000;
/** @returns {Lesson} */
const blank = () => ({ format: 1, title: "My lesson", steps: [newStep()] });

const title = /** @type {HTMLInputElement} */ (required("#title"));
const file = /** @type {HTMLInputElement} */ (required("#file"));
const [fault, undo] = [required("#fault"), required("#undo")];
let lesson = recall("lesson", blank());
let chosen = 0;
/** The drafts before each change to the list of steps. @type {{lesson: Lesson, chosen: number}[]} */
const earlier = [];

const form = await createStepForm((step) => {
  keep({ ...lesson, steps: lesson.steps.with(chosen, step) });
});
required("#form").append(form.element);

/** @param {Lesson} changed */
function keep(changed) {
  lesson = changed;
  remember("lesson", lesson);
  const minutes = lesson.steps.reduce((sum, step) => sum + (step.minutes ?? 0), 0);
  required("#length").textContent = `${counted(lesson.steps.length, "step")}, ${minutes} min`;
  fill(required("#outline"), lesson.steps.map(outlineItem));
}

/** @param {Lesson} shown @param {number} index */
function show(shown, index) {
  chosen = Math.max(0, Math.min(index, shown.steps.length - 1));
  keep(shown);
  title.value = lesson.title;
  undo.toggleAttribute("disabled", earlier.length === 0);
  required("#form").hidden = lesson.steps.length === 0;
  if (lesson.steps.length) form.show(lesson.steps[chosen]);
}

/** A change that Undo takes back. @param {Lesson} changed @param {number} index */
function replace(changed, index = 0) {
  earlier.push({ lesson, chosen });
  show(changed, index);
}

/** @param {Draft} step @param {number} index */
function outlineItem(step, index) {
  const others = lesson.steps.toSpliced(index, 1);
  /** @param {string} sign @param {string} words @param {number} to */
  const mover = (sign, words, to) => {
    const move = () => {
      replace({ ...lesson, steps: others.toSpliced(to, 0, step) }, to);
      focus(`Move step ${to + 1} ${words}`);
    };
    const disabled = to < 0 || to > others.length;
    return button(sign, move, { "aria-label": `Move step ${index + 1} ${words}`, disabled });
  };
  const choose = () => {
    show(lesson, index);
    required("#outline [aria-current]").focus();
  };
  const name = button(step.title || "Untitled", choose, {
    "aria-current": index === chosen && "step",
  });
  name.append(h("small", {}, `${index + 1} · ${KIND_NAMES[step.kind]}`));
  const remove = () => replace({ ...lesson, steps: others }, index);
  return h(
    "li",
    {},
    name,
    mover("↑", "up", index - 1),
    mover("↓", "down", index + 1),
    button("×", remove, { "aria-label": `Delete step ${index + 1}` }),
  );
}

/** @param {string} label */
const focus = (label) => required(`#outline [aria-label="${label}"]`).focus();

/** Take the lesson that an event answers with, or say why not. @param {string} event @param {object} data */
async function load(event, data, source = "") {
  const reply = await insist(event, data);
  fault.textContent = reply.ok ? "" : `${source}${reply.error}`;
  if (reply.ok) replace(reply.lesson);
}

async function loadFile() {
  const [picked] = file.files ?? [];
  if (!picked) return;
  const source = `${picked.name} was not loaded. `;
  try {
    if (picked.size > MAX_FILE_BYTES) throw new Error("A lesson is at most 2 MB.");
    const given = JSON.parse(await picked.text());
    if (given?.constructor !== Object) throw new Error("It holds no lesson.");
    await load("lesson:check", { lesson: given }, source);
  } catch (error) {
    const cause = error instanceof SyntaxError ? "It is not JSON: " : "";
    fault.textContent = `${source}${cause}${error instanceof Error ? error.message : error}`;
  }
  file.value = "";
}

/** A file is saved only if it would load again. The draft itself is never lost. */
async function saveFile() {
  const reply = await insist("lesson:check", { lesson });
  fault.textContent = reply.error ?? "";
  if (!reply.ok) return;
  download(new Blob([`${JSON.stringify(reply.lesson, null, 2)}\n`]), lesson, "lesson.json");
}

/** @type {Record<string, () => unknown>} */
const commands = {
  new: () => replace(blank()),
  add: () =>
    replace({ ...lesson, steps: lesson.steps.toSpliced(chosen + 1, 0, newStep()) }, chosen + 1),
  undo() {
    const last = earlier.pop();
    if (last) show(last.lesson, last.chosen);
  },
  load: () => file.click(),
  save: saveFile,
  async open() {
    fault.textContent = (await openRoom(lesson)) ?? "";
  },
};
for (const [id, command] of Object.entries(commands)) {
  required(`#${id}`).addEventListener("click", command);
}
file.addEventListener("change", loadFile);
title.addEventListener("input", () => keep({ ...lesson, title: title.value }));

const address = new URLSearchParams(location.search);
const hadDraft = JSON.stringify(lesson) !== JSON.stringify(blank());
if (address.has("room")) await load("room:lesson", { room: address.get("room") });
else if (address.has("lesson")) await load("lesson:check", { lesson: address.get("lesson") });
if (!earlier.length) show(lesson, 0);
else if (hadDraft) notify("This copy replaced your last draft. Undo brings that back.");
enableControls();
history.replaceState(null, "", location.pathname); // So that a reload keeps the edits.
