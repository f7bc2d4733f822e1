// The instructor's list of students.

import { field } from "../core/controls.js";
import { button, fill, h, required } from "../core/dom.js";
import { whenChanged } from "../lessons/parts/when-changed.js";
import { openDialog } from "./dialog.js";

/** @import { Commands } from "./commands.js" */
/** @import { RosterRow } from "./types.js" */

const ROWS_LISTED = 200;

/** @param {Commands} commands @returns {(roster: RosterRow[]) => void} */
export function mountRoster(commands) {
  const box = required("#roster-box");
  /** @type {RosterRow[]} */
  let students = [];
  const search = h("input", { type: "search", oninput: () => update() });
  const [list, more] = [h("ul", { class: "roster" }), h("p", { class: "muted" })];
  fill(required("#roster"), field("Find a name or ID", search), list, more);
  box.addEventListener("toggle", () => update());

  /** Rows are kept from one view to the next, so that a click never lands on one that has gone. @type {Map<string, HTMLElement>} */
  let rows = new Map();

  /** @param {RosterRow} student */
  function row([student, name, studentId, simulated]) {
    const rename = () => {
      const input = h("input", { value: name, required: true, maxlength: 80 });
      openDialog(`Rename ${name}`, field("New name", input), "Rename", () =>
        commands.send("room:rename", { student, name: input.value }),
      );
    };
    const remove = () => {
      const warning = h("p", {}, "Their answers and matches are erased, and they cannot rejoin.");
      openDialog(`Remove ${name}?`, warning, "Remove", () =>
        commands.send("room:remove", { student }),
      );
    };
    return h(
      "li",
      {},
      h("bdi", {}, name),
      h("span", { class: "muted" }, studentId),
      h("span", { class: "good done" }, "✓ done"),
      !simulated && button("Rename", rename, { class: "link", "aria-label": `Rename ${name}` }),
      !simulated && button("Remove", remove, { class: "link", "aria-label": `Remove ${name}` }),
    );
  }

  /** @param {RosterRow} student */
  const keyOf = (student) => JSON.stringify(student.slice(0, 3));
  const arrange = whenChanged((/** @type {string[]} */ _keys) => fill(list, [...rows.values()]));

  function update() {
    required("#roster-title").textContent = `Students: ${students.length}`;
    if (!box.hasAttribute("open")) return;
    const wanted = search.value.toLowerCase();
    const found = students.filter(([, name, id]) => `${name} ${id}`.toLowerCase().includes(wanted));
    const listed = found.slice(0, ROWS_LISTED);
    rows = new Map(listed.map((each) => [keyOf(each), rows.get(keyOf(each)) ?? row(each)]));
    arrange([...rows.keys()]);
    for (const each of listed) rows.get(keyOf(each))?.toggleAttribute("data-done", each[4]);
    more.textContent = found.length > ROWS_LISTED ? `And ${found.length - ROWS_LISTED} more.` : "";
  }

  return (roster) => {
    students = roster;
    update();
  };
}
