// The button that clears a flood of strangers out of a room.

import { menu } from "../core/controls.js";
import { h } from "../core/dom.js";
import { counted } from "../core/format.js";
import { openDialog } from "./dialog.js";

/** @import { Commands } from "./commands.js" */
/** @import { RoomView } from "./types.js" */

/** By the minutes to look back. @type {Record<string, string>} */
const CHOICES = {
  0: "Those who have done nothing",
  1: "All who joined in the last minute",
  5: "All who joined in the last 5 minutes",
  15: "All who joined in the last 15 minutes",
  60: "All who joined in the last hour",
};

/** @param {HTMLElement} control @param {Commands} commands @returns {(view: RoomView) => void} */
export function mountClearing(control, commands) {
  let [idle, locked, minutes] = [0, false, 0];
  const [effect, afterwards] = [h("p", { "aria-live": "polite" }), h("p", { class: "muted" })];

  function explain() {
    effect.className = minutes ? "bad" : "";
    effect.textContent = minutes
      ? "Their answers, matches, names and IDs are erased, even if they are real students."
      : `This clears ${counted(idle, "seat")}. Everyone who has answered, moved, or given a name or an ID stays.`;
    afterwards.textContent = locked
      ? "The room is locked, so none of them can join again, even a real student."
      : "Phones that are really in the hall join again by themselves. You can then lock the room.";
  }

  control.addEventListener("click", () => {
    minutes = 0;
    explain();
    const whose = menu("Whose seats", CHOICES, "0", (chosen) => {
      minutes = Number(chosen);
      explain();
    });
    openDialog("Clear seats?", [whose, effect, afterwards], "Clear them", () =>
      commands.send("room:clear", { minutes: minutes || null }),
    );
  });

  return (view) => {
    [idle, locked] = [view.console?.idle ?? 0, view.locked];
    explain();
  };
}
