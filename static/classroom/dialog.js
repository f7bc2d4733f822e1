// The dialogs of a room's pages.

import { button, h } from "../core/dom.js";
import { focusedByPointer } from "../core/presses.js";

/** @import { Child } from "../core/dom.js" */

/**
 * A modal form. It stays open, and says why, if `onSubmit` gives back an error.
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {string | null} confirm the name of its main button, if it has one
 * @param {() => Promise<string | null | undefined>} [onSubmit]
 * @param {HTMLElement[]} [others] buttons for its other choices
 */
export function openDialog(title, content, confirm, onSubmit, others = []) {
  const fault = h("p", { class: "fault", role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (submit.disabled) return;
    submit.disabled = true;
    fault.textContent = (await onSubmit?.()) ?? "";
    submit.disabled = false;
    if (!fault.textContent) dialog.close();
  };
  const submit = h("button", { class: "primary", hidden: !confirm }, confirm);
  const close = button(confirm ? "Cancel" : "Close", () => dialog.close());
  const buttons = h("div", { class: "row dialog-buttons" }, submit, others, close);
  const opener = document.activeElement;
  const clicked = opener instanceof HTMLElement && focusedByPointer(opener);
  const onclose = () => {
    dialog.remove();
    if (clicked) opener.blur(); // Or Space, meant for Next, would press it again.
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "room-dialog", "aria-label": title, onclose },
    h("form", { onsubmit }, h("h2", {}, title), content, fault, buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
