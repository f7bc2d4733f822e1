// An exhibit's jobs. In a lesson a whole class asks at the same moment, so a busy server is asked
// again, and so is one that could not be reached.

import { runJob } from "../../core/jobs.js";
import { latest, latestInTurn } from "../../core/latest.js";
import { notify } from "../../core/site.js";

/**
 * Runs a job on a request, in place of any earlier one. Null only withdraws the earlier one.
 * @callback Job
 * @param {object | null} request
 * @param {(update: any) => unknown} [onUpdate]
 * @returns {Promise<any>} the last update, or nothing if the job failed or was replaced
 */
/**
 * @typedef {object} JobOptions
 * @property {(error: string) => unknown} [onError] by default, the page shows a notice
 * @property {boolean} [letFinish] whether a run that is under way is left to finish, so that
 *   answers keep coming while a slider moves
 * @property {number} [spacing] the least time between two requests, in milliseconds
 */

const RETRY_MILLISECONDS = 1000;

/** @param {string} name @param {AbortSignal} closed @param {JobOptions} [options] @returns {Job} */
export function createJob(name, closed, { onError = notify, letFinish, spacing } = {}) {
  const [newest, inTurn] = [latest(closed), latestInTurn(spacing)];
  let current = newest();
  return async (request, onUpdate) => {
    if (!request || !letFinish) current = newest();
    if (!request) return undefined;
    const signal = current;
    return inTurn(async () => {
      /** @type {unknown} */
      let last;
      /** @param {unknown} update */
      const pass = (update) => {
        last = update;
        onUpdate?.(update);
      };
      for (;;) {
        const ending = await runJob(name, request, pass, signal);
        if (signal.aborted) return undefined;
        if (ending.ok) return last;
        if (last || !["busy", "offline"].includes(ending.code)) return void onError(ending.error);
        await pause(RETRY_MILLISECONDS * (0.5 + Math.random()), signal);
      }
    });
  };
}

/** @param {number} milliseconds @param {AbortSignal} signal cuts it short */
const pause = (milliseconds, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", resolve);
  });
