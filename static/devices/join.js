// The page that a private link opens. It changes nothing until its button is pressed.

import { required } from "../core/dom.js";
import { notify } from "../core/site.js";
import { NOT_SENT, requestNow, requestUntilAnswered, socket } from "../core/socket.js";
import { syncRounds } from "../games/golf/rounds.js";
import { leaveForCourse, onPress } from "./press.js";

// A link that was pasted at the end of a sentence may have picked up its full stop.
const key = () => location.hash.match(/[\w-]+/)?.[0] ?? "";

/** @param {"offer" | "linked" | "broken"} name */
function show(name) {
  for (const part of required(".joining").children)
    part.toggleAttribute("hidden", part.id !== name);
}

async function check() {
  const reply = await requestUntilAnswered("devices:check", { key: key() });
  if (reply.ok) show(reply.linked ? "linked" : "offer");
  else show("broken");
}

async function join() {
  if (!socket.connected) return notify(NOT_SENT);
  await syncRounds(); // So that this device's card is there to be joined with the other.
  const reply = await requestNow("devices:join", { key: key() });
  if (reply.code === "missing") return show("broken");
  if (!reply.ok) return notify(reply.error);
  await syncRounds();
  leaveForCourse();
}

onPress("#join", join);
addEventListener("hashchange", check);
check();
