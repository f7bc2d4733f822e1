// Running a chapter on any board of the chip game: a built-in one, or one that a user has saved.

import { field, menu } from "../../core/controls.js";
import { fill, h, loadStyle } from "../../core/dom.js";
import { latest } from "../../core/latest.js";
import { notify } from "../../core/site.js";
import { boardId } from "../board-link.js";
import { Scope } from "./scope.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { Exhibit } from "./scope.js" */
/** @import { Changes } from "./settings.js" */
/** @import { Graph } from "../../graph/layout.js" */

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string} title
 * @property {Graph} scene
 * @property {string[]} chips
 * @property {Record<string, Figure>} grades
 * @property {Record<string, Figure>} hitting_times
 * @property {string} playable its name in the game that was asked for
 * @property {Record<string, string>} boards the built-in boards' titles, by name
 * @property {Record<string, string>} trees those that have a whirling tour
 */
/** It closes when another board is picked. @typedef {Scope & {board: Board, picker: HTMLElement}} BoardScope */

loadStyle(new URL("./on-board.css", import.meta.url));

const SAVED = "saved board";

/**
 * @param {(scope: BoardScope) => unknown} part
 * @param {{usual?: string, game?: string, offer?: "boards" | "trees"}} [options]
 * @returns {Exhibit}
 */
export function onBoard(part, { usual = "winkler", game, offer = "boards" } = {}) {
  return async (scope) => {
    const { host, settings } = scope;
    const [fetchBoard, newest] = [scope.job("chapter_board"), latest(scope.signal)];

    /** @param {string} name @param {Changes} [changes] made only if there is such a board */
    async function open(name, changes) {
      /** @type {Board | undefined} */
      const board = await fetchBoard({ board: name, game });
      if (!board) return false;
      if (changes) scope.save(changes);
      const inner = new Scope(h("div", { class: "stack on-board" }), scope, newest());
      fill(host, inner.host);
      await part(Object.assign(inner, { board, picker: createPicker(board, board[offer], pick) }));
      return true;
    }

    /** @param {string} name */
    async function pick(name) {
      if (!(await open(name, { board: name, vertex: null, prize: null, step: null }))) return;
      /** @type {HTMLElement | null} */ (host.querySelector(".picker select"))?.focus();
    }

    if (!(settings.board && (await open(settings.board)))) await open(usual);
  };
}

/** The vertices that lead to a target, and the one to begin on. @param {BoardScope} scope */
export function vertexChoice({ board, settings }) {
  const names = board.scene.vertices
    .filter(({ name, target }) => !target && board.grades[name] !== "inf")
    .map(({ name }) => name);
  const vertex = [settings.vertex, ...board.chips].find((name) => names.includes(name)) ?? names[0];
  return { names, vertex };
}

/**
 * The keyboard's way to choose a vertex.
 * @param {string[]} names
 * @param {(name: string) => unknown} onChoose
 */
export function vertexMenu(names, onChoose) {
  const options = names.map((name) => h("option", { value: name }, name));
  const select = h("select", { onchange: ({ target }) => onChoose(target.value) }, options);
  return { element: field("Start on", select), select };
}

/** @param {Board} board @param {Record<string, string>} offered @param {(name: string) => unknown} pick */
function createPicker(board, offered, pick) {
  const input = h("input", { required: true, autocomplete: "off", maxlength: 400 });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const id = boardId(input.value);
    if (id) pick(id);
    else notify("That is not a board’s id or link. Saving a board under Build gives you one.");
  }
  const form = h(
    "form",
    { hidden: true, onsubmit },
    field("Its id or link", input),
    h("button", {}, "Open"),
  );
  const choices = { ...offered, [board.name]: board.title, [SAVED]: "A saved board…" };
  const list = menu("Board", choices, board.name, (name) => {
    form.hidden = name !== SAVED;
    if (name !== SAVED) pick(name);
  });
  return h("div", { class: "picker" }, list, form);
}
