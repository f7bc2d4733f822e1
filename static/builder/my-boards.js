// "My boards": every board that was drawn, imported or saved in this browser.

import { h } from "../core/dom.js";
import { showDrafts } from "../core/draft-list.js";
import { siteUrl } from "../core/site.js";
import { titleOf } from "./draft.js";
import { EDITABLE } from "./editable.js";

/** @param {import("../core/drafts.js").Drafts<any>} drafts */
export const showMyBoards = (drafts) =>
  showDrafts("My boards", drafts, describe, "Deleting one does not break its link.");

/** @type {import("../core/draft-list.js").Describe<any>} */
const describe = ({ value, links = [] }) => ({
  title: titleOf(value),
  about: sizeOf(value),
  closed: !EDITABLE.includes(value.game),
  more: links.map((link, i) =>
    h("a", { href: siteUrl(`b/${link}`).href }, links.length > 1 ? `Link ${i + 1}` : "Its link"),
  ),
});

/** @param {{game: string, vertices?: unknown[]}} board */
function sizeOf({ game, vertices }) {
  if (!vertices) return game[0].toUpperCase() + game.slice(1);
  return `${vertices.length} ${vertices.length === 1 ? "vertex" : "vertices"}`;
}
