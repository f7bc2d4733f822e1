// A part of a chapter that is an ordinary match, with its coach, its review and its simulation.

import { button, fill, h } from "../../core/dom.js";
import { pressByKey } from "../../core/keys.js";
import { reachable } from "../../core/reachable.js";
import { siteUrl } from "../../core/site.js";
import { loadGame } from "../../games/load.js";
import { MatchClient } from "../../matches/match-client.js";
import { mountMatch } from "../../matches/match-view.js";
import { createForecast } from "../forecast.js";
import { resumeMatch } from "../place.js";
import { onBoard } from "./on-board.js";

/** @import { Match } from "../../games/types.js" */
/** @import { Visit } from "./on-board.js" */

/**
 * @typedef {object} Play
 * @property {string} game
 * @property {{question: string, choices: string[], right: number, why: (match: Match, visit: Visit) => string}} prediction settled when a match ends
 * @property {(visit: Visit) => object} [position] where to start, if not where the board does
 * @property {boolean} [ownSettings] whether to offer the game's own settings
 */

/** @param {Play} play */
export const playPart = (play) => onBoard((host, visit) => mount(host, visit, play), play);

/** @param {HTMLElement} host @param {Visit} visit @param {Play} play */
async function mount(host, visit, { game, prediction, position, ownSettings }) {
  const client = new MatchClient(await loadGame(game));
  if (visit.signal.aborted) return client.destroy();
  const [rules, played] = [h("p", { class: "lead" }), h("div", { class: "proof-match" })];
  const simulation = h("div", { hidden: true });
  fill(host, rules, played, simulation);

  const again = () => client.start({ like: client.match?.match, position: client.match?.start });
  const view = mountMatch(played, client, {
    afterwards: () => [button("Play again", again, { class: "primary" })],
    onRetry: (from) => client.start({ like: client.match?.match, position: from }),
  });
  const forecast = createForecast();
  forecast.pose(prediction.question, prediction.choices);
  view.aside.prepend(forecast.element);
  if (ownSettings) client.ui.mountExtras?.(view.aside, client);

  async function toggleSimulation() {
    simulation.hidden = !simulation.hidden;
    simulate.ariaExpanded = `${!simulation.hidden}`;
    await reachable();
    const { mountSimulation } = await import("../../simulation/index.js");
    if (!simulation.hasChildNodes()) mountSimulation(simulation, client);
    if (!simulation.hidden) simulation.scrollIntoView({ block: "start" });
  }
  const simulate = button("Simulate", toggleSimulation, { key: "S", "aria-expanded": "false" });
  const ownPage = h("a", { class: "button not-presented" }, "Own page");
  const more = h(
    "div",
    { class: "tools" },
    button("New match", again, { key: "N" }),
    simulate,
    ownPage,
  );
  view.toolbar.append(more, visit.picker);

  client.subscribe((match) => {
    rules.textContent = client.ui.rules(match);
    ownPage.href = `${siteUrl(`play/${game}?match=${match.match}`)}`;
    if (match.over) forecast.settle(prediction.right, prediction.why(match, visit));
  });
  const stopRace = () => simulation.toggleAttribute("hidden", true);
  visit.onLeave(pressByKey(more), stopRace, view.destroy, () => client.destroy());
  const request = { game, board: visit.board.playable, position: position?.(visit) };
  if (!(await resumeMatch(host, JSON.stringify(request), client))) await client.start(request);
}
