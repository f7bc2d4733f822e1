// Time for animations. Under "reduce motion" each one is over as soon as it starts.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Start a clock that runs from 0 to 1.
 * @param {number} milliseconds
 * @returns {() => number}
 */
export function tween(milliseconds, delay = 0) {
  if (reduced.matches || milliseconds <= 0) return () => 1;
  const start = performance.now() + delay;
  return () => clamp((performance.now() - start) / milliseconds, 0, 1);
}

/** How long an animation really lasts. @param {number} milliseconds */
export const lasting = (milliseconds) => (reduced.matches ? 0 : milliseconds);

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @param {number} from @param {number} to @param {number} t */
export const mix = (from, to, t) => from + (to - from) * t;

/** Fast from the first frame, then settling. @param {number} t */
export const easeOut = (t) => 1 - (1 - t) ** 3;

/** @param {number} t */
export const easeInOut = (t) => t * t * (3 - 2 * t);

/** @param {import("./surface.js").Point} a @param {import("./surface.js").Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
