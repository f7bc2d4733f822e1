// The form of each box's name, cost and prizes. It keeps text as typed; the server reads the numbers.

import { field } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { historyButtons } from "../core/history-buttons.js";
import { LETTERS, letterBadge } from "../games/letters.js";

/** @typedef {string | number} Typed */
/**
 * Once a box has been edited its prizes are rows of an amount and a chance, which keep their order.
 * @typedef {{name?: string, cost: Typed, prizes: Record<string, Typed> | Typed[][]}} DraftBox
 */
/** @typedef {import("./draft.js").Board & {boxes: DraftBox[]}} BoxDraft */

const MAX_PRIZES = 10;
const NEW_BOX = { cost: 1, prizes: { 0: "1/2", 10: "1/2" } };

/** @param {DraftBox} box */
const rowsOf = ({ prizes }) => (Array.isArray(prizes) ? prizes : Object.entries(prizes));

/** @param {Typed} amount */
const withoutDollar = (amount) => (typeof amount === "string" ? amount.replace("$", "") : amount);

/** @param {BoxDraft} draft @returns {BoxDraft} */
export function toBoard(draft) {
  const boxes = draft.boxes.map((box) => {
    /** @type {Map<Typed, Typed>} */
    const prizes = new Map();
    for (const [amount, chance] of rowsOf(box)) {
      if (`${amount}${chance}`.trim() === "") continue;
      // An amount that is typed twice must reach the server twice, to be refused and not lost.
      let key = `${withoutDollar(amount)}`.trim();
      while (prizes.has(key)) key += " ";
      prizes.set(key, chance);
    }
    return { ...box, cost: withoutDollar(box.cost), prizes: Object.fromEntries(prizes) };
  });
  return { ...draft, boxes };
}

/** @param {import("../core/history.js").History<BoxDraft>} history */
export function createBoxForm(history) {
  /** Each field, and where its text is in a draft. @type {Map<HTMLInputElement, (draft: BoxDraft) => Typed>} */
  const fields = new Map();
  const list = h("div", { class: "box-list" });
  const add = button("Add a box", () => {
    setBoxes([...history.value.boxes, NEW_BOX]);
    list.lastElementChild?.querySelector("input")?.focus();
  });

  /** @param {DraftBox[]} boxes @param {Element} [gesture] */
  const setBoxes = (boxes, gesture) => history.commit({ ...history.value, boxes }, gesture);

  /** @param {DraftBox} box @param {number} place */
  function boxFields(box, place) {
    const letter = LETTERS[place];
    /** @param {(box: DraftBox) => Partial<DraftBox>} changes @param {Element} [gesture] */
    const change = (changes, gesture) =>
      setBoxes(
        history.value.boxes.map((each, i) => (i === place ? { ...each, ...changes(each) } : each)),
        gesture,
      );

    /** @param {string} label @param {(box: DraftBox) => Typed} read @param {(box: DraftBox, text: string) => Partial<DraftBox>} write */
    function input(label, read, write) {
      const attributes = { type: "text", "aria-label": `Box ${letter}: ${label}`, maxlength: 30 };
      const control = h("input", { ...attributes, autocomplete: "off" });
      control.oninput = () => change((now) => write(now, control.value), control);
      fields.set(control, (draft) => read(draft.boxes[place]));
      return control;
    }

    /** @param {string} label @param {number} row @param {number} column */
    const cell = (label, row, column) =>
      input(
        label,
        (now) => rowsOf(now)[row][column],
        (now, text) => {
          const prizes = rowsOf(now).map((cells) => [...cells]);
          prizes[row][column] = text;
          return { prizes };
        },
      );

    const rows = rowsOf(box).map((_, row, all) => {
      const remove = () => {
        change((now) => ({ prizes: rowsOf(now).filter((_, i) => i !== row) }));
        list.children[place].querySelector("input")?.focus();
      };
      const label = `Remove prize ${row + 1} of box ${letter}`;
      return [
        cell(`prize ${row + 1}`, row, 0),
        cell(`chance ${row + 1}`, row, 1),
        button("×", remove, { "aria-label": label, disabled: all.length === 1 }),
      ];
    });
    const addPrize = () => {
      change((now) => ({ prizes: [...rowsOf(now), ["", ""]] }));
      [...list.children[place].querySelectorAll("input")].at(-2)?.focus();
    };
    const removeBox = () => {
      setBoxes(history.value.boxes.filter((_, i) => i !== place));
      add.focus({ preventScroll: true });
    };
    const name = input(
      "name",
      (now) => now.name ?? "",
      (_, text) => ({ name: text }),
    );
    const cost = input(
      "cost",
      (now) => now.cost,
      (_, text) => ({ cost: text }),
    );
    return h(
      "div",
      { class: "panel box-fields", role: "group", "aria-label": `Box ${letter}` },
      h(
        "div",
        { class: "box-heading" },
        letterBadge(letter),
        field("Name", name),
        field("Cost, $", cost),
      ),
      h(
        "div",
        { class: "box-prizes" },
        h("small", {}, "Prize, $"),
        h("small", {}, "Chance"),
        h("span"),
        rows.flat(),
      ),
      h(
        "div",
        { class: "row" },
        button("Add a prize", addPrize, {
          "aria-label": `Add a prize to box ${letter}`,
          disabled: rows.length >= MAX_PRIZES,
        }),
        button(`Remove box ${letter}`, removeBox, { disabled: history.value.boxes.length === 1 }),
      ),
    );
  }

  let shape = "";
  history.subscribe((draft) => {
    // The fields stay, with the caret, unless a box or a prize has come or gone.
    const counts = draft.boxes.map((box) => rowsOf(box).length).join();
    if (counts !== shape) {
      shape = counts;
      fields.clear();
      fill(list, draft.boxes.map(boxFields));
    }
    for (const [control, read] of fields)
      if (control.value !== `${read(draft)}`) control.value = `${read(draft)}`;
    add.disabled = draft.boxes.length >= LETTERS.length;
  });

  return [
    h("div", { class: "row" }, add, historyButtons(history).element),
    h(
      "small",
      { class: "muted" },
      "Write a chance as 1/4, 0.25 or 25%. Those of a box add up to 1.",
    ),
    list,
  ];
}
