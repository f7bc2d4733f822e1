// What the parts of a lab work with: settings in the link, questions for the server, and playback.

import { field, menu, slider } from "../../core/controls.js";
import { button, fill, h, loadStyle } from "../../core/dom.js";
import { pressByKey } from "../../core/keys.js";
import { tween } from "../../core/motion.js";
import { choiceSetting, numberSetting } from "../mount.js";
import { work } from "../work.js";

/** @import { Exhibit, Settings } from "../mount.js" */
/** @typedef {{min: number, max: number, whole?: boolean}} Range */
/** A control and what it is set to. @template T @typedef {{element: HTMLElement, value: T}} Dial */

loadStyle(new URL("./workbench.css", import.meta.url));

/** A slider changes sixty times a second, which is more than the server need hear of. */
const ASK_EVERY_MILLISECONDS = 90;

/** @param {(bench: Workbench) => unknown} build @returns {Exhibit} */
export const labPart = (build) => async (host, settings, save) => {
  const bench = new Workbench(host, settings, save);
  await build(bench);
  return () => bench.close();
};

export class Workbench {
  /** Says why the server refused, until it next answers. */
  fault = h("p", { class: "bad", role: "alert" });
  /** Called when any of the bench's controls changes. */
  onChange = () => {};
  /** @type {(() => unknown)[]} */
  #teardowns = [];
  #waiting = 0;
  #save;

  /**
   * @param {HTMLElement} host
   * @param {Settings} settings
   * @param {(changes: Record<string, string | null>) => void} save
   */
  constructor(host, settings, save) {
    this.host = host;
    this.settings = { ...settings };
    this.#save = save;
    host.ariaBusy = "false";
    this.onClose(pressByKey(host));
  }

  /** Change the settings, here and in the link. @param {Record<string, string | null>} changes */
  save(changes) {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) delete this.settings[name];
      else this.settings[name] = value;
    }
    this.#save(changes);
  }

  /** @param {...(() => unknown)} teardowns */
  onClose(...teardowns) {
    this.#teardowns.push(...teardowns);
  }

  close() {
    for (const teardown of this.#teardowns) teardown();
  }

  /**
   * A way to run a job, of which only the latest request matters. Null withdraws the last one.
   * @param {string} job
   * @param {() => void} [onRefusal]
   * @param {{quick?: boolean}} [options] a quick job that is under way is left to finish, so that
   *   answers keep coming while a slider moves
   * @returns {(request: object | null, onUpdate?: (update: any) => unknown) => Promise<boolean>}
   *   resolves to whether the job ran to its end
   */
  inquiry(job, onRefusal, { quick = false } = {}) {
    let [asked, current] = [0, new AbortController()];
    /** @type {Promise<unknown>} */
    let turn = Promise.resolve();
    /** @param {object} request @param {(update: any) => unknown} onUpdate */
    const send = async (request, onUpdate) => {
      current = new AbortController();
      const { signal } = current;
      const running = work(job, request, onUpdate, signal, (error) => {
        fill(this.fault, error);
        onRefusal?.();
      });
      turn = Promise.all([
        running,
        new Promise((done) => setTimeout(done, ASK_EVERY_MILLISECONDS)),
      ]);
      const finished = await running;
      if (finished) fill(this.fault);
      return finished;
    };
    /** @param {object | null} request @param {(update: any) => unknown} onUpdate */
    const ask = async (request, onUpdate = () => {}) => {
      const own = ++asked;
      if (!quick || !request) current.abort();
      if (!request) return false;
      this.#wait(1);
      await turn;
      const answered = own === asked && (await send(request, onUpdate));
      this.#wait(-1);
      return answered;
    };
    this.onClose(() => ask(null));
    return ask;
  }

  /**
   * The Run button, which turns into Pause while something plays.
   * @param {() => unknown} onRun
   */
  player(onRun) {
    let frame = 0;
    const element = button("Run", () => (frame ? stop() : onRun()), { key: "P", class: "primary" });
    function stop() {
      cancelAnimationFrame(frame);
      frame = 0;
      element.children[0].textContent = "Run";
    }
    /** @param {number} milliseconds @param {(progress: number) => void} show gets 1 last */
    function play(milliseconds, show) {
      stop();
      const clock = tween(milliseconds);
      element.children[0].textContent = "Pause";
      (function tick() {
        const progress = clock();
        // Shown first, so that the redraws it asks for come before the next tick can put them off.
        show(progress);
        if (progress < 1) frame = requestAnimationFrame(tick);
        else stop();
      })();
    }
    this.onClose(stop);
    /** The row of Run, a single step and one more control. @param {string} label @param {() => unknown} step @param {HTMLElement} more */
    const tools = (label, step, more) =>
      h("div", { class: "tools" }, element, button(label, step, { key: "S" }), more);
    return { element, tools, play, stop };
  }

  /**
   * @template {string} Value
   * @param {string} name in the link
   * @param {string} label
   * @param {Record<Value, string>} choices the first is the usual one
   * @returns {Dial<Value>}
   */
  menu(name, label, choices) {
    const value = choiceSetting(this.settings[name], choices);
    /** @type {Dial<Value>} */
    const dial = {
      value,
      element: menu(label, choices, value, (to) => this.#turn(dial, name, to)),
    };
    return dial;
  }

  /**
   * @param {string} name in the link
   * @param {string} label
   * @param {number} usual
   * @param {Range & {step?: number, format?: (value: number) => string}} range
   */
  slider(name, label, usual, { whole, ...range }) {
    const value = numberSetting(this.settings[name], usual, { ...range, whole });
    /** @type {Dial<number> & {set: (value: number) => void}} */
    const dial = {
      value,
      ...slider(label, { ...range, value }, (to) => this.#turn(dial, name, to)),
    };
    return dial;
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
    const dial = {
      value,
      element: field(label, input),
      /** @param {number} to */
      set(to) {
        dial.value = to;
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
      dial.value = input.valueAsNumber;
      onEdit?.();
      this.#turn(dial, name, dial.value);
    });
    return dial;
  }

  /** @param {string} name in the link @param {string} label @returns {Dial<boolean>} */
  checkbox(name, label) {
    const value = this.settings[name] === "true";
    const input = h("input", { type: "checkbox", checked: value });
    const dial = { value, element: h("label", { class: "row" }, input, label) };
    input.addEventListener("change", () => this.#turn(dial, name, input.checked));
    return dial;
  }

  /** A button that moves on to the next seed. @param {string} label @returns {Dial<number>} */
  seed(label) {
    /** @type {Dial<number>} */
    const dial = {
      value: numberSetting(this.settings.seed, 0, { min: 0, max: 1e9, whole: true }),
      element: button(label, () => this.#turn(dial, "seed", dial.value + 1), { key: "R" }),
    };
    return dial;
  }

  /** @template T @param {Dial<T>} dial @param {string} name @param {T} value */
  #turn(dial, name, value) {
    dial.value = value;
    this.save({ [name]: `${value}` });
    this.onChange();
  }

  /** @param {number} change */
  #wait(change) {
    this.#waiting += change;
    this.host.ariaBusy = `${this.#waiting > 0}`;
  }
}
