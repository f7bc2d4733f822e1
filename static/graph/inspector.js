// The fields and buttons for whatever the editor has selected.

import { button, h } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { isArrow } from "./chances.js";
import { MAX_NAME_LENGTH } from "./edits.js";
import { entryInput } from "./entries.js";
import { beginJoin, edgeTitle } from "./keyboard.js";

/** @import { Child } from "../core/dom.js" */
/** @import { GraphEditor } from "./editor.js" */
/** @import { Graph } from "./layout.js" */

/** @param {string} label @param {HTMLElement} input */
export const inlineField = (label, input) =>
  h("label", { class: "graph-field" }, h("span", {}, label), input);

/**
 * @template {Graph} G
 * @param {GraphEditor<G>} editor
 * @param {Child[]} vertexControls a page's own, shown while one vertex is selected
 */
export function createInspector(editor, vertexControls) {
  const naming = entryInput(editor, { maxlength: MAX_NAME_LENGTH, class: "name" }, () => [
    "name",
    editor.selection.vertices[0],
  ]);
  const name = naming.input;
  const forVertex = h(
    "div",
    {},
    inlineField("Name", name),
    vertexControls,
    button("Join", () => beginJoin(editor), { key: "J" }),
    button("Loop", () => editor.vertex && editor.join(editor.vertex.name, editor.vertex.name), {
      key: "L",
    }),
  );

  const amounts = /** @type {const} */ ([
    ["length", "Length"],
    ["thickness", "Thickness"],
    ["probability", "Chance"],
  ]).map(([key, label]) => {
    const { input, show } = entryInput(editor, {}, () => [key, editor.selection.edge ?? -1]);
    return { key, show, element: inlineField(label, input) };
  });

  const title = h("b");
  const remove = button(
    "Delete",
    () => {
      editor.removeSelection();
      editor.surface.canvas.focus({ preventScroll: true });
    },
    { "aria-keyshortcuts": "Delete" },
  );
  const element = h(
    "div",
    { class: "graph-inspector", role: "group", "aria-label": "Selection" },
    title,
    forVertex,
    amounts.map((each) => each.element),
    remove,
    button(
      "Add vertex",
      () => {
        editor.add();
        editor.surface.canvas.focus({ preventScroll: true });
      },
      { key: "N" },
    ),
  );
  element.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement)
      editor.surface.canvas.focus({ preventScroll: true });
  });

  editor.subscribe(() => {
    const { vertex, edge, selection } = editor;
    const count = selection.vertices.length;
    title.textContent = edge ? edgeTitle(edge) : count > 1 ? `${decimal(count)} vertices` : "";
    forVertex.hidden = !vertex;
    remove.hidden = !edge && !count;
    naming.show(vertex?.name ?? "");
    for (const { key, show, element } of amounts) {
      element.hidden = !edge || isArrow(edge) !== (key === "probability");
      show(edge?.[key] ?? 1);
    }
  });
  return { element, name };
}
