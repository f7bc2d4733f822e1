// The drafts of boards as one game's editor sees them: it never hears of another game's.

import { History } from "../core/history.js";

/** @template {{game: string}} T @extends {History<T>} */
export class OneGame extends History {
  #boards;

  /** @param {History<any>} boards with a board of the game open */
  constructor(boards) {
    super(boards.value);
    this.#boards = boards;
    boards.subscribe((value) => {
      if (value.game !== this.value.game) return;
      this.opened = boards.opened;
      this.restore({ value });
    });
  }

  get canUndo() {
    return this.#boards.canUndo;
  }

  get canRedo() {
    return this.#boards.canRedo;
  }

  get typed() {
    return this.#boards.typed;
  }

  /** @param {string} key @param {string | null} text */
  type(key, text) {
    this.#boards.type(key, text);
  }

  /** @param {T} value @param {unknown} [gesture] */
  commit(value, gesture) {
    if (this.#boards.value.game === value.game) this.#boards.commit(value, gesture);
  }

  undo() {
    this.#boards.undo();
  }

  redo() {
    this.#boards.redo();
  }
}
