// Long work on the server, which streams its updates back. docs/reference/jobs.md has the events.

import { listen, request } from "./socket.js";

/** @import { Choice } from "./file-report.js" */
/** @typedef {{ok: true} | {ok: false, code: string, error: string, choices?: Choice[]}} Ending */

/** @type {Ending} */
const CANCELLED = { ok: false, code: "cancelled", error: "Stopped." };
/** @type {Ending} */
const OFFLINE = { ok: false, code: "offline", error: "The connection dropped, which stopped it." };

let jobs = 0;

/**
 * Run a job until it finishes, fails or is aborted. It never rejects.
 * @param {string} name
 * @param {object} data the job's request
 * @param {(update: any) => unknown} onUpdate
 * @param {AbortSignal} [signal]
 * @returns {Promise<Ending>}
 */
export function runJob(name, data, onUpdate, signal) {
  if (signal?.aborted) return Promise.resolve(CANCELLED);
  const id = jobs++;
  return new Promise((resolve) => {
    const teardowns = [
      listen("job", (push) => {
        if (push.id !== id) return;
        const { code, error, choices } = push;
        if (!push.done) onUpdate(push.update);
        else end(error ? { ok: false, code, error, choices } : { ok: true });
      }),
      listen("disconnect", () => end(OFFLINE)),
      () => signal?.removeEventListener("abort", cancel),
    ];
    /** @param {Ending} ending */
    function end(ending) {
      for (const teardown of teardowns) teardown();
      resolve(ending);
    }
    function cancel() {
      request("cancel", { id });
      end(CANCELLED);
    }
    signal?.addEventListener("abort", cancel);
    request("job", { id, name, request: data }).then((reply) => reply.ok || end(reply));
  });
}
