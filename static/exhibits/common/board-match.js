// A part of a chapter that is an ordinary match, with its coach, its review and its simulation.

import { button, fill, h } from "../../core/dom.js";
import { pressByKey } from "../../core/keys.js";
import { siteUrl } from "../../core/site.js";
import { loadGame } from "../../games/load.js";
import { MatchClient } from "../../matches/match-client.js";
import { mountMatch } from "../../matches/match-view.js";
import { simulateButton } from "../../simulation/button.js";
import { introduction } from "./layout.js";
import { onBoard } from "./on-board.js";
import { createForecast } from "./prediction.js";
import { resumeMatch } from "./resume-match.js";

/** @import { Match } from "../../games/types.js" */
/** @import { BoardScope } from "./on-board.js" */

/**
 * @typedef {object} Play
 * @property {string} game
 * @property {{question: string, choices: string[], right: number, why: (match: Match, scope: BoardScope) => string}} prediction settled when a match ends
 * @property {(scope: BoardScope) => object} [position] where to start, if not where the board does
 * @property {boolean} [ownSettings] whether to offer the game's own settings
 */

/** @param {Play} play */
export const boardMatch = (play) => onBoard((scope) => mount(scope, play), play);

/** @param {BoardScope} scope @param {Play} play */
async function mount(scope, { game, prediction, position, ownSettings }) {
  const client = scope.own(new MatchClient(await loadGame(game)));
  if (scope.signal.aborted) return;
  const [rules, played] = [introduction(), h("div", { class: "proof-match" })];
  const simulation = h("div", { hidden: true });
  fill(scope.host, rules, played, simulation);

  const again = () => client.again(client.match?.start);
  const view = mountMatch(played, client, {
    afterwards: () => [button("Play again", again, { class: "primary" })],
    onRetry: (from) => client.again(from),
  });
  const forecast = createForecast();
  forecast.pose(prediction.question, prediction.choices);
  view.aside.prepend(forecast.element);
  if (ownSettings) client.ui.mountExtras?.(view.aside, client);

  const simulate = simulateButton(simulation, client);
  const ownPage = h("a", { class: "button not-presented" }, "Own page");
  const more = h(
    "div",
    { class: "tools" },
    button("New match", again, { key: "N" }),
    simulate,
    ownPage,
  );
  view.toolbar.append(more, scope.picker);

  client.subscribe((match) => {
    rules.textContent = client.ui.rules(match);
    ownPage.href = `${siteUrl(`play/${game}?match=${match.match}`)}`;
    if (match.over) forecast.settle(prediction.right, prediction.why(match, scope));
  });
  const stopRace = () => simulation.toggleAttribute("hidden", true);
  scope.onClose(pressByKey(more), stopRace, view.destroy);
  const request = { game, board: scope.board.playable, position: position?.(scope) };
  if (!(await resumeMatch(scope, JSON.stringify(request), client))) await client.start(request);
}
