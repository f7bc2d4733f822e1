// The form for one step of a lesson, with a picture of its board. The server checks each change.

import { field, menu } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { latest } from "../core/latest.js";
import { requestUntilAnswered } from "../core/socket.js";
import { boardId } from "../exhibits/board-link.js";
import { loadGame } from "../games/load.js";
import { kindOf, WRITTEN_FIELDS } from "../lessons/kinds.js";
import { createPicture } from "../lessons/parts/picture.js";
import { prose } from "../lessons/parts/text.js";

/** @import { GameUi } from "../games/types.js" */
/** @import { Catalogue, Form, Step, WrittenStep } from "../lessons/types.js" */

const COACHES = {
  end: "At the end of a match",
  after: "After each move",
  before: "Before each move",
};

/** A field as wide as the form. @param {HTMLElement} element */
function wide(element) {
  element.classList.add("wide");
  return element;
}

/** Rebuild a form, and give the focus back to the control in the same place. @param {HTMLElement} form @param {() => void} rebuild */
function keepingFocus(form, rebuild) {
  const controls = () => [...form.querySelectorAll("input, select, textarea")];
  const focused = document.activeElement ? controls().indexOf(document.activeElement) : -1;
  rebuild();
  const control = controls()[focused];
  if (control instanceof HTMLElement) control.focus();
}

/** @param {string} kind */
const editorOf = (kind) => kindOf({ kind }).editor ?? { title: "" };

/** The changes that put these fields back to their defaults. @param {string[]} names */
const cleared = (names) => Object.fromEntries(names.map((name) => [name, null]));

/** A step of the first kind. @returns {WrittenStep} */
export function newStep() {
  const [kind] = Object.keys(WRITTEN_FIELDS);
  return { kind, title: editorOf(kind).title };
}

