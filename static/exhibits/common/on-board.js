// Running a chapter on any board of the chip game: a built-in one, or one that a user has saved.

import { field, menu } from "../../core/controls.js";
import { fill, h, loadStyle } from "../../core/dom.js";
import { notify } from "../../core/site.js";
import { boardId } from "../board-link.js";
import { ask, eitherSignal } from "../work.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { Exhibit, Settings } from "../mount.js" */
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
/**
 * @typedef {object} Visit
 * @property {Board} board
 * @property {HTMLElement} picker
 * @property {Settings} settings
 * @property {Parameters<Exhibit>[2]} save
 * @property {AbortSignal} signal aborted when the board is put away
 * @property {(...teardowns: (() => unknown)[]) => void} onLeave
 */

loadStyle(new URL("./proof.css", import.meta.url));

const SAVED = "saved board";

/**
 * @param {(host: HTMLElement, visit: Visit) => unknown} mount
 * @param {{usual?: string, game?: string, offer?: "boards" | "trees"}} [options]
 * @returns {Exhibit}
 */
export function onBoard(mount, { usual = "winkler", game, offer = "boards" } = {}) {
  return async (host, linked, save) => {
    const closing = new AbortController();
    let leaving = new AbortController();

    /** @param {string} name @param {Settings} settings */
    async function open(name, settings) {
      /** @type {Board | undefined} */
      const board = await ask("chapter_board", { board: name, game }, closing.signal);
      if (!board) return false;
      leaving.abort();
      leaving = new AbortController();
      const signal = eitherSignal(closing.signal, leaving.signal);
      /** @type {Visit["onLeave"]} */
      const onLeave = (...teardowns) => {
        for (const teardown of teardowns) signal.addEventListener("abort", () => teardown());
      };
      const picker = createPicker(board, board[offer], pick);
      const element = h("div", { class: "stack on-board" });
      fill(host, element);
      await mount(element, { board, picker, settings, save, signal, onLeave });
      return true;
    }

    /** @param {string} name */
    async function pick(name) {
      if (!(await open(name, {}))) return;
      save({ board: name, vertex: null, prize: null, step: null });
      /** @type {HTMLElement | null} */ (host.querySelector(".picker select"))?.focus();
    }

    if (!(linked.board && (await open(linked.board, linked)))) await open(usual, linked);
    return () => closing.abort();
  };
}

/** The vertices that lead to a target, and the one to begin on. @param {Visit} visit */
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
