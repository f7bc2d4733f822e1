// One match in a frame on someone else's page, where there may be no cookies and no storage.

import { button, required } from "../core/dom.js";
import { loadGame } from "../games/load.js";
import { mountMatch } from "../matches/match-view.js";
import { Table } from "../matches/table.js";

const { game = "" } = required("#match").dataset;
const board = new URLSearchParams(location.search).get("board") ?? undefined;
const table = new Table(await loadGame(game));

mountMatch(required("#match"), table, {
  afterwards: () => [button("Play again", () => table.again(), { class: "primary" })],
  onRetry: (position) => table.start({ like: table.match?.match, position }),
});
table.subscribe((match) => {
  document.title = required("#title").textContent = match.title;
  required("#rules").textContent = `${table.ui.rules(match)} ${match.intro}`;
});
const error = await table.open("start", { game, board });
if (error) {
  required("#rules").textContent = error;
  required("#match").hidden = true;
}
