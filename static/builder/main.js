// The page for making boards: it opens the right editor, and brings boards in and out of it.

import { button, enableControls, fill, required } from "../core/dom.js";
import { keepInAddress } from "../core/draft-list.js";
import { Drafts } from "../core/drafts.js";
import { createFileReport } from "../core/file-report.js";
import { runJob } from "../core/jobs.js";
import { latest } from "../core/latest.js";
import { reachable } from "../core/reachable.js";
import { notify } from "../core/site.js";
import { requestUntilAnswered } from "../core/socket.js";
import { entriesApplied } from "../graph/entries.js";
import { readBoard } from "../graph/reading.js";
import { BLANK, titleOf, toDraft } from "./draft.js";
import { EDITABLE } from "./editable.js";
import { showMyBoards } from "./my-boards.js";
import { OneGame } from "./one-game.js";
import { dialog, exportBoard, share } from "./sharing.js";

/** @import { Board } from "./draft.js" */

/**
 * One game's editor. A module named for the game mounts it with
 * `mountBoardEditor(main, side, history)`, where the history's value has the board's words too.
 * @typedef {object} BoardEditor
 * @property {string[]} formats the data files that it can be exported as
 * @property {() => Board} board
 */

const FORMATS = { json: "Board JSON", csv: "CSV", graphml: "GraphML" };

const input = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement} */ (required(selector));
const words = { title: input("#title"), intro: input("#intro"), teaches: input("#teaches") };
const report = createFileReport();
required("#fault").append(report.element);
/** @type {Map<string, Promise<BoardEditor>>} */
const editors = new Map();
/** @type {Drafts<any>} */
const drafts = await Drafts.of("board", BLANK);
/** A graph that is still being laid out must not replace a board that was opened after it. */
const newOpening = latest();

/** The editor of the board that is open. */
function currentEditor() {
  const { game } = drafts.value;
  const editor = editors.get(game) ?? mount(game, new OneGame(drafts));
  editors.set(game, editor);
  return editor;
}

/** @param {string} game @param {OneGame<any>} history @returns {Promise<BoardEditor>} */
async function mount(game, history) {
  await reachable();
  const { mountBoardEditor } = await import(`./${game}.js`);
  return mountBoardEditor(required(`#${game}-main`), required(`#${game}-side`), history);
}

/** @param {Record<string, any>} board */
function show(board) {
  for (const game of EDITABLE) {
    for (const part of ["main", "side"]) required(`#${game}-${part}`).hidden = game !== board.game;
  }
  for (const [name, field] of Object.entries(words)) {
    if (field.value !== (board[name] ?? "")) field.value = board[name] ?? "";
  }
  currentEditor();
}

/** The open board, with all that has been typed, unless it is blank. */
async function finished() {
  const { opened } = drafts;
  await entriesApplied();
  if (drafts.opened !== opened)
    return void notify("You opened another board before that was done.");
  if (drafts.value.vertices?.length === 0) return void notify("Draw something first.");
  const board = (await currentEditor()).board();
  return {
    ...board,
    title: titleOf(board),
    intro: board.intro?.trim(),
    teaches: board.teaches?.trim(),
  };
}

async function offerExport() {
  const [board, editor] = await Promise.all([finished(), currentEditor()]);
  if (!board) return;
  fill(
    required("#formats"),
    Object.entries(FORMATS).map(
      ([format, label]) =>
        editor.formats.includes(format) && button(label, () => exportBoard(board, format)),
    ),
  );
  dialog("#exporter").showModal();
}

/** @param {Board | undefined} board @param {unknown} [draft] what to list it as */
async function save(board, draft = drafts.value) {
  const link = board && (await share(board));
  if (link) drafts.noteSaved(draft, link);
}

/** Edit a board or, if its game has no editor, offer its link. @param {any} board */
async function open(board, own = false) {
  newOpening();
  report.show();
  if (!EDITABLE.includes(board.game)) return save(board, board);
  drafts.begin(board.game === "chips" ? toDraft(board) : board, { own });
}

/** @param {{game?: string, board?: string, match?: string}} request */
async function openNamed(request) {
  const reply = await requestUntilAnswered("open_board", request);
  if (reply.ok) await open(reply.board);
  else report.show(reply);
}

/** @param {File | undefined} file @param {import("../core/file-report.js").ReadOptions} [options] */
async function openFile(file, options = {}) {
  if (!file) return;
  notify(`Reading ${file.name}…`);
  const { board, ...said } = await readBoard(file, file.name, options);
  notify("");
  if (board) await open(board, true);
  report.show(said, (choice) => openFile(file, { ...options, ...choice }));
}

function wireNewBoard() {
  const [chooser, size] = [dialog("#chooser"), input("#size")];
  const family = /** @type {HTMLSelectElement} */ (required("#family"));
  function showSizes() {
    const { min = "", max = "", usual = "", measure = "" } = family.selectedOptions[0].dataset;
    Object.assign(size, { min, max, value: usual, disabled: min === max });
    required("#measure").textContent = measure;
  }
  showSizes();
  family.addEventListener("change", showSizes);
  required("#new").addEventListener("click", () => chooser.showModal());
  required("#blank").addEventListener("click", () => open(BLANK));
  chooser.addEventListener("click", ({ target }) => {
    const { game, board } = target instanceof HTMLElement ? target.dataset : {};
    if (board) openNamed({ game, board });
  });
  required("#from-family").addEventListener("submit", async () => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const request = { family: family.value, size: size.valueAsNumber, seed };
    const signal = newOpening();
    notify("Laying it out…");
    signal.addEventListener("abort", () => notify(""));
    const ending = await runJob("family", request, ({ board }) => open(board, true), signal);
    if (!ending.ok && !signal.aborted) notify(ending.error);
  });
}

function wireFiles() {
  const picker = input("#file");
  required("#import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    openFile(picker.files?.[0]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });
}

/** The draft in the address; else the board in it; else the latest draft; else a blank page. */
async function openFirst() {
  const { draft, game, board, match } = Object.fromEntries(new URLSearchParams(location.search));
  if (drafts.resume(draft)) return;
  const last = drafts.own.find(
    ({ value }) => EDITABLE.includes(value.game) && (!game || value.game === game),
  );
  if (!drafts.resume(last?.id)) drafts.begin(BLANK);
  if (board || match) await openNamed({ game, board, match });
  else if (EDITABLE.includes(game) && game !== BLANK.game && !last) await openNamed({ game });
}

for (const [name, field] of Object.entries(words)) {
  field.addEventListener("input", () =>
    drafts.commit({ ...drafts.value, [name]: field.value }, field),
  );
}
required("#my-boards").addEventListener("click", () => showMyBoards(drafts));
required("#export").addEventListener("click", offerExport);
required("#save").addEventListener("click", async () => save(await finished()));
wireNewBoard();
wireFiles();
await openFirst();
drafts.subscribe(show);
keepInAddress(drafts);
enableControls();
