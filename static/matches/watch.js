// The read-only page of a match: live while it is played, then its review.

import { button, required } from "../core/dom.js";
import { recall } from "../core/local-storage.js";
import { notify, siteUrl } from "../core/site.js";
import { requestUntilAnswered } from "../core/socket.js";
import { loadGame } from "../games/load.js";
import { mountHeading } from "./heading.js";
import { MatchClient } from "./match-client.js";
import { mountMatch } from "./match-view.js";

const { game = "", match } = required("#play").dataset;
const client = new MatchClient(await loadGame(game), { readOnly: true });

mountMatch(required("#match"), client, {
  help: false,
  afterwards: () => [button("Try it yourself", tryIt, { class: "primary" })],
});
mountHeading(client);

const error = await client.open("resume", { match });
if (error) notify(error);

/** The board may have no name to link to, so start a match like this one and go there. */
async function tryIt() {
  const reply = await requestUntilAnswered("start", {
    like: match,
    coach: recall("coach", "after"),
  });
  if (reply.ok) location.assign(siteUrl(`play/${game}?match=${reply.view.match}`));
  else notify(reply.error);
}
