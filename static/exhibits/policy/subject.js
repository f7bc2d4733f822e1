// The model under study: which example or file, and what the student has changed about it.

import { field, menu, slider } from "../../core/controls.js";
import { button, fill, h, segmented } from "../../core/dom.js";
import { createFileReport } from "../../core/file-report.js";
import { counted, decimal } from "../../core/format.js";
import { historyButtons } from "../../core/history-buttons.js";
import { runJob } from "../../core/jobs.js";
import { inLab } from "../common/lab.js";
import { introduction, stack } from "../common/layout.js";
import { draftMenu, linkedDrafts } from "../common/linked-drafts.js";
import { asItCame, isUntouched, modelSpelling, OBJECTIVES } from "./model.js";

/** @import { Drafts } from "../../core/drafts.js" */
/** @import { ReadOptions } from "../../core/file-report.js" */
/** @import { LabScope } from "../common/lab.js" */
/** @import { Model } from "./model.js" */
/** @import { Objective, Position, Scene } from "./types.js" */
/** @typedef {(onOpen: (scene: Scene, start: Position) => void) => Subject} OpenSubject */

const MAX_BYTES = 200_000;

/**
 * A part of the lab that studies a model.
 * @param {string} usual the example to open on
 * @param {(lab: LabScope, openSubject: OpenSubject) => unknown} build
 */
export const onModel = (usual, build) =>
  inLab(async (lab) => {
    const drafts = await linkedDrafts(lab, modelSpelling(usual));
    build(lab, (onOpen) => new Subject(lab, drafts, usual, onOpen));
  });

class Subject {
  /** The story, and the choice of model. */
  heading = h("div", { class: "policy-heading" });
  /** The objective, the rewards and the file. */
  changes = h("section", { class: "panel stack policy-changes" });
  #report = createFileReport();
  #editing = false;
  /** The model on show, which is the last that the server accepted. @type {Model} */
  #shown;
  /** The model that the controls show. @type {Model | undefined} */
  #built;
  /** Changes stand here as they are made, even while the server cannot be reached. */
  #drafts;
  /** @type {HTMLElement | undefined} */
  #menu;
  #controls = stack();
  /** Why the model that was to be opened is not on show. */
  #refusal = "";

