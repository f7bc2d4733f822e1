// The connection check: tries each way of reaching the server by itself.

import { required } from "../core/dom.js";
import { siteUrl } from "../core/site.js";
import { io } from "../vendor/socket.io/socket.io.esm.min.js";

const PATIENCE_MILLISECONDS = 8000;

/** @param {"websocket" | "polling"} transport */
async function check(transport) {
  const path = siteUrl("socket.io").pathname;
  const options = { path, transports: [transport], forceNew: true, reconnection: false };
  const socket = io({ ...options, timeout: PATIENCE_MILLISECONDS });
  const said = required(`#${transport}`);
  try {
    await new Promise((resolve, reject) => {
      socket.on("connect", () => resolve(null)).on("connect_error", reject);
      socket.io.engine.on("close", reject);
    });
    const sent = performance.now();
    await socket.timeout(PATIENCE_MILLISECONDS).emitWithAck("echo", {});
    said.textContent = `Gets through, in ${Math.ceil(performance.now() - sent)} ms`;
    said.className = "good";
    return true;
  } catch {
    said.textContent = "Blocked";
    said.className = "bad";
    return false;
  } finally {
    socket.close();
  }
}

/** A page connects by polling first, and then moves to a websocket. @param {boolean[]} works */
function verdict([websocket, polling]) {
  if (polling && websocket) return "All is well. Rooms will work on this network.";
  if (polling)
    return "Rooms will work by polling, which is a little slower. There is nothing to set.";
  return "Rooms will not work on this network. Turn off any VPN, or try another network.";
}

const works = await Promise.all([check("websocket"), check("polling")]);
required("#verdict").textContent = verdict(works);
