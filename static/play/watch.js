// The read-only page of a match: live while it is played, then its review.

import { h, required } from "../core/dom.js";
import { notify, siteUrl } from "../core/site.js";
import { loadGame } from "../games/load.js";
import { mountHeading } from "./heading.js";
import { mountMatch } from "./match-view.js";
import { Table } from "./table.js";

const { game = "", match } = required("#play").dataset;
const table = new Table(await loadGame(game), { readOnly: true });

mountMatch(required("#match"), table, {
  help: false,
  afterwards({ board }) {
    const href = `${siteUrl(`play/${game}?${new URLSearchParams(board ? { board } : {})}`)}`;
    return [h("a", { class: "button primary", href }, "Try it yourself")];
  },
});
mountHeading(table);

const error = await table.open("resume", { match });
if (error) notify(error);
