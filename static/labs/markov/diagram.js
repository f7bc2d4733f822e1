// The chain being studied: its diagram and matrix, linked and editable, and kept in the link.

import { field, menu } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { notify } from "../../core/site.js";
import { History } from "../../graph/history.js";
import { boundsOf } from "../../graph/layout.js";
import { mountMatrix } from "../../graph/matrix.js";
import { mountGraphEditor } from "../../graph/mount.js";
import { ARROW, ERASE, MOVE } from "../../graph/tools.js";
import { chainName, chainOf, MAX_STATES, PRESETS, spell } from "./chains.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { GraphEditor } from "../../graph/editor.js" */
/** @import { Graph } from "../../graph/layout.js" */
/** @import { Workbench } from "../workbench.js" */

/** A graph as the server takes it. @param {Graph} graph */
export const drawingOf = ({ vertices, edges }) => ({
  vertices: vertices.map(({ name, target }) => ({ name, target, x: 0, y: 0 })),
  edges,
});

/**
 * The menu of chains.
 * @param {Workbench} bench
 * @param {(graph: Graph) => void} onChoose
 */
export function chainMenu(bench, onChoose) {
  const titles = Object.fromEntries(
    Object.entries(PRESETS).map(([name, { title }]) => [name, title]),
  );
  let own = { states: bench.settings.states, arrows: bench.settings.arrows };
  let choosing = false;
  const element = menu("Chain", { ...titles, own: "Your own" }, "own", (chain) => {
    choosing = true;
    onChoose(chainOf(chain === "own" ? own : { chain }));
    choosing = false;
    bench.save(chain === "own" ? own : { chain, states: null, arrows: null });
    show(chain);
  });
  const select = /** @type {HTMLSelectElement} */ (element.lastElementChild);
  /** @param {string} name */
  function show(name) {
    select.value = name;
    select.options[select.length - 1].disabled &&= name !== "own";
  }
  select.options[select.length - 1].disabled = true;
  show(chainName(bench.settings));
  return {
    element,
    /** @param {Graph} graph one that was edited */
    keep(graph) {
      if (choosing) return;
      const spelt = spell(graph);
      if (!spelt) return notify("This chain is too large to keep in the link.");
      own = spelt;
      bench.save(own);
      show("own");
    },
  };
}

/**
 * Lay a part out around the chain. `bench.onChange` is called when its steps change.
 * @param {Workbench} bench
 * @param {{lead: string, results: Child[], controls: Child[], start?: HTMLElement}} page
 */
export function mountChain(bench, { lead, results, controls, start }) {
  /** @type {History<Graph>} */
  const history = new History(chainOf(bench.settings));
  const [diagram, matrix] = [h("div", { class: "hero" }), h("div")];
  const { editor, destroy } = mountGraphEditor(diagram, history, { tools: [MOVE, ARROW, ERASE] });
  editor.maxVertices = MAX_STATES;
  editor.directed = true;
  fitClosely(editor);
  const chains = chainMenu(bench, (graph) => editor.replace(graph));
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
        h("div", { class: "menus" }, chains.element, start),
        bench.fault,
        matrix,
      ),
    ),
  );
  let steps = JSON.stringify(drawingOf(history.value));
  let latest = history.value;
  const unsubscribe = history.subscribe((graph) => {
    if (graph === latest) return;
    latest = graph;
    chains.keep(graph);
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
    names: () => history.value.vertices.map(({ name }) => name),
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
  let value = bench.settings.start;
  const select = h("select", {
    onchange() {
      value = select.value;
      bench.save({ start: value });
      bench.onChange();
    },
  });
  return {
    element: field("Start", select),
    /** The choice, given the states there are now. @param {string[]} names */
    among(names) {
      const choices = [...names.map((name) => [name, name]), ...Object.entries(others)];
      const [chosen = ""] = choices.find(([key]) => key === value) ?? choices[0] ?? [];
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
