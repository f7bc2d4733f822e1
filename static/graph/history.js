// A value that is edited, with undo and redo. Values are never changed in place.

const STEPS_KEPT = 200;

/** @template T */
export class History {
  /** @type {T[]} */
  #past = [];
  /** @type {T[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;
  /** @type {Set<(value: T) => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {T} value
   * @param {unknown} [gesture] changes in a row that share one, as a drag's do, are undone together
   */
  commit(value, gesture) {
    if (value === this.value) return;
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(1 - STEPS_KEPT), this.value];
    }
    this.#future = [];
    this.#show(value, gesture);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * Call `listener` now and on every change.
   * @param {(value: T) => void} listener
   * @returns {() => void} its teardown
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener(this.value);
    return () => this.#listeners.delete(listener);
  }

  /** @param {T[]} from @param {T[]} to */
  #travel(from, to) {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.value);
    this.#show(value);
  }

  /** @param {T} value @param {unknown} [gesture] */
  #show(value, gesture) {
    this.value = value;
    this.#gesture = gesture;
    for (const listener of this.#listeners) listener(value);
  }
}
