// One student's answers, and all that an instructor can put right for them.

import { openDialog } from "../../classroom/dialog.js";
import { field } from "../../core/controls.js";
import { button, fill, h, required } from "../../core/dom.js";
import { counted, decimal, percent } from "../../core/format.js";
import { linkField } from "../../core/share.js";
import { notify } from "../../core/site.js";
import { requestNow } from "../../core/socket.js";
import { extend } from "./extensions.js";
import { choice, pointsInput } from "./fields.js";
import { keyedRows } from "./rows.js";
import { toTheSecond, when, zoneName } from "./words.js";

/** @import { Assignment, Question, Student, Work } from "./types.js" */
/** @typedef {Assignment["command"]} Command */

/** @param {Assignment} assignment @param {string} key the student's, in the results */
export function openStudent(assignment, key) {
  const find = () => assignment.results.students.find(({ student }) => student === key);
  const first = find();
  if (!first) return;
  let student = first;

  /** @type {Command} */
  async function command(event, data) {
    const error = await assignment.command(event, { student: key, ...data });
    if (!error) await load();
    return error;
  }

  const [summary, link] = [h("p"), h("div")];
  const list = h("ol", { class: "ruled work" });
  const showWork = keyedRows(list, (number) => workRow(Number(number), command));
  const release = button("Release the ID", () => releaseId(student, command));
  const actions = h(
    "div",
    { class: "row" },
    button("Extension", () => extend(assignment, student.student_id, load)),
    button("Correct the ID", () => correctId(student, command)),
    release,
  );
  const dialog = openDialog(student.student_id, [summary, actions, link, list], null);
  dialog.classList.add("student-work");

  async function load() {
    const latest = find();
    if (!latest) return dialog.close();
    student = latest;
    const { student_id, name, total } = student;
    const { questions, extensions, deadline, out_of, zone } = assignment.results;
    const extension = extensions.find((each) => each.student === key && each.at > deadline.at);
    dialog.setAttribute("aria-label", student_id);
    fill(required("h2", dialog), h("bdi", {}, student_id), name ? [" · ", h("bdi", {}, name)] : []);
    fill(
      summary,
      h("b", {}, `${decimal(total)} of ${counted(out_of, "point")}.`),
      extension && ` Extension until ${when(extension)}.`,
      h("span", { class: "muted" }, ` Times are in ${zoneName(zone)}.`),
    );

    const reply = await requestNow("assignment:work", { assignment: assignment.id, student: key });
    if (!reply.ok) return fill(link, h("p", { class: "fault", role: "alert" }, reply.error));
    const address = `${required("#link").dataset.link}#${reply.key}`;
    fill(
      link,
      reply.key
        ? linkField("Their private link, to hand back if they have lost it", address)
        : h(
            "p",
            { class: "caution" },
            "This ID is released. Whoever gives it next gets this work.",
          ),
    );
    showWork(questions.map((question, i) => [`${i + 1}`, { question, work: reply.questions[i] }]));
  }
  load();
}

/** @param {number} number @param {Command} command */
function workRow(number, command) {
  const [title, mark, answers] = [h("h3"), h("b"), h("div", { class: "stack" })];
  const change = h("button", { type: "button", class: "link" }, "Change mark");
  change.setAttribute("aria-label", `Change mark for question ${number}`);

  /** @param {{question: Question, work: Work}} shown */
  function show({ question, work }) {
    title.textContent = `${number}. ${question.title}`;
    mark.textContent = question.void
      ? "Void"
      : `${decimal(work.mark)} of ${decimal(question.points)}`;
    change.hidden = question.void;
    change.onclick = () => changeMark(number, question, work, command);
    const notes = [
      work.changed &&
        !question.void &&
        `You changed this mark. They earned ${decimal(work.earned)}.`,
      work.seen && "They have seen its solution or its mark, so it stays closed for them.",
    ].filter(Boolean);
    const given = [...tries(work), ...matches(work)];
    fill(
      answers,
      work.prompt && h("p", { class: "muted" }, work.prompt),
      given.length ? h("ul", {}, given) : h("p", { class: "muted" }, "Not answered."),
      notes.length > 0 && h("p", {}, h("i", {}, notes.join(" "))),
    );
  }
  return { element: h("li", {}, title, mark, change, answers), show };
}

/** @param {number} credit */
function creditOf(credit) {
  if (credit === 1) return h("span", { class: "good" }, "✓ right");
  return h("span", { class: "bad" }, credit ? `earns ${percent(credit, 0)}` : "earns nothing");
}

/** @param {Work} work */
function tries(work) {
  const inParts = work.tries.some(({ round }) => round > 0);
  return work.tries.map((each) =>
    h(
      "li",
      {},
      inParts && h("span", {}, `Part ${each.round + 1}:`),
      h("b", {}, each.answer),
      creditOf(each.credit),
      h("span", { class: "muted time" }, toTheSecond(each)),
      each.fault && h("span", { class: "why" }, each.fault),
    ),
  );
}

/** @param {Work} work */
const matches = (work) =>
  work.matches.map(({ moves, credit, fault }, i) =>
    h(
      "li",
      {},
      h("b", {}, `Match ${i + 1}, ${counted(moves, "move")}`),
      credit === null ? h("span", { class: "muted" }, "not finished") : creditOf(credit),
      fault && h("span", { class: "why" }, fault),
    ),
  );

/** @param {number} number @param {Question} question @param {Work} work @param {Command} command */
function changeMark(number, question, work, command) {
  const input = pointsInput(work.mark, 0, question.points);
  /** @param {number | null} points */
  const give = (points) => command("assignment:mark", { question: number, points });
  const restore = button(`Go back to the ${decimal(work.earned)} earned`, async () => {
    const error = await give(null);
    if (error) notify(error);
    else dialog.close();
  });
  const content = [
    field(`Mark, out of ${decimal(question.points)}`, input),
    h("p", { class: "muted small" }, "Your mark stands, whatever they answer afterwards."),
  ];
  const [title, others] = [`${number}. ${question.title}`, work.changed ? [restore] : []];
  const dialog = openDialog(title, content, "Save", () => give(input.valueAsNumber), others);
  input.select();
}

/** @param {Student} student @param {Command} command */
function correctId({ student_id }, command) {
  const input = h("input", { required: true, maxlength: 80, value: student_id });
  const note = "They keep their questions, their answers, their private link and any extension.";
  const content = [field("Student ID", input), h("p", { class: "muted small" }, note)];
  openDialog(`Correct ${student_id}`, content, "Save", () =>
    command("assignment:correct", { student_id: input.value }),
  );
}

/** @param {Student} student @param {Command} command */
function releaseId({ student_id }, command) {
  const [keep, erase] = [true, false].map((checked) =>
    h("input", { type: "radio", name: "work", checked }),
  );
  const caution = h("p", { class: "caution", role: "status" });
  const content = [
    h("p", {}, "Their private link stops working, and the next person to give this ID holds it."),
    h(
      "fieldset",
      {},
      h("legend", {}, "The work done under this ID"),
      choice("Keep it: the same student is coming back", keep),
      choice("Erase it: someone else used this ID", erase),
    ),
    caution,
  ];
  const dialog = openDialog(`Release ${student_id}?`, content, "Release it", () =>
    command("assignment:release", { erase: erase.checked }),
  );
  dialog.addEventListener("change", () => {
    caution.textContent = erase.checked ? "Every answer and mark is erased, for good." : "";
    required(".primary", dialog).textContent = erase.checked ? "Erase and release" : "Release it";
  });
}
