// The graph editor on a page: its toolbar, canvas, inspector and keys. It needs graph/style.css.
//
//   const history = new History({ vertices: [], edges: [] });
//   const { editor } = mountGraphEditor(host, history, { tools: [ARROW, MOVE, ERASE] });
//   mountMatrix(otherHost, editor);
//   history.subscribe((graph) => ...);
//   editor.dress({ labels: (vertex) => [...] });

import { button, fill, h, svg } from "../core/dom.js";
import { onKeys, pressByKey } from "../core/keys.js";
import { GraphEditor } from "./editor.js";
import { watchGestures } from "./gestures.js";
import { createInspector } from "./inspector.js";
import { canvasKeys, KEYS } from "./keyboard.js";
import { ARROW, DRAW, ERASE, gesturesOf, MOVE } from "./tools.js";
import { zoomButtons } from "./zoom-buttons.js";

/** @import { Child } from "../core/dom.js" */
/** @import { History } from "./history.js" */
/** @import { Graph } from "./layout.js" */
/** @import { Tool } from "./tools.js" */

/**
 * @template {Graph} G
 * @typedef {object} EditorOptions
 * @property {Tool<G>[]} [tools] the first is in hand to begin with
 * @property {(editor: GraphEditor<G>) => Child[]} [vertexControls] more for the selected vertex
 */

/** @param {string} path */
const icon = (path) =>
  svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: path }));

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
  const surface = h("div", { class: "graph-surface" });
  const editor = new GraphEditor(surface, history);
  const { canvas } = editor.stage;
  canvas.tabIndex = 0;
  canvas.role = "application";
  editor.stage.describe("The drawing. Arrow keys go from vertex to vertex; N adds one.");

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
  surface.append(
    hint,
    zoomButtons(editor.camera, canvas, () => editor.fit()),
    travel.element,
  );
  const toolbar = h(
    "div",
    { class: "graph-tools", role: "group", "aria-label": "Tools" },
    toolButtons,
  );
  const element = h("div", { class: "graph-editor" }, toolbar, surface, inspector.element);
  fill(host, element);

  watchGestures(
    editor.stage,
    editor.camera,
    gesturesOf(editor, () => inHand),
  );
  // A field's entry must reach what is selected now, and a finger moves the focus only later.
  canvas.addEventListener("pointerdown", () => {
    for (const input of element.querySelectorAll("input")) input.blur();
  });
  const commandFor = canvasKeys(editor, () => inHand);
  canvas.addEventListener("keydown", (event) => {
    const command = !event.ctrlKey && !event.metaKey && !event.altKey && commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
  const teardowns = [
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
    surface,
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

/**
 * Undo and redo, as buttons and as the usual keys.
 * @template T
 * @param {History<T>} history
 */
export function historyButtons(history) {
  /** @param {string} name @param {string} keys @param {string} path @param {() => void} onclick */
  const control = (name, keys, path, onclick) =>
    h(
      "button",
      { type: "button", onclick, "aria-label": name, title: name, "aria-keyshortcuts": keys },
      icon(path),
    );
  const undo = control("Undo", "Control+Z", "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8", () =>
    history.undo(),
  );
  const redo = control("Redo", "Control+Shift+Z", "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h4", () =>
    history.redo(),
  );
  const element = h("div", { class: "graph-history" }, undo, redo);
  const unsubscribe = history.subscribe(() => {
    [undo.disabled, redo.disabled] = [!history.canUndo, !history.canRedo];
  });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.toUpperCase();
    if (!(event.ctrlKey || event.metaKey) || !"ZY".includes(key) || !element.offsetParent) return;
    if (
      event.target instanceof Element &&
      event.target.matches("input:not([type=range]), textarea")
    )
      return;
    event.preventDefault();
    (key === "Y" || event.shiftKey ? redo : undo).click();
  }
  addEventListener("keydown", onKey);
  return {
    element,
    destroy() {
      unsubscribe();
      removeEventListener("keydown", onKey);
    },
  };
}
