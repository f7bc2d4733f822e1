// Help that the player may ask for: a hint, overlays, watching the best strategy, the coach mode.

import { button, h, segmented } from "../core/dom.js";
import { pressByKey } from "../core/keys.js";
import { remember } from "../core/local-storage.js";
import { expertName } from "./verdicts.js";

/** @import { CoachMode } from "../games/types.js" */
/** @import { MatchClient } from "./match-client.js" */

/** @param {MatchClient} client */
export function createTools(client) {
  const { ui } = client;
  const watchLabel = ui.expert === "Best" ? "Watch best play" : `Watch ${expertName(ui)} play`;
  const hint = button("Hint", () => client.hint(), { key: "I" });
  const watch = button(watchLabel, () => client.toggleWatching(), { key: "W" });
  const overlays = Object.entries(ui.overlays).map(([name, label], i) => {
    const toggle = () => client.showOverlay(client.overlay?.name === name ? null : name);
    return { name, control: button(label, toggle, { key: "OT"[i] }) };
  });
  const controls = [hint, ...overlays.map(({ control }) => control), watch];
  const element = h("div", { class: "tools", role: "group", "aria-label": "Help" }, controls);

  element.hidden = true;

  const unsubscribe = client.subscribe((match) => {
    element.hidden = false;
    const silent = match.coach === "end" && !match.over;
    hint.disabled = silent || match.over;
    watch.setAttribute("aria-pressed", `${client.watching}`);
    for (const { name, control } of overlays) {
      control.disabled = silent;
      control.setAttribute("aria-pressed", `${client.overlay?.name === name}`);
    }
  });
  const stopKeys = pressByKey(element);

  return {
    element,
    destroy() {
      unsubscribe();
      stopKeys();
    },
  };
}

/** @param {MatchClient} client */
export function createCoachModes(client) {
  /** @type {Record<CoachMode, string>} */
  const labels = { before: "Before I move", after: "After", end: "At the end" };
  const { element, select } = segmented("Coach me", labels, (mode) => {
    remember("coach", mode);
    client.setCoach(mode);
  });
  const destroy = client.onNewView((match) => select(match.coach));
  return { element, destroy };
}
