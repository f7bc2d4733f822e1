// The editor for golf: put the balls anywhere on a hole, and choose how wild the golfer is.

import { slider } from "../core/controls.js";
import { button, fill, h, visuallyHidden } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { historyButtons } from "../core/history-buttons.js";
import { announce } from "../core/site.js";
import { described, layoutOf } from "../games/golf/layout.js";
import { LETTERS, letterBadge } from "../games/letters.js";
import { loadGame } from "../games/load.js";
import { DIRECTIONS } from "../graph/keyboard.js";
import { stillFrame } from "../matches/board.js";
import { MAX_CHIPS } from "./draft.js";
import { createResults } from "./results.js";
import { surveyor } from "./survey.js";

/** @import { Point } from "../core/surface.js" */
/** @import { Pair, Scene } from "../games/golf/layout.js" */
/** @import { Renderer } from "../games/types.js" */
/** @import { BoardEditor } from "./main.js" */
/** @import { Survey } from "./survey.js" */
/** @typedef {import("./draft.js").Board & {balls: Pair[], wildness?: number, course: object}} Hole */

const ARROWS = { ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" };

/** @param {HTMLElement} main @param {HTMLElement} side @param {import("../core/history.js").History<Hole>} history @returns {Promise<BoardEditor>} */
export async function mountBoardEditor(main, side, history) {
  const ui = await loadGame("golf");
  /** @type {Survey} */
  let survey = {};
  /** @type {{key: string, scene: Scene, renderer: Renderer} | undefined} */
  let drawn;
  /** The lie of each ball. @type {string[]} */
  let lies = [];
  let chosen = 0;

  const [picture, note] = [h("div"), h("div", { class: "problem", role: "status" })];
  const balls = [...LETTERS].map((letter, ball) =>
    h(
      "button",
      {
        type: "button",
        onclick: () => choose(ball),
        onfocus: () => choose(ball),
        onkeydown: nudgeByKey,
      },
      visuallyHidden("Ball"),
      letterBadge(letter),
      h("span"),
    ),
  );
  const arrows = Object.entries(ARROWS).map(([key, arrow]) =>
    button(arrow, () => nudge(DIRECTIONS[key]), {
      "aria-label": `Move it ${key.slice(5).toLowerCase()}`,
    }),
  );
  const add = button("Add a ball", () => {
    const { lies: all } = layoutOf(/** @type {Scene} */ (drawn?.scene));
    const free = all.filter(({ name, terrain }) => terrain === "fairway" && !lies.includes(name));
    chosen = lies.length;
    place([...lies, (free[free.length >> 1] ?? all[0]).name]);
  });
  const remove = button("Remove it", () => place(lies.filter((_, ball) => ball !== chosen)));
  fill(
    main,
    h(
      "div",
      { class: "hole" },
      h("div", { class: "row" }, balls),
      h("div", { class: "canvas-host" }, picture, note),
      h("div", { class: "row" }, arrows, add, remove, historyButtons(history).element),
    ),
  );

  const wildness = slider(
    "How wild the golfer is",
    { min: 0.25, max: 3, step: 0.05, value: 1, format: (value) => `× ${decimal(value)}` },
    (value) => history.commit({ ...history.value, wildness: value }, "wildness"),
  );
  const about =
    "Drag a ball to any lie. At × 1 this is the golfer of the built-in holes; a wilder one scatters more and mishits more.";
  const results = createResults("ball", show);
  fill(
    side,
    h("div", { class: "golfer" }, wildness.element, h("small", { class: "muted" }, about)),
    results.element,
  );

  const ask = surveyor(results.element, (latest, /** @type {Hole} */ hole) => {
    survey = latest;
    results.show(survey.advice);
    fill(note, survey.problem?.message);
    const { scene, position } = survey;
    if (!scene || !position) return show();
    const key = JSON.stringify([
      hole.course,
      scene.lies.map((/** @type {Pair} */ [x, y]) => [x, y]),
    ]);
    if (key !== drawn?.key || hole.balls === history.value.balls) lies = position.chips;
    // Only another hole needs another renderer, so the slider never makes the picture blink.
    if (key !== drawn?.key) {
      drawn?.renderer.destroy();
      const renderer = ui.createRenderer(picture, scene, { onPlace: ({ chips }) => place(chips) });
      drawn = { key, scene, renderer };
    }
    show();
  });

  function show() {
    if (!drawn) return;
    const { overlays, advice } = survey;
    const overlay =
      overlays && results.overlay !== "none" ? { name: results.overlay, data: overlays } : null;
    const best = overlay ? (advice?.best ?? []) : [];
    const tags = best.map((action) => ({
      action,
      text: "Hit first",
      tone: /** @type {const} */ ("best"),
    }));
    drawn.renderer.show(stillFrame({ chips: lies }, [], { overlay, tags }));
    chosen = Math.min(chosen, lies.length - 1);
    for (const [ball, control] of balls.entries()) {
      control.hidden = ball >= lies.length;
      if (control.hidden) continue;
      control.lastChild?.replaceWith(described(layoutOf(drawn.scene).lie(lies[ball])));
      control.ariaPressed = `${ball === chosen}`;
    }
    [add.disabled, remove.disabled] = [lies.length >= MAX_CHIPS, lies.length <= 1];
  }

  /** @param {number} ball */
  function choose(ball) {
    chosen = ball;
    show();
  }

  /** @param {string[]} names the lie of each ball */
  function place(names) {
    if (!drawn) return;
    const layout = layoutOf(drawn.scene);
    const moved = names.findIndex((name, ball) => name !== lies[ball]);
    if (moved >= 0) {
      chosen = moved;
      announce(`Ball ${LETTERS[moved]}: ${described(layout.lie(names[moved]))}.`);
    }
    lies = names;
    const spots = names
      .map((name) => layout.lie(name))
      .map(({ x, y }) => /** @type {Pair} */ ([x, y]));
    history.commit({ ...history.value, balls: spots });
    show();
  }

  /** @param {Point} direction */
  function nudge(direction) {
    const position = drawn?.renderer.nudged?.(LETTERS[chosen], direction);
    if (position) place(position.chips);
  }

  /** @param {KeyboardEvent} event */
  function nudgeByKey(event) {
    if (!DIRECTIONS[event.key]) return;
    event.preventDefault();
    nudge(DIRECTIONS[event.key]);
  }

  add.disabled = remove.disabled = true;
  for (const control of balls) control.hidden = true;
  history.subscribe((hole) => {
    wildness.set(hole.wildness ?? 1);
    ask(hole);
  });

  return {
    formats: ["json"],
    board: () => history.value,
  };
}
