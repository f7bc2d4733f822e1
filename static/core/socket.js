// The page's one connection to the server. It reconnects by itself and says when it cannot.

import { io } from "../vendor/socket.io/socket.io.esm.min.js";
import { required } from "./dom.js";
import { recall, remember } from "./local-storage.js";
import { siteUrl } from "./site.js";

/**
 * @template T
 * @typedef {({ok: true} & T) | ({ok: false, code: string, error: string} & Partial<T>)} Reply
 */

const RETRY_MILLISECONDS = 1000;
const ECHO_MILLISECONDS = 3000;
export const NOT_SENT =
  "The server cannot be reached, so that did nothing. Try again when it is back.";
const TROUBLES = {
  offline: "Offline. Nothing is lost: reconnecting…",
  waiting: "The server cannot save just now. Nothing is lost: trying again…",
  delayed: "News from other screens is delayed. Your own moves are still saved.",
};
/** @type {Set<string>} */
const troubles = new Set();

/** Only a browser that withholds cookies, as in a frame, is given a token. @type {string | null} */
let token = recall("token", null);

export const socket = io({
  path: siteUrl("socket.io").pathname,
  // Lets a proxy keep this page on one server process; see docs/guides/hosting.md.
  query: { tab: Math.random().toString(36).slice(2) },
  auth: (send) => send(token ? { token } : {}),
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
});

/**
 * Send an event once. While offline it waits for the connection.
 * @param {string} event
 * @param {object} data
 * @returns {Promise<Reply<any>>}
 */
export async function request(event, data) {
  try {
    return await socket.emitWithAck(event, data);
  } catch {
    return { ok: false, code: "offline", error: "The connection dropped. Please try again." };
  }
}

/**
 * Send an event now or never, for a command that would be a surprise later.
 * @param {string} event
 * @param {object} data
 * @returns {Promise<Reply<any>>}
 */
export async function requestNow(event, data) {
  if (!(socket.connected && (await serverAnswers()))) {
    return { ok: false, code: "offline", error: NOT_SENT };
  }
  return request(event, data);
}

/** A connection can be dead for many seconds before it is known to be, and holds what is sent. */
function serverAnswers() {
  const echo = socket.timeout(ECHO_MILLISECONDS).emitWithAck("echo", {});
  return echo.then(Boolean, () => false);
}

/**
 * Send an event that is safe to repeat, until the server answers it.
 * @param {string} event
 * @param {object} data
 * @returns {Promise<Reply<any>>}
 */
export async function requestUntilAnswered(event, data) {
  for (;;) {
    const reply = await request(event, data);
    if (reply.code === "offline") continue;
    if (reply.code !== "unavailable" && reply.code !== "slow") {
      showTrouble("waiting", false);
      return reply;
    }
    showTrouble("waiting", true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

/**
 * @param {string} event
 * @param {(data: any) => unknown} listener
 * @returns {() => void} its teardown
 */
export function listen(event, listener) {
  socket.on(event, listener);
  return () => socket.off(event, listener);
}

/** @param {string | null} value */
function keepToken(value) {
  token = value;
  remember("token", value);
}

/** Show the gravest of the current troubles. @param {keyof typeof TROUBLES} trouble @param {boolean} present */
function showTrouble(trouble, present) {
  if (present) troubles.add(trouble);
  else troubles.delete(trouble);
  const gravest = Object.entries(TROUBLES).find(([name]) => troubles.has(name));
  required("#offline").textContent = gravest?.[1] ?? "";
}

socket.on("player", (player) => keepToken(player.token));
socket.on("connect", () => showTrouble("offline", false));
socket.on("disconnect", () => {
  showTrouble("delayed", false); // The next server says for itself whether it is cut off.
  showTrouble("offline", true);
});
socket.on("connect_error", (/** @type {Error & {data?: string}} */ error) => {
  showTrouble("offline", true);
  if (socket.active) return;
  // Unless the server is full, it refused the token, which came from another playground.
  if (error.data !== "busy") keepToken(null);
  setTimeout(() => socket.connect(), RETRY_MILLISECONDS);
});
socket.on("relay", ({ up }) => {
  showTrouble("delayed", !up);
  // Pushes were missed, just as in a dropped connection, so catch up in the same way.
  if (up) for (const catchUp of socket.listeners("connect")) catchUp();
});
// The browser knows of a lost network long before a ping times out.
addEventListener("offline", () => socket.io.engine.close());
