// Later deadlines for single students.

import { openDialog } from "../../classroom/dialog.js";
import { field } from "../../core/controls.js";
import { button, fill, h, required } from "../../core/dom.js";
import { timeInput } from "./fields.js";
import { keyedRows } from "./rows.js";
import { SEEN_STAY_CLOSED, when, zoneName } from "./words.js";

/** @import { Assignment, Extension, Results } from "./types.js" */

const DAYS_BY_DEFAULT = 3;

/** @param {Assignment} assignment @returns {(results: Results) => void} */
export function mountExtensions(assignment) {
  required("#extend").addEventListener("click", () => extend(assignment));

  const list = keyedRows(required("#extensions"), (id) => {
    const about = h("span");
    const element = h(
      "li",
      {},
      about,
      h(
        "div",
        { class: "row" },
        button("Change", () => extend(assignment, id), {
          class: "link",
          "aria-label": `Change the extension of ${id}`,
        }),
        button("Remove", () => remove(assignment, id), {
          class: "link",
          "aria-label": `Remove the extension of ${id}`,
        }),
      ),
    );
    /** @param {Extension & {ended: boolean, overtaken: boolean}} extension */
    function show(extension) {
      const until = `${extension.ended ? "Ended" : "Until"} ${when(extension)}`;
      const details = [
        until,
        extension.overtaken && "no effect, since the deadline is now later",
        !extension.student && "has not begun",
      ].filter(Boolean);
      fill(about, h("bdi", {}, id), h("small", { class: "muted" }, details.join(" · ")));
    }
    return { element, show };
  });

  return (results) => {
    const all = results.extensions.map((each) => ({
      ...each,
      ended: each.at < results.now.at,
      overtaken: each.at < results.deadline.at,
    }));
    list(all.map((each) => [each.student_id, each]));
    const warnings = all.filter(({ ended }) => !ended).map(({ local }) => leak(results, local));
    required("#extensions-warning").textContent = warnings.find(Boolean) ?? "";
  };
}

/**
 * Give an extension, or change one.
 * @param {Assignment} assignment
 * @param {string} [studentId] it is asked for, if it is not given
 * @param {() => unknown} [onDone]
 */
export function extend(assignment, studentId, onDone) {
  const { extensions, zone } = assignment.results;
  const present = extensions.find((each) => each.student_id === studentId);
  const id = h("input", { required: true, maxlength: 80, value: studentId, autocomplete: "off" });
  const until = timeInput(present?.local.slice(0, 16) ?? suggestedEnd(assignment.results));
  const [effect, caution] = [
    h("p", { class: "muted" }),
    h("p", { class: "caution", role: "status" }),
  ];

  function explain() {
    const { results } = assignment;
    const { solutions, phase } = results;
    const delays = !solutions.fixed && until.value > solutions.local;
    const wait = phase === "solutions" ? "close again" : "wait";
    const delay = delays ? `The whole class’s marks and solutions ${wait} until it ends. ` : "";
    effect.textContent = `${delay}${SEEN_STAY_CLOSED}`;
    caution.textContent = leak(results, until.value);
  }
  explain();
  until.addEventListener("input", explain);

  const fields = [!studentId && field("Student ID", id), field(`Until (${zoneName(zone)})`, until)];
  const title = studentId ? `Extension for ${studentId}` : "Give an extension";
  openDialog(title, [...fields, effect, caution], "Save", async () => {
    const wanted = { student_id: id.value, until: until.value };
    const error = await assignment.command("assignment:extend", wanted);
    if (!error) onDone?.();
    return error;
  });
}

/** @param {Assignment} assignment @param {string} studentId */
function remove(assignment, studentId) {
  const { deadline, phase, solutions } = assignment.results;
  const opens = phase === "closed" && !solutions.fixed;
  const effect = `Their deadline goes back to ${when(deadline)}, and the answers that they have given stay. ${opens ? "If no other extension is open, the solutions open at once." : ""}`;
  openDialog(`Remove the extension of ${studentId}?`, h("p", {}, effect), "Remove it", () =>
    assignment.command("assignment:extend", { student_id: studentId, until: null }),
  );
}

/** @param {Results} results */
function suggestedEnd({ deadline, now }) {
  const day = new Date((now.at > deadline.at ? now : deadline).local.slice(0, 10));
  day.setUTCDate(day.getUTCDate() + DAYS_BY_DEFAULT);
  return `${day.toISOString().slice(0, 10)}T23:59`;
}

/** A warning, if the class has answers that could be passed on. @param {Results} results @param {string} until */
function leak({ solutions, phase, questions }, until) {
  const shared = questions.flatMap((each, i) => (each.varies || each.void ? [] : [i + 1]));
  const early = phase === "solutions" || (solutions.fixed && solutions.local < until);
  if (!early || !shared.length) return "";
  const numbers = new Intl.ListFormat("en-GB").format(shared.map(String));
  const which = shared.length > 1 ? `Questions ${numbers} are` : `Question ${numbers} is`;
  return `The class has the solutions from ${when(solutions)}, before an extension ends. ${which} the same for everyone, so answers could be passed on.`;
}
