// Keeping up with a room. The server says only that it has changed; this then asks for the view.

import { notify } from "../core/site.js";
import { listen, requestUntilAnswered } from "../core/socket.js";

/** @import { Step } from "../lessons/types.js" */
/** @import { RoomView } from "./types.js" */

const RETRY_MILLISECONDS = 3000;
export const DELETED = { code: "deleted", error: "The instructor has deleted this room." };

/**
 * @param {string} event the one that answers with this viewer's view
 * @param {{room: string} & Record<string, unknown>} request
 * @param {(view: RoomView) => unknown} onView
 * @param {(refusal: {code: string, error: string}) => unknown} onShutOut the room is gone, or not open to this viewer
 * @returns {() => Promise<void>} asks again, and settles once a view from after the call is shown
 */
export function followRoom(event, request, onView, onShutOut) {
  /** @type {Step["board"]} */
  let board;
  let shutOut = false;
  let running = Promise.resolve();
  /** @type {Promise<void> | null} */
  let waiting = null;

  async function fetchView() {
    waiting = null;
    if (shutOut) return;
    const reply = await requestUntilAnswered(event, { ...request, known: board?.hash });
    if (shutOut) return;
    if (reply.ok) {
      /** @type {Step} */
      const step = reply.view.step;
      if (step.board)
        board = Object.assign(step.board, { scene: step.board.scene ?? board?.scene });
      await onView(reply.view);
    } else if (reply.code === "fault") {
      setTimeout(refresh, RETRY_MILLISECONDS);
    } else shut(reply);
  }

  /** @param {{code: string, error: string}} refusal */
  function shut(refusal) {
    shutOut = true;
    onShutOut(refusal);
  }

  /** However many ask while one request is under way, one more serves them all. */
  function refresh() {
    waiting ??= running.then(fetchView, fetchView);
    running = waiting;
    return waiting;
  }

  listen(
    "room",
    ({ room, deleted }) => room === request.room && (deleted ? shut(DELETED) : refresh()),
  );
  listen("connect", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
  return refresh;
}

/**
 * Send an event that is safe to repeat, and say why if it is refused.
 * @param {string} event
 * @param {object} data
 * @returns {Promise<any>} the reply, or null
 */
export async function ask(event, data) {
  const reply = await requestUntilAnswered(event, data);
  if (!reply.ok) notify(reply.error);
  return reply.ok ? reply : null;
}
