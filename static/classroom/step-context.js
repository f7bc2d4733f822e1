// How a step that is shown in a room reaches the server.

import { notify } from "../core/site.js";
import { ask } from "./feed.js";

/** Answers go one at a time, so that the last one given is the one that is kept. @type {Promise<unknown>} */
let sending = Promise.resolve();

/**
 * @param {string} room
 * @param {() => Promise<unknown>} refresh
 * @param {string} [screen] the projector's secret
 * @returns {import("../lessons/types.js").Context}
 */
export const roomContext = (room, refresh, screen) => ({
  name: room,
  refresh,
  // An answer names its question, so one that waited for the connection cannot land on another.
  async sendAnswer({ id, run }, round, value) {
    sending = sending.then(() => ask("room:answer", { room, step: id, run, round, value }));
    await sending;
    await refresh();
  },
  async openMatch(client, { id }, number) {
    const error = await client.open("room:play", { room, step: id, number, screen });
    if (error) notify(error);
    return !error;
  },
});
