// Where a board can go: a permanent link with all its uses, and files.

import { fill, h, required } from "../core/dom.js";
import { runJob } from "../core/jobs.js";
import { download, linkField } from "../core/share.js";
import { notify, siteUrl } from "../core/site.js";
import { requestUntilAnswered } from "../core/socket.js";

/** @import { Board } from "./draft.js" */

/** Save a board, and show its link. @param {Board} board @returns {Promise<string | void>} its id */
export async function share(board) {
  const reply = await requestUntilAnswered("save_board", { board });
  if (!reply.ok) return notify(`This cannot be saved yet. ${reply.error}`);
  const { game, id } = reply;
  const frame = h("iframe", {
    src: siteUrl(`embed/${game}?board=${id}`).href,
    title: board.title,
    width: "100%",
    height: 620,
  });
  const uses = {
    Play: `play/${game}?board=${id}`,
    Simulate: `b/${id}/simulate`,
    Present: `present/${game}?board=${id}`,
    "Use in a lesson": `teach?game=${game}&board=${id}`,
  };
  fill(
    required("#saved-body"),
    linkField("Permanent link", siteUrl(`b/${id}`)),
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) &&
      h(
        "p",
        { class: "muted" },
        "This address works only on this computer. For others, use the one that phones can open.",
      ),
    h(
      "div",
      { class: "row" },
      Object.entries(uses).map(([label, path], i) =>
        h("a", { href: siteUrl(path).href, class: i ? "button" : "button primary" }, label),
      ),
    ),
    linkField("To embed it in a course page", frame.outerHTML),
  );
  if (!dialog("#saved").open) dialog("#saved").showModal();
  return id;
}

/** @param {string} selector */
export const dialog = (selector) => /** @type {HTMLDialogElement} */ (required(selector));

/** @param {Board} board @param {string} format */
export async function exportBoard(board, format) {
  const ending = await runJob("write_board", { board, format }, ({ text }) =>
    download(new Blob([text]), board, format),
  );
  if (!ending.ok) notify(ending.error);
}
