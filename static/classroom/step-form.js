// The form for one step of a lesson, with a picture of its board. The server checks each change.

import { field, menu } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { requestUntilAnswered } from "../core/socket.js";
import { boardId } from "../exhibits/board-link.js";
import { loadGame } from "../games/load.js";
import { criterion, KIND_NAMES, prose } from "./parts.js";
import { createPicture } from "./steps/picture.js";

/** @import { GameUi } from "../games/types.js" */
/** @import { Direction, Kind, Step } from "./types.js" */
/** A step as a lesson file has it. @typedef {{kind: Kind, title: string} & Record<string, any>} Draft */
/**
 * @typedef {object} Catalogue
 * @property {Record<string, Record<string, string>>} boards titles, by game and name
 * @property {Record<string, Record<string, Direction>>} directions by game and figure
 * @property {Record<string, string>} exhibits titles, by path
 */

const ON_BOARD = ["game", "board", "position"];
const JSON_FIELDS = ["position", "positions", "settings"];
/** The fields of each kind, besides those that every step has. @type {Record<Kind, string[]>} */
const FIELDS = {
  vote: [...ON_BOARD, "by", "revote", "takeaway"],
  estimate: [...ON_BOARD, "figure", "action", "takeaway"],
  quiz: [...ON_BOARD, "count", "positions", "takeaway"],
  crowd: [...ON_BOARD, "takeaway"],
  play: [...ON_BOARD, "matches", "coach", "side", "takeaway"],
  explain: [...ON_BOARD, "overlay", "coach"],
  exhibit: ["path", "settings"],
  leaderboard: ["luck"],
};
/** @type {Record<Kind, string>} */
const TITLES = {
  vote: "Which move is best?",
  estimate: "What is par?",
  quiz: "The same positions for everyone",
  crowd: "The majority moves",
  play: "Everyone plays",
  explain: "A closer look",
  exhibit: "A closer look",
  leaderboard: "Leaderboard",
};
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

/** @returns {Draft} */
export const newStep = () => ({ kind: "vote", title: TITLES.vote });

