// What the chip game adds to the graph editor: targets, chips and costs.

import { button } from "../core/dom.js";
import { announce, notify } from "../core/site.js";
import { entryInput } from "../graph/entries.js";
import { inlineField } from "../graph/inspector.js";
import { dragLine } from "../graph/tools.js";
import { addChip, chipsOf, MAX_CHIPS, removeChip, toggleTarget } from "./draft.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {import("../graph/editor.js").GraphEditor<Draft>} Editor */

/** @type {import("../graph/tools.js").Tool<Draft>} */
export const TARGET = {
  label: "Target",
  key: "T",
  icon: "M10 2l2.4 5.3 5.6.6-4.2 3.8 1.2 5.6-5-2.9-5 2.9 1.2-5.6L2 7.9l5.6-.6z",
  hint: "Tap a vertex to give it a star, or to take its star away.",
  onVertex({ history, graph }, { name, target }) {
    history.commit(toggleTarget(graph, name));
    announce(`${name} is ${target ? "no longer" : "now"} a target.`);
  },
};

/** @type {import("../graph/tools.js").Tool<Draft>} */
export const CHIP = {
  label: "Chip",
  key: "C",
  icon: "M18 10a8 8 0 1 1-16 0 8 8 0 0 1 16 0M14 10a4 4 0 1 1-8 0 4 4 0 0 1 8 0M10 2v4M10 14v4M2 10h4M14 10h4",
  hint: "Tap a vertex to put a chip on it or take one off. Drag a chip to move it.",
  onVertex: (editor, { name, chips }) => (chips?.length ? takeChip : putChip)(editor, name),
  drag(editor, { name, chips = [] }) {
    if (!chips.length) return undefined;
    return dragLine(editor, name, (end) => {
      const lifted = removeChip(editor.graph, name);
      if (end) editor.history.commit(addChip(lifted, end.name, chips.at(-1)));
    });
  },
};

/** @param {Editor} editor @param {string} name */
function putChip({ history, graph }, name) {
  if (chipsOf(graph).length >= MAX_CHIPS) return notify(`The limit is ${MAX_CHIPS} chips.`);
  history.commit(addChip(graph, name));
  announce(`Put a chip on ${name}.`);
}

/** @param {Editor} editor @param {string} name */
function takeChip({ history, graph }, name) {
  history.commit(removeChip(graph, name));
  announce(`Took a chip off ${name}.`);
}

/** @param {Editor} editor */
export function vertexControls(editor) {
  const selected = () => editor.selection.vertices[0];
  const cost = entryInput(editor, {}, () => ["cost", ...editor.selection.vertices]);
  const star = button("★", () => editor.vertex && TARGET.onVertex?.(editor, editor.vertex), {
    "aria-label": "Is a target",
    title: "Is a target",
  });
  const put = button("+ chip", () => putChip(editor, selected()), {
    "aria-label": "Put a chip here",
  });
  const take = button("− chip", () => takeChip(editor, selected()), {
    "aria-label": "Take a chip off",
  });
  editor.subscribe(() => {
    const { vertex } = editor;
    cost.show(vertex?.cost ?? 1);
    cost.input.disabled = Boolean(vertex?.target);
    star.ariaPressed = `${Boolean(vertex?.target)}`;
    take.hidden = !vertex?.chips?.length;
  });
  return [inlineField("Cost", cost.input), star, put, take];
}
