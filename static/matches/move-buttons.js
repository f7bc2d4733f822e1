// A real button, and a key, for every action on the board.

import { fill, h } from "../core/dom.js";
import { onKeys } from "../core/keys.js";
import { tapMove } from "./board.js";
import { keyOf, silentBadge } from "./verdicts.js";

/** @import { Attribute } from "../core/dom.js" */
/** @import { GameUi } from "../games/types.js" */
/** @import { MatchClient } from "./match-client.js" */

/** A held key repeats its move, but no faster than the eye can follow. */
const REPEAT_MILLISECONDS = 170;

/**
 * An action's button, which is named by the words that it shows.
 * @param {GameUi} ui
 * @param {string} action
 * @param {Record<string, Attribute>} attributes
 * @param {HTMLElement} [detail] a second line
 */
export const moveButton = (ui, action, attributes, detail) =>
  h(
    "button",
    { type: "button", class: "move", ...attributes },
    silentBadge(ui, action),
    h("span", {}, ui.label(action), detail),
  );

/** @param {MatchClient} client */
export function createMoveButtons(client) {
  const { ui } = client;
  const element = h("div", { class: "moves", role: "group", "aria-label": "Moves" });
  /** @type {Map<string, {button: HTMLButtonElement, detail: HTMLElement}>} */
  let buttons = new Map();

  /** @param {string} action */
  function create(action) {
    const detail = h("small");
    const button = moveButton(
      ui,
      action,
      {
        "aria-keyshortcuts": keyOf(ui, action),
        onclick: (event) => tapMove(client, action, event),
        onpointerenter: () => client.point(action),
        onpointerleave: () => client.point(null),
        onfocus: ({ target }) => target.matches(":focus-visible") && client.point(action),
        // Removing a focused button blurs it in mid-update, so wait for the update to end.
        onblur: () => queueMicrotask(() => client.pointed === action && client.point(null)),
      },
      detail,
    );
    return { button, detail };
  }

  const unsubscribe = client.subscribe((match) => {
    const { actions } = client;
    if (actions.join() !== [...buttons.keys()].join()) {
      buttons = new Map(actions.map((action) => [action, buttons.get(action) ?? create(action)]));
      fill(element, ...[...buttons.values()].map(({ button }) => button));
    }
    element.hidden = actions.length === 0;
    for (const [action, { button, detail }] of buttons) {
      detail.textContent = ui.detail?.(action, match) ?? "";
      button.classList.toggle("pending", action === client.pending);
      button.classList.toggle("advised", match.advice?.best.includes(action) ?? false);
    }
  });

  let lastPress = -Infinity;
  const stopKeys = onKeys((key, { repeat, timeStamp }) => {
    const action = client.actions.find((each, i) => key === keyOf(ui, each) || key === `${i + 1}`);
    if (!action || !element.offsetParent) return false;
    return () => {
      if (repeat && timeStamp - lastPress < REPEAT_MILLISECONDS) return;
      lastPress = timeStamp;
      client.move(action);
    };
  });

  return {
    element,
    destroy() {
      unsubscribe();
      stopKeys();
    },
  };
}
