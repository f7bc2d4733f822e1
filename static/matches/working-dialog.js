// A worked solution beside its own picture of the board, as that stood when the move was chosen.

import { h } from "../core/dom.js";
import { stillFrame } from "./board.js";
import { createWorking } from "./working.js";

/** @import { GameUi, Line } from "../games/types.js" */
/** @import { Question } from "./working-button.js" */

/** @param {GameUi} ui @param {Question} question @param {Line[]} lines */
export function openWorking(ui, { title, match, path }, lines) {
  const board = h("div", { class: "board", "data-game": match.game });
  const header = h("form", { method: "dialog" }, h("h2", {}, title), h("button", {}, "Close"));
  const attributes = { class: "working-dialog headed panel", "aria-label": title, onclose };
  const dialog = h("dialog", attributes, header, board);
  document.body.append(dialog);
  const renderer = ui.createRenderer(board, match.scene, { compact: true });
  const working = createWorking(lines, (lit) =>
    renderer.show(stillFrame(match.start, path, { lit })),
  );
  dialog.append(working.element);
  dialog.showModal();
  working.focus();
  // Back leads to another match, which this would cover.
  const close = () => dialog.close();
  addEventListener("popstate", close);

  function onclose() {
    removeEventListener("popstate", close);
    working.destroy();
    renderer.destroy();
    dialog.remove();
  }
  return dialog;
}
