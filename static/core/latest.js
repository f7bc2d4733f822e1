// Only the latest request matters. There are two ways to drop the others.
//
// Cut them short:      const newest = latest();
//                      const signal = newest();   // aborts the signal that it gave before
//                      const reply = await ask(request, signal);
//                      if (!signal.aborted) show(reply);
//
// Or let the one under way finish, so that answers keep coming while a slider moves:
//                      const inTurn = latestInTurn();
//                      inTurn(async () => show(await ask(request)));

/**
 * A source of signals, each of which aborts the one before it.
 * @param {AbortSignal} [signal] aborts them all
 * @returns {() => AbortSignal}
 */
export function latest(signal) {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    return signal ? eitherSignal(signal, current.signal) : current.signal;
  };
}

/**
 * Runs one task at a time. Of those that wait for their turn, only the latest gets it.
 * @param {number} [milliseconds] the least time from the start of one task to the start of the next
 * @returns {<T>(task: () => Promise<T>) => Promise<T | undefined>} nothing, for a dropped task
 */
export function latestInTurn(milliseconds = 0) {
  const newest = latest();
  /** @type {Promise<unknown>} */
  let free = Promise.resolve();
  return async (task) => {
    const signal = newest();
    await free;
    if (signal.aborted) return undefined;
    const running = task();
    const gap = milliseconds && new Promise((done) => setTimeout(done, milliseconds));
    free = Promise.allSettled([running, gap]);
    return running;
  };
}

/** A signal that aborts when either of two does. @param {AbortSignal} first @param {AbortSignal} second */
function eitherSignal(first, second) {
  const both = new AbortController();
  for (const signal of [first, second]) {
    if (signal.aborted) both.abort();
    signal.addEventListener("abort", () => both.abort(), { signal: both.signal });
  }
  return both.signal;
}
