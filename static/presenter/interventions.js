// The presenter's two ways to overrule chance: naming the next outcome, and placing a piece by key.

import { button, h } from "../core/dom.js";
import { keyOf } from "../matches/verdicts.js";

/** @import { Renderer } from "../games/types.js" */
/** @import { Demo } from "./demo.js" */

/**
 * @typedef {object} Intervention
 * @property {string} title
 * @property {HTMLElement[]} content
 * @property {Record<string, () => unknown>} keys
 * @property {string} exit the name of the button that closes it
 */
/** @typedef {(demo: Demo, action: string, nudged: Renderer["nudged"]) => Intervention} Intervene */

const ARROWS = [
  { name: "Left", sign: "←", x: -1, y: 0 },
  { name: "Up", sign: "↑", x: 0, y: -1 },
  { name: "Down", sign: "↓", x: 0, y: 1 },
  { name: "Right", sign: "→", x: 1, y: 0 },
];

/** @type {Intervene} */
export function supposing(demo, action) {
  const { ui, line } = demo;
  // Outcomes that read alike, such as neighbouring lies, are offered once.
  const outcomes = new Map(line.suppose[action].map((move) => [ui.narrate(move, line), move]));
  const buttons = [...outcomes].map(([words, { outcome }], i) =>
    button(words, () => demo.run(() => demo.move({ action, force: outcome })), { key: `${i + 1}` }),
  );
  return {
    title: "Suppose…",
    content: [h("div", { class: "outcomes" }, buttons)],
    keys: Object.fromEntries(buttons.map((each, i) => [i + 1, () => each.click()])),
    exit: "Leave it to chance",
  };
}

/** @type {Intervene} */
export function placing(demo, action, nudged) {
  /** @param {import("../core/surface.js").Point} direction */
  const nudge = (direction) => {
    const position = nudged?.(action, direction);
    return position && demo.startAgain({ position });
  };
  const buttons = ARROWS.map(({ name, sign, ...direction }) =>
    button(sign, () => demo.run(() => nudge(direction)), {
      "aria-label": name,
      "aria-keyshortcuts": `Arrow${name}`,
    }),
  );
  return {
    title: `Place ${keyOf(demo.ui, action)}`,
    content: [
      h("div", { class: "arrows" }, buttons),
      h("p", { class: "muted" }, "Drag it on the board, or use the arrow keys."),
    ],
    keys: Object.fromEntries(
      ARROWS.map(({ name }, i) => [`Arrow${name}`, () => buttons[i].click()]),
    ),
    exit: "Done",
  };
}
