// The chain being studied: its diagram and matrix, linked and editable, and kept in the link.

import { field } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { boundsOf } from "../../graph/layout.js";
import { mountMatrix } from "../../graph/matrix.js";
import { mountGraphEditor } from "../../graph/mount.js";
import { ARROW, ERASE, MOVE } from "../../graph/tools.js";
import { chainMenu, MAX_STATES } from "./chains.js";
import { followStates } from "./state-settings.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Drafts } from "../../core/drafts.js" */
/** @import { GraphEditor } from "../../graph/editor.js" */
/** @import { Graph } from "../../graph/layout.js" */
/** @import { Workbench } from "../common/workbench.js" */

/** @param {Graph} graph */
const namesOf = ({ vertices }) => vertices.map(({ name }) => name);

/** A graph as the server takes it. @param {Graph} graph */
export const drawingOf = ({ vertices, edges }) => ({
  vertices: vertices.map(({ name, target }) => ({ name, target, x: 0, y: 0 })),
  edges,
});

/**
 * Lay a part out around the chain. `bench.onChange` is called when its steps change.
 * @param {Workbench} bench
 * @param {Drafts<Graph>} history
 * @param {{lead: string, results: Child[], controls: Child[], start?: HTMLElement}} page
 */
export function mountChain(bench, history, { lead, results, controls, start }) {
  const [diagram, matrix] = [h("div", { class: "hero" }), h("div")];
  const { editor, destroy } = mountGraphEditor(diagram, history, { tools: [MOVE, ARROW, ERASE] });
  editor.maxVertices = MAX_STATES;
  editor.directed = true;
  fitClosely(editor);
  const findings = h("div", { class: "panel findings stack" }, results);
  fill(
    bench.host,
    h("p", { class: "lead" }, lead),
    h(
      "div",
      { class: "scene" },
      h("div", { class: "chain-study" }, diagram, findings),
      h(
        "div",
        { class: "stack" },
        controls,
        h("div", { class: "menus" }, chainMenu(history), start),
        bench.fault,
        matrix,
      ),
    ),
  );
  let steps = JSON.stringify(drawingOf(history.value));
  let [latest, opened] = [history.value, history.opened];
  const unsubscribe = history.subscribe((graph) => {
    if (graph === latest) return;
    if (history.opened === opened)
      bench.save(followStates(bench.settings, namesOf(latest), namesOf(graph)));
    [latest, opened] = [graph, history.opened];
    const before = steps;
    steps = JSON.stringify(drawingOf(graph));
    if (steps !== before) bench.onChange();
  });
  bench.onClose(unsubscribe, mountMatrix(matrix, editor), destroy);
  const inquiry = bench.inquiry("markov", refused, { quick: true });

  /** What was found for another chain must not be taken for this one's. */
  function refused() {
    findings.hidden = true;
    editor.dress({});
  }

  return {
    editor,
    names: () => namesOf(history.value),
    /** @param {object} question @param {(answer: any) => void} onAnswer */
    ask(question, onAnswer) {
      if (!editor.graph.vertices.length) {
        inquiry(null);
        fill(bench.fault, "There are no states. Add one, or choose a chain.");
        return refused();
      }
      return inquiry({ question: { ...question, drawing: drawingOf(editor.graph) } }, (answer) => {
        findings.hidden = false;
        onAnswer(answer);
      });
    },
  };
}

/**
 * A menu of the chain's states, which follows the chain as it is edited.
 * @param {Workbench} bench
 * @param {Record<string, string>} [others] more choices, after the states
 */
export function startMenu(bench, others = {}) {
  const select = h("select", {
    onchange() {
      bench.save({ start: select.value });
      bench.onChange();
    },
  });
  return {
    element: field("Start", select),
    /** The choice, given the states there are now. @param {string[]} names */
    among(names) {
      const choices = [...names.map((name) => [name, name]), ...Object.entries(others)];
      const [chosen = ""] =
        choices.find(([key]) => key === bench.settings.start) ?? choices[0] ?? [];
      fill(
        select,
        choices.map(([key, text]) => h("option", { value: key, selected: key === chosen }, text)),
      );
      return chosen;
    },
  };
}

/**
 * An editor leaves room to draw in. A chain's few states need it for the words on their arrows.
 * @param {GraphEditor<Graph>} editor
 */
function fitClosely(editor) {
  const fit = editor.fit.bind(editor);
  editor.fit = () => {
    fit();
    const [{ width, height, rem }, { left, top, across, down }] = [
      editor.size,
      boundsOf(editor.graph.vertices),
    ];
    const scale = Math.min(
      (width - 9.5 * rem) / across,
      (height - 12 * rem) / down,
      (14 * rem) / editor.spacing,
    );
    if (!width || !(scale > editor.camera.view.scale)) return;
    const [x, y] = [
      width / 2 - (left + across / 2) * scale,
      height / 2 - 1.5 * rem - (top + down / 2) * scale,
    ];
    editor.camera.show({ x, y, scale });
  };
}
