// What people type into the fields of a graph. Until it is in the graph, it is kept with the draft,
// so that neither a reload nor a dropped connection loses it.

import { h } from "../core/dom.js";
import { notify } from "../core/site.js";
import { requestUntilAnswered } from "../core/socket.js";
import { setChance } from "./chances.js";
import { changeEdge, changeVertices, renameVertex, reweigh, vertexNamed } from "./edits.js";

/** @import { GraphEditor } from "./editor.js" */
/** @import { Amount, Graph } from "./layout.js" */

/**
 * What a field is for: a vertex's name, some vertices' cost, a cell of the matrix, or one number of
 * the edge at some place.
 * @typedef {["name", string] | ["cost", ...string[]] | ["chance", string, string] | ["length" | "thickness" | "probability", number]} Aim
 */

/** @type {Promise<unknown>} */
let lastEntry = Promise.resolve();

/** The fields whose amounts the server has yet to read. @type {Set<Aim>} */
const unread = new Set();

/** Wait until all that was typed has been read and applied, as before saving. */
export const entriesApplied = () => lastEntry;

/**
 * A field for a name, or for an amount such as 0.25, 1/4 or 25%.
 * @param {GraphEditor<any>} editor
 * @param {Record<string, import("../core/dom.js").Attribute>} attributes
 * @param {() => Aim} aim asked when the typing begins
 */
export function entryInput(editor, attributes, aim) {
  const input = h("input", { autocomplete: "off", maxlength: 80, ...attributes });
  /** What the field would hold had nobody typed in it. */
  let standing = "";
  /** @type {Aim | undefined} */
  let aimed;
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => {
    aimed ??= aim();
    editor.history.type(JSON.stringify(aimed), input.value);
  });
  input.addEventListener("blur", () => {
    if (aimed) editor.history.type(JSON.stringify(aimed), null);
    aimed = undefined;
  });
  input.addEventListener("change", () => {
    const [text, at] = [input.value, aimed ?? aim()];
    aimed = undefined;
    enter(editor, at, text, () => {
      if (input.value === text) input.value = standing;
    });
  });
  return {
    input,
    /** Show a value, unless that would wipe out what someone is typing. @param {Amount} amount */
    show(amount) {
      standing = `${amount}`;
      if (!aimed && input.value !== standing) input.value = standing;
    },
  };
}

/** Apply whatever was still being typed when the draft was last open. @param {GraphEditor<any>} editor */
export function resumeEntries(editor) {
  for (const [key, text] of Object.entries(editor.history.typed)) {
    if (key.startsWith("[")) enter(editor, JSON.parse(key), text);
  }
}

/** @param {GraphEditor<Graph>} editor @param {Aim} aim @param {string} text */
function enter(editor, aim, text, beforeApplying = () => {}) {
  const { history } = editor;
  const { opened } = history;
  /** @param {() => unknown} apply */
  const finish = (apply) => {
    beforeApplying();
    if (history.opened !== opened) return; // It is applied when its own draft is next open.
    if (history.typed[JSON.stringify(aim)] === text) history.type(JSON.stringify(aim), null);
    apply();
  };
  history.type(JSON.stringify(aim), text);
  if (aim[0] === "name") return finish(() => rename(editor, aim[1], text));
  const reading = requestUntilAnswered("amount", { text, zero: aim[0] === "chance" });
  unread.add(aim);
  lastEntry = lastEntry.then(async () => {
    const { ok, amount, error } = await reading;
    unread.delete(aim);
    finish(() => (ok ? history.commit(withAmount(editor.graph, aim, amount)) : notify(error)));
  });
}

/** @param {Graph} graph @param {Aim} aim @param {Amount} amount */
function withAmount(graph, aim, amount) {
  if (aim[0] === "name") return graph;
  if (aim[0] === "cost") return changeVertices(graph, aim.slice(1), () => ({ cost: amount }));
  if (aim[0] === "chance") {
    const [, from, to] = aim;
    const stillThere = vertexNamed(graph, from) && vertexNamed(graph, to);
    return stillThere ? setChance(graph, from, to, amount) : graph;
  }
  const edge = graph.edges[aim[1]];
  if (!edge) return graph;
  return aim[0] === "probability"
    ? reweigh(graph, edge, amount)
    : changeEdge(graph, edge, { [aim[0]]: amount });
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
  for (const aim of unread) {
    const typed = history.typed[JSON.stringify(aim)];
    if (typed === undefined) continue;
    history.type(JSON.stringify(aim), null);
    for (let i = 1; i < aim.length; i++) if (aim[i] === old) aim[i] = name;
    history.type(JSON.stringify(aim), typed);
  }
  history.commit(renameVertex(editor.graph, old, name));
}
