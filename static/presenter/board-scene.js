// The main scene: one board, with the question and its answer beside it.

import { button, fill, h, visuallyHidden } from "../core/dom.js";
import { onKeys } from "../core/keys.js";
import { announce } from "../core/site.js";
import { isMistake, keyOf, matchTags, moveTags, nameOf, silentBadge } from "../matches/verdicts.js";
import { ASK, BEST } from "./demo.js";
import { placing, supposing } from "./interventions.js";
import { createPicture, showOnLanding } from "./picture.js";
import { choiceOf, headingOf, remarksOf } from "./talk.js";

/** @import { Demo } from "./demo.js" */
/** @import { Intervention } from "./interventions.js" */

/** All its text, with spaces where the layout has them. @param {Node} node @returns {string} */
const wordsIn = (node) => node.nodeValue ?? [...node.childNodes].map(wordsIn).join(" ");

/** @param {Demo} demo */
export function createBoardScene(demo) {
  const { ui } = demo;
  /** @type {string | null} */
  let pointed = null;
  /** The panel that stands in for the question, and the piece it is about. @type {{name: string, action: string} | null} */
  let opened = null;
  /** @type {Intervention | null} */
  let panel = null;

  const picture = createPicture(demo, {
    onAction: choose,
    onPoint: point,
    onOverlay: (overlay) => demo.run(() => demo.set({ overlay })),
    onPlace: (position) => demo.run(() => demo.startAgain({ position })),
  });
  const [heading, remarks] = [h("h2"), h("div", { class: "remarks" })];
  const choices = h("div", { class: "choices", role: "group", "aria-label": "Moves" });
  const talk = h("section", { class: "talk", "aria-label": "Coach", tabindex: 0 });
  talk.append(heading, choices, remarks);
  /** @type {Map<string, HTMLButtonElement>} */
  let buttons = new Map();

  /** @param {string} action */
  function choose(action) {
    if (opened) return open(opened.name, action);
    demo.pause();
    demo.run(() => demo.move({ action }));
  }

  /** @param {string | null} action */
  function point(action) {
    if (action === pointed) return;
    pointed = action;
    paint(false);
  }

  /** @param {string | null} name @param {string} [chosen] */
  function open(name, chosen) {
    // Starting on the best move would give it away before its time.
    const action =
      chosen ?? (demo.state.beat === BEST ? demo.upcoming.action : demo.line.actions[0]);
    opened = name ? { name, action } : null;
    demo.pause();
  }

  /** @param {string} action */
  function createChoice(action) {
    return h("button", {
      type: "button",
      class: "choice",
      "aria-keyshortcuts": keyOf(ui, action),
      onclick: () => choose(action),
      onpointerenter: () => point(action),
      onpointerleave: () => point(null),
    });
  }

  /** @param {boolean} fresh */
  function paint(fresh) {
    const { line, state } = demo;
    const last = line.moves.at(-1);
    const slip = state.beat === ASK && last && isMistake(last) ? moveTags(ui, line, last) : [];
    const aimed = opened?.action ?? pointed;
    picture.show(line, demo.overlay, {
      fresh: Number(fresh),
      actions: line.actions,
      pointed: aimed && line.actions.includes(aimed) ? aimed : null,
      tags: state.beat === BEST ? matchTags(ui, line) : slip,
    });
  }

  /** @param {boolean} fresh */
  function show(fresh) {
    const { line, state } = demo;
    if (fresh || !line.actions.includes(opened?.action ?? "")) opened = null;
    const intervene = opened?.name === "place" ? placing : supposing;
    panel = opened && intervene(demo, opened.action, picture.nudged);
    paint(fresh);

    if (line.actions.join() !== [...buttons.keys()].join()) {
      buttons = new Map(line.actions.map((action) => [action, createChoice(action)]));
      fill(choices, [...buttons.values()]);
    }
    choices.classList.toggle("brief", panel !== null);
    for (const [action, choice] of buttons) {
      if (panel)
        fill(choice, silentBadge(ui, action), visuallyHidden(`Choose ${nameOf(ui, action)}`));
      else fill(choice, choiceOf(demo, action));
      const best = state.beat === BEST && line.advice?.best.includes(action);
      choice.classList.toggle("best", Boolean(panel ? action === opened?.action : best));
    }
    const focused = [...remarks.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
    const close = button(panel?.exit ?? "", () => open(null), { key: "Escape", class: "exit" });
    fill(heading, panel?.title ?? headingOf(demo));
    fill(remarks, panel ? [...panel.content, close] : remarksOf(demo));
    remarks.querySelectorAll("button")[focused]?.focus();
    showOnLanding([talk], ui, line, fresh && !demo.playing);
    announce(`${heading.textContent} ${panel ? "" : wordsIn(remarks)}`);
  }

  onKeys((key, { repeat }) => {
    if (demo.state.scene !== "board") return false;
    if (panel && key === "Escape") return () => open(null);
    const action = demo.line.actions.find((each) => keyOf(ui, each) === key);
    return panel?.keys[key] ?? (action && !repeat ? () => choose(action) : false);
  });

  return {
    element: h("div", { class: "board-scene" }, picture.element, talk),
    show,
    canPlace: Boolean(picture.nudged),
    /** The name of the panel that is open. */
    opened: () => opened?.name,
    /** @param {"place" | "suppose"} name */
    toggle: (name) => open(opened?.name === name ? null : name),
    /** @returns {boolean} whether there was a panel to close */
    close() {
      if (!opened) return false;
      open(null);
      return true;
    },
  };
}