  /**
   * @param {LabScope} lab
   * @param {Drafts<Model>} drafts
   * @param {string} usual the example to open on
   * @param {(scene: Scene, start: Position) => void} onOpen called again after every change
   */
  constructor(lab, drafts, usual, onOpen) {
    this.#drafts = drafts;
    this.lab = lab;
    this.usual = usual;
    this.onOpen = onOpen;
    this.#shown = asItCame(usual);
    this.look = lab.job("policy_look", { onError: () => this.#refused() });
    const travel = lab.own(historyButtons(drafts, "a change"));
    const title = h("div", { class: "row" }, h("h2", {}, "Change something"), travel.element);
    fill(this.changes, title, this.#controls);
    lab.onClose(drafts.subscribe((model) => this.#show(model)));
  }

  /** What every policy job is told about the model. */
  request(model = this.#shown) {
    return { ...model, example: model.file ? this.usual : model.example };
  }

  /** Whether this is an example as its story tells it. */
  get untouched() {
    return isUntouched(this.#shown);
  }

  /** @param {Model} model */
  #show(model) {
    this.#controls.inert = !this.#controlsFit();
    this.look(this.request(model), ({ scene, position }) => {
      this.#shown = model;
      if (model !== this.#built || this.#refusal) this.#build(scene);
      this.onOpen(scene, position);
    });
  }

  /** Whether the controls belong to the open model, which they may not until the server answers. */
  #controlsFit() {
    const [built, { example, file, size }] = [this.#built, this.#drafts.value];
    return built?.example === example && built.size === size && built.file?.data === file?.data;
  }

  /** A model that has no controls to mend it with gives way to one that works. */
  #refused() {
    if (this.#controlsFit()) return;
    const first = !this.#refusal;
    this.#refusal ||= `That link could not be opened. ${this.lab.fault.textContent}`;
    if (first && this.#drafts.canUndo) this.#drafts.undo();
    else this.#drafts.begin(asItCame(this.usual));
  }

  /**
   * @param {Partial<Model>} changes
   * @param {unknown} [control] one that shows the change already, and is not to be rebuilt mid-use
   */
  #change(changes, control) {
    const model = { ...this.#drafts.value, ...changes };
    if (control && this.#built === this.#drafts.value) this.#built = model;
    this.#drafts.commit(model, control);
  }

  /** @param {Scene} scene */
  #build(scene) {
    this.#built = this.#shown;
    this.#controls.inert = !this.#controlsFit();
    const { activeElement } = document;
    const focused = activeElement?.closest("[data-control]")?.getAttribute("data-control");
    this.#menu ??= draftMenu("Model", this.#drafts, modelSpelling(this.usual), {
      builtIn: scene.examples,
      open: asItCame,
      describe: ({ file, example, edits }) => ({
        title: file?.name ?? `${scene.examples[example] ?? example}, changed`,
        about: counted(edits.length, "changed number"),
      }),
    });
    const [min, usual, max] = scene.sizes ?? [0, 0, 0];
    const sizes = Array.from({ length: max - min + 1 }, (_, i) => [min + i, `${min + i}`]);
    const size = `${Math.min(this.#shown.size || usual, max)}`;
    const resize = (/** @type {string} */ to) => this.#change({ size: Number(to), edits: [] });
    fill(
      this.heading,
      this.#menu,
      scene.sizes && control("size", menu("Size", Object.fromEntries(sizes), size, resize)),
      introduction([scene.story, ...scene.warnings].join(" ")),
      this.#refusal && h("p", { class: "bad" }, this.#refusal),
    );
    this.#refusal = "";
    fill(
      this.#controls,
      scene.objective !== "parity" && this.#objective(scene.objective, scene.discount),
      this.#rewards(scene),
      control("file", this.#filePicker()),
    );
    const again = activeElement?.isConnected
      ? activeElement
      : this.lab.host
          .querySelector(`[data-control="${focused}"]`)
          ?.querySelector("select, :checked:not(option), [type=file], summary");
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /** @param {Objective} objective @param {number} value */
  #objective(objective, value) {
    const choice = segmented("Objective", OBJECTIVES, (to) => this.#change({ objective: to }));
    choice.select(objective);
    const range = { min: 0, max: 0.99, step: 0.01, value };
    const discount = slider("Discount", range, (to) => this.#change({ discount: to }, range));
    return [control("objective", choice.element), objective === "discounted" && discount.element];
  }

  /** @param {Scene} scene */
  #rewards({ objective, states, actions }) {
    const parity = objective === "parity";
    const entries = parity
      ? states.map(({ name, priority }) => ({ label: name, value: priority }))
      : actions.map(({ state, name, reward }) => ({
          label: states[state].kind !== "end" && `${states[state].name}: ${name}`,
          value: Number(
            decimal(reward ?? 0, 6)
              .replace("−", "-")
              .replaceAll(",", ""),
          ),
        }));
    const range = parity ? { min: 0, max: 1e9, step: 1 } : { min: -1e9, max: 1e9, step: "any" };
    const inputs = entries.map(({ label, value }, i) => {
      const input = h("input", { type: "number", required: true, value, ...range });
      input.addEventListener("change", () => input.reportValidity());
      input.addEventListener("input", () => {
        if (!input.validity.valid) return;
        const edits = new Map(this.#drafts.value.edits).set(i, input.valueAsNumber);
        this.#change({ edits: [...edits] }, input);
      });
      return label && field(label, input);
    });
    const details = h(
      "details",
      { open: this.#editing },
      h("summary", {}, parity ? "Priorities" : "Rewards"),
      h("div", { class: "policy-rewards" }, inputs),
      button("Put them back", () => this.#change({ edits: [] }), { class: "link" }),
    );
    details.addEventListener("toggle", () => {
      this.#editing = details.open;
    });
    return control("rewards", details);
  }

  #filePicker() {
    const input = h("input", { type: "file" });
    input.addEventListener("change", async () => {
      const [file] = input.files ?? [];
      if (!file) return;
      // One byte past the limit is enough for the server to refuse.
      const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
      const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") || "\n");
      input.value = "";
      await this.#open(file.name, data);
    });
    const hint = "A sheet with the columns state, action, next, probability, reward; or PGSolver.";
    return h(
      "div",
      {},
      field("Open your own model", input),
      h("small", { class: "muted" }, hint),
      this.#report.element,
    );
  }

  /** @param {string} name @param {string} data in base64 @param {ReadOptions} [options] */
  async #open(name, data, options = {}) {
    const model = asItCame("file", { name, data, options });
    const ending = await runJob("policy_look", this.request(model), () => {}, this.lab.signal);
    this.#report.show(ending.ok ? {} : ending, (choice) =>
      this.#open(name, data, { ...options, ...choice }),
    );
    if (!ending.ok) return this.#report.element.scrollIntoView({ block: "nearest" });
    this.#drafts.begin(model, { own: true });
    this.lab.host.scrollIntoView({ block: "start" });
  }
}

/** Marks a control, so that it gets the focus back when it is rebuilt. @param {string} name @param {HTMLElement} element */
function control(name, element) {
  element.dataset.control = name;
  return element;
}
