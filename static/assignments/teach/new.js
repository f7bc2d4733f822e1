// The form that makes an assignment. Its address names a shipped one, a built-in lesson or a draft.

import { lessonDrafts } from "../../classroom/my-lessons.js";
import { fill, h, required } from "../../core/dom.js";
import { newId } from "../../core/draft-store.js";
import { counted } from "../../core/format.js";
import { recall, remember } from "../../core/local-storage.js";
import { siteUrl } from "../../core/site.js";
import { requestNow, requestUntilAnswered } from "../../core/socket.js";
import { choice, pointsInput, termsFields } from "./fields.js";
import { badge, whoseNumbers } from "./words.js";

/**
 * @typedef {{title: string, varies: boolean, points: number}} Question
 * @typedef {{title: string, questions: Question[], left_out: number, tries: number}} Outline
 * @typedef {import("./fields.js").TypedTerms & {items: {kept: boolean, points: number}[]}} Form
 */

const STORED = "assignment-form";
/** After this, a stored form's deadline is less use than the default. */
const STORED_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @returns {Promise<object | undefined>} */
async function sourceInAddress() {
  const address = new URLSearchParams(location.search);
  if (address.has("shipped")) return { shipped: address.get("shipped") };
  if (address.has("lesson")) return { lesson: address.get("lesson") };
  const draft = (await lessonDrafts()).own.find(({ id }) => id === address.get("draft"));
  return draft && { lesson: draft.value };
}

/** @param {Outline} outline @returns {Form} */
function defaults({ title, tries, questions }) {
  const today = new Date();
  const nextWeek = new Date(Date.UTC(today.getFullYear(), today.getMonth(), today.getDate() + 7));
  return {
    title,
    tries,
    zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    deadline: `${nextWeek.toISOString().slice(0, 10)}T23:59`,
    solutions: null,
    items: questions.map(({ points }) => ({ kept: true, points })),
  };
}

/** @param {Question} question @param {Form["items"][number]} item */
function questionRow(question, item) {
  const points = pointsInput(item.points);
  points.setAttribute("aria-label", `Points for ${question.title}`);
  points.disabled = !item.kept;
  const kept = h("input", { type: "checkbox", checked: item.kept });
  kept.addEventListener("input", () => points.toggleAttribute("disabled", !kept.checked));
  const element = h(
    "li",
    {},
    choice(question.title, kept),
    badge(whoseNumbers(question), question.varies ? "open" : ""),
    h("label", { class: "points muted" }, points, "points"),
  );
  return { element, read: () => ({ kept: kept.checked, points: Number(points.value) }) };
}

/** @param {Outline} outline */
function notes({ questions, left_out }) {
  const steps = `${counted(left_out, "step")} of this lesson ${left_out === 1 ? "is" : "are"}`;
  return [
    "Untick a question to leave it out.",
    questions.some(({ varies }) => !varies) &&
      "Students can share their answers to a question that is the same for everyone.",
    left_out &&
      `${steps} left out already: steps that only explain have nothing to mark, and would give answers away.`,
  ].filter(Boolean);
}

/** @param {object} source @param {Outline} outline */
function createForm(source, outline) {
  const about = JSON.stringify([location.search, outline]);
  const stored = recall(STORED, /** @type {{about: string, at: number, form: Form}?} */ (null));
  const resumed = stored?.about === about && Date.now() - stored.at < STORED_MILLISECONDS;
  const start = resumed ? stored.form : defaults(outline);
  // It outlasts a reload, so that trying again after a lost reply makes no second assignment.
  history.replaceState({ request: history.state?.request ?? newId() }, "");

  const terms = termsFields(start);
  const rows = outline.questions.map((question, i) => questionRow(question, start.items[i]));
  const items = () => rows.map((row) => row.read());
  const points = () => items().map((item) => (item.kept ? item.points : 0));
  const total = h("b", { role: "status" });
  const fault = h("p", { class: "fault", role: "alert" });
  const submit = h("button", { class: "primary" }, "Make the assignment");

  function showTotal() {
    const kept = points().filter(Boolean);
    const sum = kept.reduce((a, b) => a + b, 0);
    total.textContent = `${counted(kept.length, "question")}, ${counted(sum, "point")}`;
  }
  showTotal();

  function onEdit() {
    showTotal();
    remember(STORED, { about, at: Date.now(), form: { ...terms.read(), items: items() } });
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    const wanted = { ...source, ...terms.read(), points: points(), request: history.state.request };
    const reply = await requestNow("assignment:create", wanted);
    fault.textContent = reply.error ?? "";
    submit.disabled = reply.ok;
    if (!reply.ok) return submit.focus();
    remember(STORED, null);
    location.replace(siteUrl(`teach/assignments/${reply.assignment}`));
  }

  const list = rows.map((row) => row.element);
  return h(
    "form",
    { class: "panel", onsubmit, oninput: onEdit, onchange: onEdit },
    terms.title,
    h("div", { class: "row spread" }, h("h2", {}, "Questions"), total),
    h("ul", { class: "ruled outline-questions" }, list),
    h("p", { class: "muted small" }, notes(outline).join(" ")),
    h("h2", {}, "Terms"),
    terms.rest,
    fault,
    h(
      "div",
      { class: "row" },
      submit,
      h("span", { class: "muted small" }, "Nobody sees it until you share its link."),
    ),
  );
}

const source = await sourceInAddress();
const reply = source && (await requestUntilAnswered("assignment:outline", source));
const cause =
  reply?.error ?? "That lesson is not kept in this browser. Go back and choose another.";
fill(
  required("#form"),
  source && reply.ok ? createForm(source, reply) : h("p", { class: "fault", role: "alert" }, cause),
);
