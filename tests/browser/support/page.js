// The little of a browser that the pure modules touch as they load. Import it before them.

import { setImmediate } from "node:timers/promises";

export const reducedMotion = { matches: false };

Object.assign(globalThis, {
  matchMedia: (query) => (query.includes("reduced-motion") ? reducedMotion : new EventTarget()),
  document: { documentElement: {}, fonts: new EventTarget() },
  Element: class extends EventTarget {},
  requestAnimationFrame: (callback) => setTimeout(callback, 10),
});

// Kept from before any test replaces the timers.
const nextTurn = setImmediate;

/**
 * Stop time for a test. Frames are 10 ms apart.
 * @returns {(milliseconds?: number) => Promise<void>} lets so much time pass, and promises settle
 */
export function mockTime({ mock }) {
  let now = 0;
  mock.timers.enable();
  mock.method(performance, "now", () => now);
  return async (milliseconds = 0) => {
    await nextTurn();
    for (const end = now + milliseconds; now < end; ) {
      now += 10;
      mock.timers.tick(10);
      await nextTurn();
    }
  };
}

/** A promise with its `resolve` and `reject`, for a reply that the test sends when it likes. */
export function deferred() {
  const ends = {};
  const promise = new Promise((resolve, reject) => Object.assign(ends, { resolve, reject }));
  return { promise, ...ends };
}
