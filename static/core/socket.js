// The page's one connection to the server. It reconnects by itself and says when it cannot.

import { io } from "../vendor/socket.io/socket.io.esm.min.js";
import { required } from "./dom.js";
import { recall, remember } from "./memory.js";
import { siteUrl } from "./site.js";

/**
 * @template T
 * @typedef {({ok: true} & T) | ({ok: false, code: string, error: string} & Partial<T>)} Reply
 */

/** Only a browser that withholds cookies, as in a frame, is given a token. @type {string | null} */
let token = recall("token", null);

export const socket = io({
  path: siteUrl("socket.io").pathname,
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
 * Send an event that is safe to repeat, until the server answers it.
 * @param {string} event
 * @param {object} data
 * @returns {Promise<Reply<any>>}
 */
export async function insist(event, data) {
  for (;;) {
    const reply = await request(event, data);
    if (reply.code !== "offline") return reply;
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

/** @param {boolean} offline */
function showOffline(offline) {
  required("#offline").textContent = offline ? "Offline. Nothing is lost: reconnecting…" : "";
}

socket.on("player", (player) => keepToken(player.token));
socket.on("connect", () => showOffline(false));
socket.on("disconnect", () => showOffline(true));
socket.on("connect_error", () => {
  showOffline(true);
  if (socket.active || !token) return;
  keepToken(null); // The server refused it, so it came from another playground at this address.
  socket.connect();
});
// The browser knows of a lost network long before a ping times out.
addEventListener("offline", () => socket.io.engine.close());
