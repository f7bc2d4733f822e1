// The list of boards, with the ones that this player has finished or played perfectly.

import { followInPage, required } from "../core/dom.js";
import { earn, PARTS } from "../core/earned.js";
import { requestUntilAnswered } from "../core/socket.js";
import { unfinishedMatch } from "./unfinished.js";

/** @import { MatchClient } from "../matches/match-client.js" */

/**
 * @param {HTMLElement} host holds a link for each board
 * @param {MatchClient} client
 * @param {string} game
 */
export function mountLadder(host, client, game) {
  const links = [...host.querySelectorAll("a")];
  const names = links.map((link) => link.dataset.board ?? "");

  /** @param {string} board */
  async function play(board) {
    const { side, opponent } = client.match ?? {};
    const match = await unfinishedMatch(game, board);
    const resumed = match && !(await client.open("resume", { match }));
    if (resumed || (await client.start({ game, board, side, opponent }))) scrollTo({ top: 0 });
  }

  async function showProgress() {
    const reply = await requestUntilAnswered("ladder", { game });
    if (!reply.ok) return;
    // Progress may have come from another device.
    earn(...PARTS.slice(0, Object.keys(reply.ladder).length));
    links.forEach((link, i) => {
      const progress = reply.ladder[names[i]];
      link.dataset.progress = progress ?? "";
      const words = progress === "perfect" ? "★ perfect" : progress && "played";
      required("small", link).textContent = words ?? "";
    });
  }

  links.forEach((link, i) => {
    followInPage(link, () => play(names[i]));
  });
  client.subscribe((match, fresh) => {
    links.forEach((link, i) => {
      link.setAttribute("aria-current", `${names[i] === match.board}`);
    });
    if (fresh && match.over) showProgress();
  });
  showProgress();

  return { names, play };
}
