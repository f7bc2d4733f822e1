// The chain being studied: its diagram and matrix, linked and editable, and kept in the link.

import { field } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { boundsOf } from "../../graph/layout.js";
import { mountMatrix } from "../../graph/matrix.js";
import { mountGraphEditor } from "../../graph/mount.js";
import { ARROW, ERASE, MOVE } from "../../graph/tools.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { chainMenu, MAX_STATES } from "./chains.js";
import { followStates } from "./state-settings.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Drafts } from "../../core/drafts.js" */
/** @import { GraphEditor } from "../../graph/editor.js" */
/** @import { Graph } from "../../graph/layout.js" */
/** @import { LabScope } from "../common/lab.js" */

/** @param {Graph} graph */
const namesOf = ({ vertices }) => vertices.map(({ name }) => name);

/** A graph as the server takes it. @param {Graph} graph */
export const drawingOf = ({ vertices, edges }) => ({
  vertices: vertices.map(({ name, target }) => ({ name, target, x: 0, y: 0 })),
  edges,
});

/**
 * Lay a part out around the chain. `lab.onChange` is called when its steps change.
 * @param {LabScope} lab
 * @param {Drafts<Graph>} history
 * @param {{lead: string, results: Child[], controls: Child[], start?: HTMLElement}} page
 */
export function mountChain(lab, history, { lead, results, controls, start }) {
  const [diagram, matrix] = [h("div", { class: "hero" }), h("div")];
  const { editor, destroy } = mountGraphEditor(diagram, history, { tools: [MOVE, ARROW, ERASE] });
  editor.maxVertices = MAX_STATES;
  editor.directed = true;
  fitClosely(editor);
  const findings = h("div", { class: "panel findings stack" }, results);
  fill(
    lab.host,
    introduction(lead),
    twoColumns(
      h("div", { class: "chain-study" }, diagram, findings),
      stack(controls, h("div", { class: "menus" }, chainMenu(history), start), lab.fault, matrix),
    ),
  );
  let steps = JSON.stringify(drawingOf(history.value));
  let [latest, opened] = [history.value, history.opened];
  const unsubscribe = history.subscribe((graph) => {
    if (graph === latest) return;
    if (history.opened === opened)
      lab.save(followStates(lab.settings, namesOf(latest), namesOf(graph)));
    [latest, opened] = [graph, history.opened];
    const before = steps;
    steps = JSON.stringify(drawingOf(graph));
    if (steps !== before) lab.onChange();
  });
  lab.onClose(destroy, mountMatrix(matrix, editor), unsubscribe);
  const markov = lab.job("markov", { onError: refused, letFinish: true });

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
        markov(null);
        fill(lab.fault, "There are no states. Add one, or choose a chain.");
        return refused();
      }
      return markov({ question: { ...question, drawing: drawingOf(editor.graph) } }, (answer) => {
        findings.hidden = false;
        onAnswer(answer);
      });
    },
  };
}

/**
 * A menu of the chain's states, which follows the chain as it is edited.
 * @param {LabScope} lab
 * @param {Record<string, string>} [others] more choices, after the states
 */
export function startMenu(lab, others = {}) {
  const select = h("select", {
    onchange() {
      lab.save({ start: select.value });
      lab.onChange();
    },
  });
  return {
    element: field("Start", select),
    /** The choice, given the states there are now. @param {string[]} names */
    among(names) {
      const choices = [...names.map((name) => [name, name]), ...Object.entries(others)];
      const [chosen = ""] = choices.find(([key]) => key === lab.settings.start) ?? choices[0] ?? [];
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
