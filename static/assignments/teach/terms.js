// An assignment's title, deadline and tries: showing them, changing them, and closing it now.

import { openDialog } from "../../classroom/dialog.js";
import { fill, h, required } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { whenChanged } from "../../lessons/parts/when-changed.js";
import { termsFields } from "./fields.js";
import { SEEN_STAY_CLOSED, stateBadge, when, zoneName } from "./words.js";

/** @import { TypedTerms } from "./fields.js" */
/** @import { Assignment, Results } from "./types.js" */

/** @param {Assignment} assignment @returns {(results: Results) => void} */
export function mountTerms(assignment) {
  required("#change-terms").addEventListener("click", () => changeTerms(assignment));
  required("#close").addEventListener("click", () => closeNow(assignment));

  const list = whenChanged((/** @type {string} */ title, /** @type {string[][]} */ terms) => {
    required("h1").textContent = title;
    document.title = `${title} · Gittins Playground`;
    const pairs = terms.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]);
    fill(required("#terms"), pairs);
  });

  return (results) => {
    const { title, deadline, solutions, tries, zone, phase } = results;
    list(title, [
      ["Deadline", when(deadline)],
      ["Solutions", solutions.fixed ? when(solutions) : "After the deadline and all extensions"],
      ["Time zone", `${zoneName(zone)}, for all times here`],
      ["Tries", `${decimal(tries)} for each answer`],
    ]);
    fill(required("#state"), stateBadge(results));
    required("#close").hidden = phase !== "open";
  };
}

/** @param {Assignment} assignment */
function changeTerms(assignment) {
  const { title, tries, zone, deadline, solutions } = assignment.results;
  /** @type {TypedTerms} */
  const before = {
    title,
    tries,
    zone,
    deadline: deadline.local.slice(0, 16),
    solutions: solutions.fixed ? solutions.local.slice(0, 16) : null,
  };
  const fields = termsFields(before);
  const caution = h("p", { class: "caution", role: "status" });

  const dialog = openDialog(
    "Change the terms",
    [fields.title, fields.rest, caution],
    "Save",
    () => {
      const typed = fields.read();
      // Only what was changed is sent, so that another instructor's changes stand.
      const names = /** @type {(keyof TypedTerms)[]} */ (Object.keys(typed));
      const changed = names.filter((name) => typed[name] !== before[name]);
      if (changed.includes("zone")) changed.push("deadline", "solutions");
      const changes = Object.fromEntries(changed.map((name) => [name, typed[name]]));
      return assignment.command("assignment:set", changes);
    },
  );
  dialog.addEventListener("input", () => {
    caution.textContent = effectOf(fields.read(), assignment.results);
  });
}

/** What may be a surprise. @param {TypedTerms} typed @param {Results} results */
function effectOf({ zone, deadline }, results) {
  const moved = zone !== results.zone;
  // Swedish writes a time in the same order as the form's field.
  const there = () => new Date(results.now.at * 1000).toLocaleString("sv", { timeZone: zone });
  const now = moved ? there().replace(" ", "T") : results.now.local;
  const [open, passed] = [results.phase === "open", deadline < now];
  const effects = [
    !open && !passed && `This opens the assignment again. ${SEEN_STAY_CLOSED}`,
    open && passed && deadline && "That deadline has passed. To end it, choose Close now.",
    moved &&
      `These times will be read in ${zoneName(zone)}. Extensions end at the same moments as before.`,
  ];
  return effects.filter(Boolean).join(" ");
}

/** @param {Assignment} assignment */
function closeNow(assignment) {
  const { extended, solutions } = assignment.results;
  const unfixed = extended ? "when the last extension ends" : "at once";
  const effects = [
    extended
      ? `Nobody can answer any more, but for the ${counted(extended, "student")} with an extension.`
      : "Nobody can answer any more.",
    `Marks and solutions open ${solutions.fixed ? `on ${when(solutions)}` : unfixed}.`,
    `You can set a later deadline afterwards. ${SEEN_STAY_CLOSED}`,
  ];
  const content = effects.map((effect) => h("p", {}, effect));
  openDialog("Close the assignment now?", content, "Close it", () =>
    assignment.command("assignment:set", { close_now: true }),
  );
}