/** @param {(step: Draft, field?: Element) => void} onChange with the field, if it was typed in */
export async function createStepForm(onChange) {
  /** @type {Catalogue} */
  const { boards, directions, exhibits } = await requestUntilAnswered("lesson:catalogue", {});
  const fields = h("div", { class: "step-fields" });
  /** The fields whose choices come from the game, and so arrive after the others. */
  const gameFields = h("div", { class: "wide step-fields" });
  const [preview, words] = [h("div", { class: "step-preview" }), h("div")];
  const fault = h("p", { class: "fault", role: "alert" });
  const element = h("div", { class: "step-form" }, fields, h("div", {}, preview, fault, words));
  let step = newStep();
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
    step = /** @type {Draft} */ (Object.fromEntries(kept));
    onChange(step, typedIn);
  }

  /** A change that alters which fields there are, or the picture. @param {Record<string, unknown>} changes */
  async function reshape(changes) {
    change(changes);
    await show(step);
  }

  /** @param {Kind} kind */
  function changeKind(kind) {
    const dropped = FIELDS[step.kind].filter((name) => !FIELDS[kind].includes(name));
    reshape({
      ...Object.fromEntries(dropped.map((name) => [name, null])),
      kind,
      title: step.title === TITLES[step.kind] ? TITLES[kind] : step.title,
      path: kind === "exhibit" ? Object.keys(exhibits)[0] : null,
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
    const fresh = { position: null, positions: null };
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => change({ board: boardId(target.value), ...fresh }, target);
    // Later, so that the focus has moved on before its field is rebuilt.
    const onchange = () => setTimeout(() => show(step));
    const saved = !listed && typeof name === "string" ? name : "";
    return [
      menu("Game", Object.fromEntries(games), game, (chosen) => {
        const figures = { by: null, figure: null, action: null, overlay: null, side: null };
        reshape({ game: chosen, board: null, ...fresh, ...figures });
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

  /** What a vote may be judged by: the game's figures, and whatever a loaded step already has. */
  function rightAnswers() {
    /** @type {Record<string, string>} */
    const choices = { "": "The best move" };
    for (const [name, direction] of Object.entries(directions[step.game ?? "chips"] ?? {})) {
      choices[name] = `The ${criterion(direction, name)}`;
    }
    if (step.by === "expected") choices.expected = "The best expected score";
    else if (step.by) choices[step.by] ??= `The ${criterion("lowest", step.by)}`;
    return choices;
  }

  function ownFields() {
    return {
      vote: () => [
        wide(choice("The right answer is", "by", rightAnswers())),
        tick("Discuss and vote again before the answer", "revote"),
      ],
      estimate: () => [gameFields],
      quiz: () => [
        amount("Positions to find", "count", { value: 3, min: 1, max: 10 }),
        json("Or a list of positions", "positions", "Found for you"),
      ],
      crowd: () => [],
      play: () => [
        amount("Matches each", "matches", { value: 3, min: 1, max: 50 }),
        choice("The coach speaks", "coach", COACHES, "end"),
      ],
      explain: () => [gameFields],
      exhibit: () => [choice("Exhibit", "path", exhibits), json("Settings", "settings", "{}")],
      leaderboard: () => [tick("Beside the ranking by raw score", "luck")],
    }[step.kind]();
  }

  /** @param {GameUi | undefined} ui */
  function fieldsFor(ui) {
    if (step.kind === "explain") {
      return [
        choice("Show on the board", "overlay", { "": "Nothing more", ...ui?.overlays }),
        !step.overlay && choice("The coach speaks", "coach", COACHES, "after"),
      ];
    }
    const actions = Object.fromEntries(drawn.actions.map((action) => [action, action]));
    return [
      menu("Estimate the", { par: "par", ...ui?.facts }, step.figure ?? "par", (figure) => {
        reshape({ figure, action: figure === "par" ? null : (step.action ?? drawn.actions[0]) });
      }),
      (step.figure ?? "par") !== "par" && choice("Of", "action", actions),
    ];
  }

  /** @param {GameUi} ui @param {Step} shown */
  function draw(ui, shown) {
    const picture = createPicture(ui, shown, {
      compact: true,
      onPlace: (position) => reshape({ position }),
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
    fill(preview, picture.element, button("Another position", shuffle));
  }

  const checkable = () => ({ ...step, title: step.title || "Untitled" });
  let checks = 0;
  /** The game whose words `gameFields` last used. @type {GameUi | undefined} */
  let ui;

  /** Ask the server for the step's picture, or for what is wrong with it. */
  async function check() {
    const ticket = ++checks;
    const unfinished = JSON_FIELDS.find((name) => typeof step[name] === "string");
    if (unfinished) {
      fault.textContent = `What is typed for the ${unfinished} is not JSON yet.`;
      return;
    }
    const game = FIELDS[step.kind].includes("board") && (step.game ?? "chips");
    const reply = await requestUntilAnswered("lesson:preview", { step: checkable() });
    const loaded = game in boards ? await loadGame(game) : undefined;
    if (ticket !== checks) return;
    fault.textContent = reply.error ?? "";
    ui = loaded;
    clearPicture();
    if (ui && reply.ok) draw(ui, reply.step);
    keepingFocus(gameFields, () => fill(gameFields, fieldsFor(ui)));
  }

  function clearPicture() {
    drawn.picture?.destroy();
    drawn.picture = undefined;
    fill(preview);
  }

  /** The fields change at once, whether or not the server can be reached. @param {Draft} given */
  function show(given) {
    if (given !== step) clearPicture();
    step = given;
    fault.textContent = "";
    fill(words, prose(step.text ?? ""));
    const { welcome: _first, farewell: _last, ...kinds } = KIND_NAMES;
    keepingFocus(fields, () => {
      fill(gameFields, fieldsFor(ui));
      fill(
        fields,
        menu("Kind", kinds, step.kind, changeKind),
        amount("Minutes", "minutes", { value: 0, min: 0, max: 600, step: "any" }),
        text("Title", "title"),
        FIELDS[step.kind].includes("board") && boardFields(),
        ownFields(),
        text("Text, with formulas between \\( and \\)", "text", 3),
        FIELDS[step.kind].includes("takeaway") && text("Shown with the answer", "takeaway", 2),
        text("Your private notes", "notes", 3),
      );
    });
    return check();
  }

  return { element, show, destroy: () => drawn.picture?.destroy() };
}
