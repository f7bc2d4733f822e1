// The life of an exhibit, or of one part of it. A part is a function that is given a scope and
// fills its host. It returns no teardown: all that it starts through the scope ends with the scope.
//
//   export function examplePart(scope) {
//     const chart = scope.own(createLineChart());
//     const solve = scope.job("solve");
//     fill(scope.host, chart.element);
//     solve({ board: scope.settings.board }, (update) => chart.show(linesOf(update)));
//   }

import { createClock } from "../../core/clock.js";
import { createJob } from "./jobs.js";

/** @import { JobOptions } from "./jobs.js" */
/** @import { Changes, Settings } from "./settings.js" */
/** A whole exhibit, or a part. It may be asynchronous. @typedef {(scope: Scope) => unknown} Exhibit */

export class Scope {
  /** The newest first, since it may depend on the others. @type {(() => unknown)[]} */
  #teardowns = [];

  /**
   * @param {HTMLElement} host
   * @param {{settings: Settings, save: (changes: Changes) => void}} parent
   * @param {AbortSignal} signal closes the scope
   */
  constructor(host, parent, signal) {
    this.host = host;
    this.signal = signal;
    /** Shared by the whole exhibit, and always up to date. */
    this.settings = parent.settings;
    /** Change the settings, here and in the link. @param {Changes} changes */
    this.save = (changes) => {
      if (!signal.aborted) parent.save(changes);
    };
    signal.addEventListener("abort", () => {
      for (const teardown of this.#teardowns) teardown();
    });
  }

  /** They run at once if the scope closed while its part was loading. @param {...(() => unknown)} teardowns */
  onClose(...teardowns) {
    for (const teardown of teardowns) {
      if (this.signal.aborted) teardown();
      else this.#teardowns.unshift(teardown);
    }
  }

  /** Have `thing` destroyed when the scope closes. @template {{destroy: () => unknown}} T @param {T} thing */
  own(thing) {
    this.onClose(() => thing.destroy());
    return thing;
  }

  /** @param {string} name @param {JobOptions} [options] */
  job(name, options) {
    return createJob(name, this.signal, options);
  }

  /** @param {(running: boolean) => unknown} [onChange] */
  clock(onChange) {
    return createClock({ signal: this.signal, onChange });
  }

  /**
   * Keep where the visitor has got to with the page's entry in the browser's history. A reload or
   * Back returns to it, while a link that is sent on, or a lesson, does not.
   * @param {string} key
   * @param {string | undefined} value
   */
  remember(key, value) {
    if (!this.isOnOwnPage || value === history.state?.[key]) return;
    history.replaceState({ ...history.state, [key]: value }, "");
  }

  /** @param {string} key @returns {string | undefined} */
  recall(key) {
    return this.isOnOwnPage ? history.state?.[key] : undefined;
  }

  /** False inside a lesson. */
  get isOnOwnPage() {
    return Boolean(this.host.closest("#exhibit"));
  }
}