/** @param {(step: WrittenStep, field?: Element) => void} onChange with the field, if it was typed in */
export async function createStepForm(onChange) {
  /** @type {Catalogue} */
  const catalogue = await requestUntilAnswered("lesson:catalogue", {});
  const { boards } = catalogue;
  const fields = h("div", { class: "step-fields" });
  /** The fields whose choices come from the game, and so arrive after the others. */
  const gameFields = h("div", { class: "wide step-fields" });
  const [preview, words] = [h("div", { class: "step-preview" }), h("div")];
  const fault = h("p", { class: "fault", role: "alert" });
  const element = h("div", { class: "step-form" }, fields, h("div", {}, preview, fault, words));
  let step = newStep();
  /** The fields on show that are typed as JSON. @type {Set<string>} */
  const jsonFields = new Set();
  /** @param {string} name */
  const has = (name) => WRITTEN_FIELDS[step.kind].includes(name);
  /** @type {{picture?: ReturnType<typeof createPicture>, actions: string[]}} */
  let drawn = { actions: ["A"] };

  /**
   * An empty value means the default, which a file leaves out.
   * @param {Record<string, unknown>} changes
   * @param {Element} [typedIn]
   */
  function change(changes, typedIn) {
    const all = Object.entries({ ...step, ...changes });
    const kept = all.filter(([name, value]) => name === "title" || (value ?? "") !== "");
    step = /** @type {WrittenStep} */ (Object.fromEntries(kept));
    onChange(step, typedIn);
  }

  /** A change that alters which fields there are, or the picture. @param {Record<string, unknown>} changes */
  async function reshape(changes) {
    change(changes);
    await show(step);
  }

  /** @param {string} kind */
  function changeKind(kind) {
    const [before, after] = [editorOf(step.kind), editorOf(kind)];
    reshape({
      ...cleared(WRITTEN_FIELDS[step.kind].filter((name) => !WRITTEN_FIELDS[kind].includes(name))),
      kind,
      title: step.title === before.title ? after.title : step.title,
      ...after.start?.(catalogue),
    });
  }

  /** @param {string} label @param {string} name */
  function text(label, name, rows = 0) {
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => {
      change({ [name]: target.value }, target);
      if (name === "text") fill(words, prose(target.value));
    };
    const control = rows
      ? h("textarea", { rows, maxlength: 2000, oninput }, step[name])
      : h("input", { value: step[name], maxlength: 120, required: true, oninput });
    return wide(field(label, control));
  }

  /** @param {string} label @param {string} name @param {{value: number, min: number, max: number, step?: string}} range */
  function amount(label, name, range) {
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) =>
      change({ [name]: target.value && target.valueAsNumber }, target);
    const value = step[name] ?? range.value;
    return field(label, h("input", { type: "number", ...range, value, oninput }));
  }

  /** @param {string} label @param {string} name @param {Record<string, string>} choices */
  const choice = (label, name, choices, otherwise = "") =>
    menu(label, choices, step[name] ?? otherwise, (value) => reshape({ [name]: value }));

  /** @param {string} label @param {string} name */
  function tick(label, name) {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => change({ [name]: target.checked || null });
    const box = h("input", { type: "checkbox", checked: step[name], onchange });
    return h("label", { class: "wide" }, box, ` ${label}`);
  }

  /**
   * Text that is not JSON yet stays in the step as text, so that it is neither lost nor passed over.
   * @param {string} label
   * @param {string} name
   * @param {string} placeholder
   */
  function json(label, name, placeholder) {
    jsonFields.add(name);
    /** @param {{target: HTMLInputElement}} event */
    function oninput({ target }) {
      try {
        change({ [name]: JSON.parse(target.value.trim() || "null") }, target);
      } catch {
        change({ [name]: target.value }, target);
      }
    }
    const value = typeof step[name] === "object" ? JSON.stringify(step[name]) : step[name];
    const attributes = { value, placeholder, spellcheck: "false", oninput, onchange: check };
    return field(label, h("input", attributes));
  }

  function boardFields() {
    const game = step.game ?? "chips";
    const games = Object.keys(boards).map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
    const known = boards[game] ?? {};
    const name = step.board ?? Object.keys(known)[0];
    const listed = typeof name === "string" && name in known;
    /** @type {Record<string, string>} */
    const own = listed ? {} : { "": name?.title ?? "A saved board" };
    const { ofGame = [], ofBoard = [] } = editorOf(step.kind);
    const fresh = cleared(["position", ...ofBoard]);
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => change({ board: boardId(target.value), ...fresh }, target);
    // Later, so that the focus has moved on before its field is rebuilt.
    const onchange = () => setTimeout(() => show(step));
    const saved = !listed && typeof name === "string" ? name : "";
    return [
      menu("Game", Object.fromEntries(games), game, (chosen) => {
        reshape({ game: chosen, board: null, ...fresh, ...cleared(ofGame) });
      }),
      menu("Board", { ...own, ...known }, listed ? name : "", (board) =>
        reshape({ board, ...fresh }),
      ),
      field(
        "Or a saved board’s link",
        h("input", { value: saved, spellcheck: "false", oninput, onchange }),
      ),
      json("Position", "position", "The board’s own start"),
    ];
  }

  /** @param {string} otherwise */
  const coach = (otherwise) => choice("The coach speaks", "coach", COACHES, otherwise);

  /** @returns {Form} */
  const form = () => ({ step, catalogue, text, amount, choice, tick, json, coach, wide, reshape });

  function showGameFields() {
    fill(gameFields, editorOf(step.kind).gameFields?.(form(), ui, drawn.actions));
  }

  /** @param {GameUi} ui @param {Step} shown */
  function draw(ui, shown) {
    // A dealt board's question fits only the position that came with it.
    const movable = !editorOf(step.kind).dealsOwnBoard;
    const picture = createPicture(ui, shown, {
      compact: true,
      onPlace: movable ? (position) => reshape({ position }) : undefined,
    });
    picture.show(shown.questions[0].position, []);
    drawn = { picture, actions: Object.keys(shown.questions[0].chances) };
    const shuffle = async () => {
      const reply = await requestUntilAnswered("lesson:preview", {
        step: checkable(),
        shuffle: true,
      });
      if (reply.ok) await reshape({ position: reply.step.questions[0].position });
      else fault.textContent = reply.error;
    };
    const prompt = shown.prompt ? prose(shown.prompt) : null;
    fill(preview, picture.element, movable && button("Another position", shuffle), prompt);
  }

  const checkable = () => ({ ...step, title: step.title || "Untitled" });
  const newCheck = latest();
  /** The game whose words `gameFields` last used. @type {GameUi | undefined} */
  let ui;

  /** Ask the server for the step's picture, or for what is wrong with it. */
  async function check() {
    const superseded = newCheck();
    const unfinished = [...jsonFields].find((name) => typeof step[name] === "string");
    if (unfinished) {
      fault.textContent = `What is typed for the ${unfinished} is not JSON yet.`;
      return;
    }
    const game = has("board") && (step.game ?? "chips");
    const reply = await requestUntilAnswered("lesson:preview", { step: checkable() });
    const loaded = game in boards ? await loadGame(game) : undefined;
    if (superseded.aborted) return;
    fault.textContent = reply.error ?? "";
    ui = loaded;
    clearPicture();
    if (ui && reply.step?.board) draw(ui, reply.step);
    else if (reply.step?.prompt) fill(preview, prose(reply.step.prompt));
    keepingFocus(gameFields, showGameFields);
  }

  function clearPicture() {
    drawn.picture?.destroy();
    drawn.picture = undefined;
    fill(preview);
  }

  /** The fields change at once, whether or not the server can be reached. @param {WrittenStep} given */
  function show(given) {
    if (given !== step) clearPicture();
    step = given;
    fault.textContent = "";
    fill(words, prose(step.text ?? ""));
    const kinds = Object.keys(WRITTEN_FIELDS).map((kind) => [kind, kindOf({ kind }).label]);
    const editor = editorOf(step.kind);
    keepingFocus(fields, () => {
      jsonFields.clear();
      showGameFields();
      fill(
        fields,
        menu("Kind", Object.fromEntries(kinds), step.kind, changeKind),
        amount("Minutes", "minutes", { value: 0, min: 0, max: 600, step: "any" }),
        text("Title", "title"),
        has("board") && !editor.dealsOwnBoard && boardFields(),
        editor.fields?.(form()),
        editor.gameFields && gameFields,
        text("Text, with formulas between \\( and \\)", "text", 3),
        has("takeaway") && text("Shown with the answer", "takeaway", 2),
        text("Your private notes", "notes", 3),
      );
    });
    return check();
  }

  return { element, show, destroy: () => drawn.picture?.destroy() };
}
