// What people type into the fields of a graph. Until it is in the graph, it is kept with the draft,
// so that neither a reload nor a dropped connection loses it.

import { h } from "../core/dom.js";
import { notify } from "../core/site.js";
import { requestUntilAnswered } from "../core/socket.js";
import { renameVertex, vertexNamed, withAmount } from "./edits.js";

/** @import { GraphEditor } from "./editor.js" */
/** @import { FieldPurpose } from "./edits.js" */
/** @import { Amount, Graph } from "./layout.js" */

/** @type {Promise<unknown>} */
let lastEntry = Promise.resolve();

/** The fields whose amounts the server has yet to read. @type {Set<FieldPurpose>} */
const unread = new Set();

/** Wait until all that was typed has been read and applied, as before saving. */
export const entriesApplied = () => lastEntry;

/**
 * A field for a name, or for an amount such as 0.25, 1/4 or 25%.
 * @param {GraphEditor<any>} editor
 * @param {Record<string, import("../core/dom.js").Attribute>} attributes
 * @param {() => FieldPurpose} purpose asked when the typing begins
 */
export function entryInput(editor, attributes, purpose) {
  const input = h("input", { autocomplete: "off", maxlength: 80, ...attributes });
  /** What the field would hold had nobody typed in it. */
  let standing = "";
  /** @type {FieldPurpose | undefined} */
  let typingFor;
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => {
    typingFor ??= purpose();
    editor.history.type(JSON.stringify(typingFor), input.value);
  });
  input.addEventListener("blur", () => {
    if (typingFor) editor.history.type(JSON.stringify(typingFor), null);
    typingFor = undefined;
  });
  input.addEventListener("change", () => {
    const [text, at] = [input.value, typingFor ?? purpose()];
    typingFor = undefined;
    enter(editor, at, text, () => {
      if (input.value === text) input.value = standing;
    });
  });
  return {
    input,
    /** Show a value, unless that would wipe out what someone is typing. @param {Amount} amount */
    show(amount) {
      standing = `${amount}`;
      if (!typingFor && input.value !== standing) input.value = standing;
    },
  };
}

/** Apply whatever was still being typed when the draft was last open. @param {GraphEditor<any>} editor */
export function resumeEntries(editor) {
  for (const [key, text] of Object.entries(editor.history.typed)) {
    if (key.startsWith("[")) enter(editor, JSON.parse(key), text);
  }
}

/** @param {GraphEditor<Graph>} editor @param {FieldPurpose} purpose @param {string} text */
function enter(editor, purpose, text, beforeApplying = () => {}) {
  const { history } = editor;
  const { opened } = history;
  /** @param {() => unknown} apply */
  const finish = (apply) => {
    beforeApplying();
    if (history.opened !== opened) return; // It is applied when its own draft is next open.
    if (history.typed[JSON.stringify(purpose)] === text)
      history.type(JSON.stringify(purpose), null);
    apply();
  };
  history.type(JSON.stringify(purpose), text);
  if (purpose[0] === "name") return finish(() => rename(editor, purpose[1], text));
  const reading = requestUntilAnswered("amount", { text, zero: purpose[0] === "chance" });
  unread.add(purpose);
  lastEntry = lastEntry.then(async () => {
    const { ok, amount, error } = await reading;
    unread.delete(purpose);
    finish(() => (ok ? history.commit(withAmount(editor.graph, purpose, amount)) : notify(error)));
  });
}

/** @param {GraphEditor<Graph>} editor @param {string} old @param {string} text */
function rename(editor, old, text) {
  const name = text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (!name || name === old || !vertexNamed(editor.graph, old)) return;
  if (vertexNamed(editor.graph, name)) return notify(`Another vertex is called “${name}”.`);
  if (editor.vertex?.name === old) editor.selection = { vertices: [name] };
  const { history } = editor;
  for (const purpose of unread) {
    const typed = history.typed[JSON.stringify(purpose)];
    if (typed === undefined) continue;
    history.type(JSON.stringify(purpose), null);
    for (let i = 1; i < purpose.length; i++) if (purpose[i] === old) purpose[i] = name;
    history.type(JSON.stringify(purpose), typed);
  }
  history.commit(renameVertex(editor.graph, old, name));
}
