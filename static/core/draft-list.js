// The list of a person's drafts, as in "My boards".

import { button, fill, h, loadStyle } from "./dom.js";

loadStyle(new URL("./draft-list.css", import.meta.url));

/** @import { Child } from "./dom.js" */
/** @import { StoredDraft } from "./draft-store.js" */
/** @import { Drafts } from "./drafts.js" */

/** @param {number} time */
export const dated = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/**
 * @template T
 * @typedef {(draft: StoredDraft<T>) => {title: string, about: string, more?: Child[], closed?: boolean}} Describe
 *   `closed` is for one that cannot be opened here
 */

/**
 * @template T
 * @param {Drafts<T>} drafts
 * @param {Describe<T>} describe
 * @param {(id: string) => unknown} open
 */
export function draftList(drafts, describe, open) {
  /** @param {StoredDraft<T>} draft */
  function item(draft) {
    const { title, about, more = [], closed } = describe(draft);
    const element = h("li");
    const isOpen = draft.id === drafts.id;
    function show() {
      const remove = () => {
        drafts.delete(draft);
        const back = button("Put it back", () => {
          drafts.put(draft);
          show();
        });
        fill(element, h("span", { class: "muted" }, `Deleted “${title}”.`), back);
        back.focus();
      };
      const details = `${about} · ${dated(draft.changed)}${isOpen ? " · open now" : ""}`;
      fill(
        element,
        h(
          "span",
          {},
          closed ? h("b", {}, title) : button(title, () => open(draft.id), { class: "link" }),
          h("small", { class: "muted" }, details),
        ),
        more,
        !isOpen && button("Delete", remove, { "aria-label": `Delete ${title}` }),
      );
    }
    show();
    return element;
  }
  return h("ul", { class: "draft-list" }, drafts.own.map(item));
}

/**
 * The list, in a dialog.
 * @template T
 * @param {string} title
 * @param {Drafts<T>} drafts
 * @param {Describe<T>} describe
 */
export function showDrafts(title, drafts, describe, note = "") {
  const list = draftList(drafts, describe, (id) => {
    dialog.close();
    drafts.resume(id);
  });
  const about = list.hasChildNodes()
    ? `These are kept in this browser. ${note}`
    : "Whatever you make, change or load will be listed here.";
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "panel headed", "aria-label": title, onclose: () => dialog.remove() },
    h("form", { method: "dialog" }, h("h2", {}, title), h("button", {}, "Close")),
    list,
    h("p", { class: "muted" }, about),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Keep the open draft in the address, so that a reload or Back returns to it. @param {Drafts<any>} drafts */
export function keepInAddress(drafts) {
  let shown = "";
  drafts.subscribe(() => {
    if (drafts.id !== shown) history.replaceState(history.state, "", `?draft=${drafts.id}`);
    shown = drafts.id;
  });
}
