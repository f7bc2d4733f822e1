// The button that begins and ends a rehearsal.

import { button, h } from "../core/dom.js";
import { counted } from "../core/format.js";
import { notify } from "../core/site.js";
import { openDialog } from "./dialog.js";

/** @import { Commands } from "./commands.js" */
/** @import { RoomView } from "./types.js" */

/** @param {HTMLElement} control @param {Commands} commands @returns {(view: RoomView) => void} */
export function mountRehearsal(control, commands) {
  let [simulated, real] = [0, 0];
  commands.govern(control);
  control.addEventListener("click", () => {
    if (simulated && real) askHowToEnd();
    else commands.press("room:rehearse", { on: !simulated });
  });

  function askHowToEnd() {
    /** @param {boolean} afresh */
    const end = (afresh) => commands.send("room:rehearse", { on: false, afresh });
    const keep = async () => {
      dialog.close();
      notify((await end(false)) ?? "The rehearsal is over. Revealed steps are still revealed.");
    };
    const content = [
      h("p", {}, `This room also has ${counted(real, "real student")}.`),
      h("p", {}, "Starting afresh hides every answer again, and erases their answers and matches."),
      h("p", {}, "If you keep their work, the steps that you have revealed stay revealed."),
    ];
    const others = [button("Keep their work", keep)];
    const dialog = openDialog(
      "End the rehearsal?",
      content,
      "Start afresh",
      () => end(true),
      others,
    );
  }

  return (view) => {
    [simulated, real] = [view.simulated, (view.hall?.joined ?? 0) - view.simulated];
    control.setAttribute("aria-pressed", `${simulated > 0}`);
    control.textContent = simulated ? "End the rehearsal" : "Rehearse with 120 students";
  };
}
