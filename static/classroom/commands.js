// An instructor's commands. Each names the version of the room that was on screen, so the server
// refuses a stale one, and each is sent now or never: none waits for a lost connection to return.

import { notify } from "../core/site.js";
import { requestNow, socket } from "../core/socket.js";

/** A press this soon after the room has changed was meant for what it showed before. */
const SETTLE_MILLISECONDS = 350;

/** @typedef {ReturnType<typeof createCommands>} Commands */

/** A browser presses the focused button again for as long as Enter is down. @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** @param {string} room */
export function createCommands(room) {
  /** The version on screen, and the one that the latest command is known to have led to. */
  let [shown, expected] = [-1, 0];
  let [sending, settling] = [0, 0];
  /** @type {HTMLElement[]} */
  const controls = [];

  // Offline a press is let through, to be told why it does nothing.
  const isHeld = () => socket.connected && (sending > 0 || settling > 0 || shown < expected);

  function markControls() {
    for (const control of controls) control.setAttribute("aria-disabled", `${isHeld()}`);
  }
  socket.on("connect", markControls).on("disconnect", markControls);

  /**
   * Send a command that has been confirmed, as in a dialog.
   * @param {string} event
   * @param {object} [data]
   * @returns {Promise<string | undefined>} why it was not carried out
   */
  async function send(event, data = {}) {
    sending++;
    markControls();
    const reply = await requestNow(event, { room, version: shown, ...data });
    sending--;
    expected = Math.max(expected, reply.version ?? 0);
    markControls();
    return reply.error;
  }

  return {
    send,
    /**
     * Send the command of a single press, unless the last change has yet to be seen.
     * @param {string} event
     * @param {object} data
     * @returns {Promise<boolean>} whether it was carried out
     */
    async press(event, data) {
      if (isHeld()) return false;
      const error = await send(event, data);
      if (error) notify(error);
      return !error;
    },
    /** Mark these as unavailable whenever a press would be dropped. @param {HTMLElement[]} elements */
    govern(...elements) {
      controls.push(...elements);
      for (const element of elements) element.addEventListener("keydown", ignoreHeldEnter);
      markControls();
    },
    /** @param {number} version the one that is now on screen */
    see(version) {
      if (shown >= 0 && version !== shown) {
        clearTimeout(settling);
        settling = setTimeout(() => {
          settling = 0;
          markControls();
        }, SETTLE_MILLISECONDS);
      }
      if (version < shown) expected = version; // The server has been restored from a backup.
      shown = version;
      markControls();
    },
  };
}
