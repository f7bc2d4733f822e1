// The scope of a lab's part. It adds controls that keep a setting, a Run button, and jobs whose
// refusals are shown in the page.

import { field, menu, slider } from "../../core/controls.js";
import { button, fill, h, loadStyle } from "../../core/dom.js";
import { pressByKey } from "../../core/keys.js";
import { Scope } from "./scope.js";
import { choiceSetting, numberSetting } from "./settings.js";

/** @import { Job, JobOptions } from "./jobs.js" */
/** @import { Exhibit } from "./scope.js" */
/** @import { Range } from "./settings.js" */
/** A control and what it is set to. @template T @typedef {{element: HTMLElement, value: T}} Control */

loadStyle(new URL("./lab.css", import.meta.url));

/** A slider changes sixty times a second, which is more than the server need hear of. */
const ASK_EVERY_MILLISECONDS = 90;

/** @param {(lab: LabScope) => unknown} part @returns {Exhibit} */
export const inLab = (part) => (scope) => part(new LabScope(scope));

export class LabScope extends Scope {
  /** Says why the server refused, until it next answers. */
  fault = h("p", { class: "bad", role: "alert" });
  /** Called when any of its controls changes. */
  onChange = () => {};
  #waiting = 0;

  /** @param {Scope} scope */
  constructor(scope) {
    super(scope.host, scope, scope.signal);
    this.host.classList.add("lab");
    this.#wait(0);
    this.onClose(pressByKey(this.host));
  }

  /** @param {string} name @param {JobOptions} [options] @returns {Job} */
  job(name, { onError, letFinish } = {}) {
    const job = super.job(name, {
      letFinish,
      spacing: ASK_EVERY_MILLISECONDS,
      onError: (error) => {
        fill(this.fault, error);
        onError?.(error);
      },
    });
    return async (request, onUpdate) => {
      this.#wait(1);
      const last = await job(request, onUpdate);
      this.#wait(-1);
      if (last) fill(this.fault);
      return last;
    };
  }

  /**
   * The Run button, which turns into Pause while something plays.
   * @param {() => unknown} onRun
   * @param {() => unknown} [onPause]
   */
  player(onRun, onPause) {
    function toggle() {
      if (!clock.running) return onRun();
      clock.stop();
      return onPause?.();
    }
    const element = button("Run", toggle, { key: "P", class: "primary" });
    const clock = this.clock((running) => fill(element.children[0], running ? "Pause" : "Run"));
    /** The row of Run, a single step and one more control. @param {string} label @param {() => unknown} step @param {HTMLElement} more */
    const tools = (label, step, more) =>
      h("div", { class: "tools" }, element, button(label, step, { key: "S" }), more);
    return { element, tools, play: clock.animate, stop: clock.stop };
  }

  /**
   * @template {string} Value
   * @param {string} name in the link
   * @param {string} label
   * @param {Record<Value, string>} choices the first is the usual one
   * @returns {Control<Value>}
   */
  menu(name, label, choices) {
    const value = choiceSetting(this.settings[name], choices);
    /** @type {Control<Value>} */
    const control = {
      value,
      element: menu(label, choices, value, (to) => this.#change(control, name, to)),
    };
    return control;
  }

  /**
   * @param {string} name in the link
   * @param {string} label
   * @param {number} usual
   * @param {Range & {step?: number, format?: (value: number) => string}} range
   */
  slider(name, label, usual, { whole, ...range }) {
    const value = numberSetting(this.settings[name], usual, { ...range, whole });
    /** @type {Control<number> & {set: (value: number) => void}} */
    const control = {
      value,
      ...slider(label, { ...range, value }, (to) => this.#change(control, name, to)),
    };
    return control;
  }

  /**
   * A field for a number. `onEdit` comes before `onChange`; `set` brings neither.
   * @param {string} name in the link
   * @param {string} label
   * @param {number} usual
   * @param {Range} range
   * @param {() => void} [onEdit]
   */
  number(name, label, usual, range, onEdit) {
    const { min, max, whole } = range;
    const value = numberSetting(this.settings[name], usual, range);
    const input = h("input", {
      type: "number",
      min,
      max,
      step: whole ? 1 : "any",
      value,
      required: true,
    });
    const control = {
      value,
      element: field(label, input),
      /** @param {number} to */
      set(to) {
        control.value = to;
        input.value = `${to}`;
      },
    };
    // What is still being typed goes into the link too, in case of a reload.
    input.addEventListener(
      "input",
      () => input.validity.valid && this.save({ [name]: input.value }),
    );
    input.addEventListener("change", () => {
      if (!input.reportValidity()) return;
      control.value = input.valueAsNumber;
      onEdit?.();
      this.#change(control, name, control.value);
    });
    return control;
  }

  /** @param {string} name in the link @param {string} label @returns {Control<boolean>} */
  checkbox(name, label) {
    const value = this.settings[name] === "true";
    const input = h("input", { type: "checkbox", checked: value });
    const control = { value, element: h("label", { class: "row" }, input, label) };
    input.addEventListener("change", () => this.#change(control, name, input.checked));
    return control;
  }

  /** A button that moves on to the next seed. @param {string} label @returns {Control<number>} */
  seed(label) {
    /** @type {Control<number>} */
    const control = {
      value: numberSetting(this.settings.seed, 0, { min: 0, max: 1e9, whole: true }),
      element: button(label, () => this.#change(control, "seed", control.value + 1), { key: "R" }),
    };
    return control;
  }

  /** @template T @param {Control<T>} control @param {string} name @param {T} value */
  #change(control, name, value) {
    control.value = value;
    this.save({ [name]: `${value}` });
    this.onChange();
  }

  /** @param {number} change */
  #wait(change) {
    this.#waiting += change;
    this.host.ariaBusy = `${this.#waiting > 0}`;
  }
}
