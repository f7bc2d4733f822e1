// The lesson editor. Its lessons are drafts in this browser, which can be saved as files or taught.

import { button, enableControls, fill, h, required } from "../core/dom.js";
import { keepInAddress, showDrafts } from "../core/draft-list.js";
import { counted } from "../core/format.js";
import { historyButtons } from "../core/history-buttons.js";
import { clamp } from "../core/motion.js";
import { download } from "../core/share.js";
import { requestUntilAnswered } from "../core/socket.js";
import { kindOf, loadKinds } from "../lessons/kinds.js";
import { describeLesson, lessonDrafts, readLessonFile } from "./my-lessons.js";
import { openRoom } from "./opening.js";
import { createStepForm, newStep } from "./step-form.js";

/** @import { Lesson } from "./my-lessons.js" */
/** @import { WrittenStep } from "../lessons/types.js" */

await loadKinds();

/** @type {Lesson} */
const BLANK = { format: 1, title: "My lesson", steps: [newStep()] };

const title = /** @type {HTMLInputElement} */ (required("#title"));
const file = /** @type {HTMLInputElement} */ (required("#file"));
const fault = required("#fault");
const drafts = await lessonDrafts(BLANK);
/** What is on show: the lesson, and which of its steps is in the form. */
let [lesson, chosen] = [BLANK, 0];
let opened = -1;

const form = await createStepForm((step, field) => {
  lesson = { ...lesson, steps: lesson.steps.with(chosen, step) };
  drafts.commit(lesson, field);
});
required("#form").append(form.element);

/** @param {WrittenStep} one @param {WrittenStep} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Show a lesson. After Undo it opens at the step that differs. @param {Lesson} value */
function follow(value) {
  const before = lesson;
  lesson = value;
  if (drafts.opened !== opened) choose(opened < 0 ? (history.state?.step ?? 0) : 0);
  else if (value === before) showOutline();
  else if (form.element.contains(document.activeElement)) {
    // Another tab has changed it, and what is being typed here must stay in its own step.
    const candidates = [chosen, ...value.steps.keys()];
    const place = candidates.find((i) => isSame(value.steps[i], before.steps[chosen]));
    if (place === undefined) choose(chosen);
    else chosen = place;
    showOutline();
  } else {
    const differs = value.steps.findIndex((step, i) => !isSame(step, before.steps[i]));
    choose(differs < 0 ? chosen : differs);
  }
  opened = drafts.opened;
  if (title.value !== value.title) title.value = value.title;
}

/** @param {number} index */
function choose(index) {
  chosen = clamp(index, 0, Math.max(0, lesson.steps.length - 1));
  history.replaceState({ step: chosen }, "");
  showOutline();
  required("#form").hidden = lesson.steps.length === 0;
  if (lesson.steps.length) form.show(lesson.steps[chosen]);
}

function showOutline() {
  const minutes = lesson.steps.reduce((sum, step) => sum + (step.minutes ?? 0), 0);
  required("#length").textContent = `${counted(lesson.steps.length, "step")}, ${minutes} min`;
  fill(required("#outline"), lesson.steps.map(outlineItem));
}

/** @param {WrittenStep[]} steps @param {number} index the one to show */
function changeSteps(steps, index) {
  lesson = { ...lesson, steps };
  drafts.commit(lesson);
  choose(index);
}

/** @param {WrittenStep} step @param {number} index */
function outlineItem(step, index) {
  const others = lesson.steps.toSpliced(index, 1);
  /** @param {string} sign @param {string} words @param {number} to */
  const mover = (sign, words, to) => {
    const move = () => {
      changeSteps(others.toSpliced(to, 0, step), to);
      focus(`Move step ${to + 1} ${words}`);
    };
    const disabled = to < 0 || to > others.length;
    return button(sign, move, { "aria-label": `Move step ${index + 1} ${words}`, disabled });
  };
  const open = () => {
    choose(index);
    required("#outline [aria-current]").focus();
  };
  const name = button(step.title || "Untitled", open, {
    "aria-current": index === chosen && "step",
  });
  name.append(h("small", {}, `${index + 1} · ${kindOf(step).label}`));
  const remove = () => changeSteps(others, index);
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

/** Open the lesson that an event answers with, or say why not. @param {string} event @param {object} data */
async function load(event, data) {
  const reply = await requestUntilAnswered(event, data);
  fault.textContent = reply.error ?? "";
  if (reply.ok) drafts.begin(reply.lesson);
}

async function loadFile() {
  const [picked] = file.files ?? [];
  if (!picked) return;
  const { lesson, error = "" } = await readLessonFile(picked);
  fault.textContent = error;
  if (lesson) drafts.begin(lesson, { own: true });
  file.value = "";
}

/** A file is saved only if it would load again. The draft itself is never lost. */
async function saveFile() {
  const reply = await requestUntilAnswered("lesson:check", { lesson });
  fault.textContent = reply.error ?? "";
  if (!reply.ok) return;
  download(new Blob([`${JSON.stringify(reply.lesson, null, 2)}\n`]), lesson, "lesson.json");
}

/** @type {Record<string, () => unknown>} */
const commands = {
  mine: () => showDrafts("My lessons", drafts, describeLesson),
  new: () => drafts.begin(BLANK),
  add: () => changeSteps(lesson.steps.toSpliced(chosen + 1, 0, newStep()), chosen + 1),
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
title.addEventListener("input", () => {
  lesson = { ...lesson, title: title.value };
  drafts.commit(lesson, title);
});
required("#history").append(historyButtons(drafts).element);

const address = new URLSearchParams(location.search);
if (!drafts.resume(address.get("draft")) && !drafts.resume(drafts.own[0]?.id)) drafts.begin(BLANK);
if (address.has("room")) await load("room:lesson", { room: address.get("room") });
else if (address.has("lesson")) await load("lesson:check", { lesson: address.get("lesson") });
drafts.subscribe(follow);
keepInAddress(drafts);
enableControls();
