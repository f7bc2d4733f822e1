// The play page: opens the right match, and puts the ladder and the extras around it.

import { button, fill, h, required } from "../core/dom.js";
import { earn } from "../core/earned.js";
import { pressByKey } from "../core/keys.js";
import { recall, remember } from "../core/local-storage.js";
import { notify, siteUrl } from "../core/site.js";
import { requestUntilAnswered } from "../core/socket.js";
import { loadGame } from "../games/load.js";
import { mountHeading } from "../matches/heading.js";
import { MatchClient } from "../matches/match-client.js";
import { mountMatch } from "../matches/match-view.js";
import { simulateButton } from "../simulation/button.js";
import { earnByPlaying, mountFirstVisit } from "./first-visit.js";
import { mountLadder } from "./ladder.js";
import { nextThings } from "./next.js";
import { isUnderWay, noteProgress, unfinishedMatch } from "./unfinished.js";

/** @import { Match } from "../games/types.js" */

const { game = "", editable } = required("#play").dataset;
const client = new MatchClient(await loadGame(game));
const { ui } = client;
const ladder = mountLadder(required("#ladder"), client, game);

/** The board `offset` rungs along the ladder. @param {number} offset */
function neighbour(offset) {
  const rung = ladder.names.indexOf(client.match?.board ?? "");
  return rung < 0 ? undefined : ladder.names[rung + offset];
}

/** @param {number} offset */
function openNeighbour(offset) {
  const board = neighbour(offset);
  if (board) ladder.play(board);
}

earnByPlaying(client);
const view = mountMatch(required("#match"), client, {
  onFigures() {
    earn("figures");
    required(".coach").scrollIntoView({ block: "nearest" });
  },
  afterwards: (match, review) =>
    nextThings(match, {
      again: () => client.again(),
      onward: neighbour(1) ? () => openNeighbour(1) : undefined,
      review,
    }),
  async onRetry(position) {
    if (await client.again(position)) scrollTo({ top: 0 });
  },
});
mountFirstVisit(view.aside, client);

const simulate = simulateButton(required("#simulation"), client);
const present = h("a", { class: "button" }, "Present");
const edit = h("a", { class: "button", hidden: editable === undefined }, "Edit board");
const restart = h(
  "div",
  { id: "restart", class: "tools" },
  button("New match", () => client.again(), { key: "N" }),
);
view.toolbar.append(restart);
fill(required("#page-tools"), simulate, present, edit);

const [back, rung, forward] = [
  button("‹", () => openNeighbour(-1), {
    "aria-label": "Previous board",
    "aria-keyshortcuts": "[",
  }),
  h("a", { href: "#ladder" }),
  button("›", () => openNeighbour(1), {
    "aria-label": "Following board",
    "aria-keyshortcuts": "]",
  }),
];
fill(required("#rungs"), back, rung, forward);
for (const group of [restart, required("#page-tools"), required("#rungs")]) pressByKey(group);
mountHeading(client);
ui.mountExtras?.(required("#extras"), client);

/** @type {Match | undefined} */
let shown;
/** Whether the page has found the match that it opens with. */
let settled = false;
const missing = h("p", { id: "missing", role: "alert" });
const borrowed = h("span", { class: "muted" });
required("#match").before(missing);
required("#intro").after(" ", borrowed);
const linkedMatch = () => new URLSearchParams(location.search).get("match");
/** @param {Match} match */
const placeOf = ({ board, title, start }) => JSON.stringify([board, title, start]);

client.subscribe((match) => {
  noteProgress(match);
  if (match.match !== shown?.match) {
    const place = ladder.names.indexOf(match.board ?? "") + 1;
    rung.textContent = place ? `${place} of ${ladder.names.length}` : "All boards";
    [back.disabled, forward.disabled] = [!neighbour(-1), !neighbour(1)];
    present.href = `${siteUrl(`present/${game}?match=${match.match}`)}`;
    edit.href = `${siteUrl(`build?match=${match.match}`)}`;
    remember(`match:${game}`, match.match);
    if (settled) for (const note of [missing, borrowed]) note.replaceChildren();
    // Back returns to another board or an unfinished match, but need not wade through every replay.
    const moved = settled && shown && (placeOf(match) !== placeOf(shown) || isUnderWay(shown));
    if (match.match !== linkedMatch()) {
      history[moved ? "pushState" : "replaceState"](null, "", `?match=${match.match}`);
    }
  }
  shown = match;
});

await openFirstMatch();
settled = true;

addEventListener("popstate", async () => {
  const match = linkedMatch();
  const error = match && match !== shown?.match && (await client.open("resume", { match }));
  if (error) notify(error);
});

/** The match in the address; else the board in it; else where the player left off; else the first. */
async function openFirstMatch() {
  const address = new URLSearchParams(location.search);
  const [linked, board] = [address.get("match"), address.get("board")];
  const coach = recall("coach", /** @type {const} */ ("after"));
  const seed = address.get("seed") ?? undefined;
  const left = () => (board ? unfinishedMatch(game, board) : recall(`match:${game}`, null));
  const match = linked ?? (seed ? null : await left());
  if (match) {
    const { view: found, error } = await requestUntilAnswered("resume", { match });
    if (error && linked) missing.textContent = `${error} Here is the first board instead.`;
    if (found && found.game !== game) {
      return location.replace(siteUrl(`play/${found.game}?match=${match}`));
    }
    if (found?.yours && (linked || !found.over)) return client.open("resume", { match });
    if (found && linked) {
      const watch = h("a", { href: `${siteUrl(`match/${match}`)}` }, "Watch their match");
      fill(borrowed, "This is your own match on a friend’s board. ", watch);
    }
    if (found && (await client.start({ like: match, coach }))) return;
  }
  if (board) {
    const error = await client.open("start", { game, board, coach, seed });
    if (!error) return;
    missing.textContent = `${error} Here is the first board instead.`;
  }
  await client.start({ game, coach, seed });
}
