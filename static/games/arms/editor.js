// A form for a bandit's numbers. A bandit's scene is its whole board, so editing one gives another.

import { field } from "../../core/controls.js";
import { button, fill, h, loadStyle } from "../../core/dom.js";
import { Drafts } from "../../core/drafts.js";
import { historyButtons } from "../../core/history-buttons.js";
import { LETTERS, letterBadge } from "../letters.js";

/** @import { MatchControl } from "../types.js" */

/** The number `holder[key]`. @typedef {{label: string, holder: any, key: string | number}} Entry */
/**
 * @typedef {object} Editable
 * @property {(scene: any) => Entry[][]} entries by arm
 * @property {{min: number, max: number, step: number | "any"}} range
 * @property {number} maxDiscount
 */
/** What is typed in the form, and the board that it fits, with its numbers left out. @typedef {{shape: string, texts: string[]}} Typed */

loadStyle(new URL("./style.css", import.meta.url));

/** @type {Typed} */
const NOTHING_TYPED = { shape: "", texts: [] };
export const OWN_ARMS = "Your own arms";
export const REWARD_RANGE = /** @type {const} */ ({ min: -1e4, max: 1e4, step: "any" });

/**
 * @param {MatchControl} client
 * @param {Editable} editable
 * @param {(numbers: number[]) => unknown} [onStart] told the discount, then every entry
 */
export function createEditor(client, editable, onStart) {
  const rows = h("div", { class: "arm-rows" });
  const actions = h("div", { class: "row" }, h("button", { class: "primary" }, "Play these arms"));
  const element = h(
    "form",
    { class: "panel arm-editor", "aria-label": OWN_ARMS, hidden: true, onsubmit },
    h("h2", {}, OWN_ARMS),
    rows,
    actions,
  );
  /** @type {HTMLInputElement[]} */
  let inputs = [];
  const ready = Drafts.of("arms", NOTHING_TYPED, { chained: false }).then(mount);

  /** The discount, and then every entry. @param {any} scene @returns {Entry[]} */
  const entriesOf = (scene) => [
    { label: "Discount", holder: scene, key: "discount" },
    ...editable.entries(scene).flat(),
  ];

  /** @param {unknown} scene @param {(number | null)[]} numbers */
  function withNumbers(scene, numbers) {
    const changed = /** @type {object} */ (structuredClone(scene));
    for (const [i, { holder, key }] of entriesOf(changed).entries()) holder[key] = numbers[i];
    return changed;
  }

  /** @param {Drafts<Typed>} drafts */
  function mount(drafts) {
    /** The numbers of the board in play. */
    let played = drafts.value;
    const copy = button("Copy the board’s numbers", () => drafts.commit(played), { class: "link" });
    const travel = historyButtons(drafts, "a change");
    actions.append(travel.element, copy);
    let shown = "";
    const unsubscribe = client.subscribe(({ game, scene }) => {
      if (JSON.stringify(scene) === shown) return;
      shown = JSON.stringify(scene);
      const shape = JSON.stringify([game, withNumbers(scene, [])]);
      played = { shape, texts: entriesOf(scene).map(({ holder, key }) => `${holder[key]}`) };
      buildFields(scene, (input) =>
        drafts.commit({ shape, texts: inputs.map(({ value }) => value) }, input),
      );
      if (!drafts.resume(drafts.own.find(({ value }) => value.shape === shape)?.id))
        drafts.begin(played);
      showTyped();
    });
    function showTyped() {
      const { texts } = drafts.value;
      for (const [i, input] of inputs.entries())
        if (input.value !== texts[i]) input.value = texts[i];
      copy.hidden = `${texts}` === `${played.texts}`;
    }
    drafts.subscribe(showTyped);
    return () => {
      unsubscribe();
      travel.destroy();
      drafts.destroy();
    };
  }

  /** @param {unknown} scene @param {(input: HTMLInputElement) => void} onInput */
  function buildFields(scene, onInput) {
    /** @param {string} label @param {Editable["range"]} limits */
    function numberField(label, limits, prefix = "") {
      const name = `${prefix}${label}`;
      const input = h("input", { type: "number", required: true, "aria-label": name, ...limits });
      input.addEventListener("input", () => onInput(input));
      inputs.push(input);
      return field(label, input);
    }
    inputs = [];
    const discount = numberField("Discount", { min: 0.01, max: editable.maxDiscount, step: "any" });
    const arms = editable.entries(scene).map((own, arm) => {
      const fields = own.map(({ label }) =>
        numberField(label, editable.range, `${LETTERS[arm]}: `),
      );
      return h("div", { class: "row" }, letterBadge(LETTERS[arm]), fields);
    });
    fill(rows, arms, h("div", { class: "row" }, discount));
    element.hidden = false;
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (await play(inputs.map((input) => input.valueAsNumber))) scrollTo({ top: 0 });
  }

  /** Play with numbers such as `onStart` is told, if they fit the board. @param {number[]} numbers */
  async function play(numbers) {
    const { game, scene } = client.match ?? {};
    const fit =
      scene && numbers.length === entriesOf(scene).length && numbers.every(Number.isFinite);
    const board = fit && { ...withNumbers(scene, numbers), title: OWN_ARMS };
    if (!board || !(await client.start({ game, board }))) return false;
    onStart?.(numbers);
    return true;
  }

  return { element, play, destroy: () => ready.then((close) => close()) };
}
