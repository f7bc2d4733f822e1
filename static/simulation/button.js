// The button that shows and hides a match's race. The race's code is loaded on the first press.

import { button } from "../core/dom.js";
import { reachable } from "../core/reachable.js";

/** @param {HTMLElement} host hidden and empty at first @param {import("../matches/match-client.js").MatchClient} client */
export function simulateButton(host, client) {
  async function toggle() {
    host.hidden = !host.hidden;
    control.setAttribute("aria-expanded", `${!host.hidden}`);
    if (!host.hasChildNodes()) {
      await reachable();
      const { mountSimulation } = await import("./index.js");
      if (!host.hasChildNodes()) mountSimulation(host, client);
    }
    if (!host.hidden) host.scrollIntoView({ block: "start" });
  }
  const control = button("Simulate", toggle, { key: "S", "aria-expanded": "false" });
  return control;
}
