// One match in a frame on someone else's page, where there may be no cookies and no storage.

import { button, required } from "../core/dom.js";
import { loadGame } from "../games/load.js";
import { MatchClient } from "../matches/match-client.js";
import { mountMatch } from "../matches/match-view.js";

const { game = "" } = required("#match").dataset;
const board = new URLSearchParams(location.search).get("board") ?? undefined;
const client = new MatchClient(await loadGame(game));

mountMatch(required("#match"), client, {
  afterwards: () => [button("Play again", () => client.again(), { class: "primary" })],
  onRetry: (position) => client.again(position),
});
client.subscribe((match) => {
  document.title = required("#title").textContent = match.title;
  required("#rules").textContent = `${client.ui.rules(match)} ${match.intro}`;
});
const error = await client.open("start", { game, board });
if (error) {
  required("#rules").textContent = error;
  required("#match").hidden = true;
}
