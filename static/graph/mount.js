// The graph editor on a page: its toolbar, canvas, inspector and keys. It needs graph/style.css.
//
//   const history = new History({ vertices: [], edges: [] });
//   const { editor } = mountGraphEditor(host, history, { tools: [ARROW, MOVE, ERASE] });
//   mountMatrix(otherHost, editor);
//   history.subscribe((graph) => ...);
//   editor.dress({ labels: (vertex) => [...] });

import { button, fill, h, icon } from "../core/dom.js";
import { watchGestures } from "../core/gestures.js";
import { historyButtons } from "../core/history-buttons.js";
import { onKeys, pressByKey } from "../core/keys.js";
import { GraphEditor } from "./editor.js";
import { resumeEntries } from "./entries.js";
import { createInspector } from "./inspector.js";
import { canvasKeys, KEYS } from "./keyboard.js";
import { ARROW, DRAW, ERASE, gesturesOf, MOVE } from "./tools.js";
import { zoomButtons } from "./zoom-buttons.js";

/** @import { Child } from "../core/dom.js" */
/** @import { History } from "../core/history.js" */
/** @import { Graph } from "./layout.js" */
/** @import { Tool } from "./tools.js" */

/**
 * @template {Graph} G
 * @typedef {object} EditorOptions
 * @property {Tool<G>[]} [tools] the first is in hand to begin with
 * @property {(editor: GraphEditor<G>) => Child[]} [vertexControls] more for the selected vertex
 */

/**
 * @template {Graph} G
 * @param {HTMLElement} host
 * @param {History<G>} history
 * @param {EditorOptions<G>} [options]
 */
export function mountGraphEditor(
  host,
  history,
  { tools = [DRAW, ARROW, MOVE, ERASE], vertexControls } = {},
) {
  const canvasHost = h("div", { class: "canvas-host" });
  const editor = new GraphEditor(canvasHost, history);
  const { canvas } = editor.surface;
  canvas.tabIndex = 0;
  canvas.role = "application";
  editor.surface.describe("The drawing. Arrow keys go from vertex to vertex; N adds one.");

  let [inHand] = tools;
  const hint = h("p", { class: "graph-hint" });
  const toolButtons = tools.map((tool) => {
    const control = button(tool.label, () => take(tool), { key: tool.key });
    control.prepend(icon(tool.icon));
    return control;
  });
  /** @param {Tool<G>} tool */
  function take(tool) {
    inHand = tool;
    editor.directed = tool.directed ?? editor.directed;
    editor.show({});
    hint.textContent = tool.hint;
    for (const [i, control] of toolButtons.entries()) control.ariaPressed = `${tools[i] === tool}`;
  }
  take(inHand);

  const travel = historyButtons(history);
  const inspector = createInspector(editor, vertexControls?.(editor) ?? []);
  canvasHost.append(
    zoomButtons(editor.camera, canvas, () => editor.fit()),
    travel.element,
  );
  const toolbar = h(
    "div",
    { class: "graph-tools", role: "group", "aria-label": "Tools" },
    toolButtons,
  );
  const element = h("div", { class: "graph-editor" }, toolbar, canvasHost, hint, inspector.element);
  fill(host, element);

  watchGestures(editor.surface, {
    ...gesturesOf(editor, () => inHand),
    panAndZoom: (...move) => editor.camera.carry(...move),
  });
  // A field's entry must reach what is selected now, and a finger moves the focus only later.
  canvas.addEventListener("pointerdown", () => {
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && activeElement !== canvas) activeElement.blur();
  });
  const commandFor = canvasKeys(editor, () => inHand);
  canvas.addEventListener("keydown", (event) => {
    const command = !event.ctrlKey && !event.metaKey && !event.altKey && commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
  let opened = -1;
  const teardowns = [
    history.subscribe(() => {
      if (history.opened !== opened) queueMicrotask(() => resumeEntries(editor));
      opened = history.opened;
    }),
    pressByKey(element),
    onKeys((key) => {
      if (key === "Backspace" && element.offsetParent) return () => editor.removeSelection();
      return key === "F2" && (() => inspector.name.select());
    }),
    travel.destroy,
    () => editor.destroy(),
  ];

  return {
    editor,
    /** The box that holds the canvas, for a page to lay its own notes over. */
    canvasHost,
    /** Take up a tool. */
    take,
    destroy() {
      for (const teardown of teardowns) teardown();
      element.remove();
    },
  };
}

/** The keys that no button shows, as a list that opens. */
export const keyGuide = () =>
  h(
    "details",
    { class: "graph-keys" },
    h("summary", {}, "Keys"),
    h(
      "dl",
      {},
      [...KEYS, ["F2", "rename"], ["Ctrl + Z", "undo; with Shift, redo"]].flatMap(([key, does]) => [
        h("dt", {}, key),
        h("dd", {}, does),
      ]),
    ),
  );
