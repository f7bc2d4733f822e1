// "Show the working". What it opens is fetched only when it is pressed.

import { button, h, stylesLoaded } from "../core/dom.js";
import { reachable } from "../core/reachable.js";
import { notify } from "../core/site.js";
import { requestUntilAnswered } from "../core/socket.js";

/** @import { GameUi, Match, Move } from "../games/types.js" */

/** The event that gives a working, and the moves of `match` that lead to its position. @typedef {{title: string, event: string, data: object, match: Match, path: Move[]}} Question */

/** @param {Match} match @param {number | undefined} turn @returns {Question | null} */
export function turnToWorkOut(match, turn) {
  if (!match.has_working || turn === undefined) return null;
  const { event, data } = match.working ?? { event: "working", data: { match: match.match } };
  const title = `The working for move ${turn + 1}`;
  return { title, event, data: { ...data, turn }, match, path: match.moves.slice(0, turn) };
}

/** @param {GameUi} ui */
export function createWorkingButton(ui) {
  /** @type {Question | null} */
  let offered = null;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const control = button("Show the working", open, { class: "link", "aria-haspopup": "dialog" });
  const element = h("div", { class: "working-button", hidden: true }, control);

  async function open() {
    const question = offered;
    if (!question || control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await reachable();
      const [reply, { openWorking }] = await Promise.all([
        requestUntilAnswered(question.event, question.data),
        import("./working-dialog.js"),
      ]);
      await stylesLoaded();
      if (!reply.ok) notify(reply.error);
      else if (offered && element.isConnected) dialog = openWorking(ui, question, reply.lines);
    } finally {
      control.removeAttribute("aria-busy");
    }
  }

  return {
    element,
    /** @param {Question | null} question none to hide the button */
    offer(question) {
      offered = question;
      element.hidden = !question;
    },
    destroy() {
      offered = null;
      dialog?.close();
    },
  };
}
