// The clock of all that plays by itself. It plays one thing at a time: starting ends the last.
//
//   const clock = createClock({ signal, onChange: (running) => relabel(running) });
//   clock.animate(2000, (progress) => draw(progress));   // smoothly, on every frame
//   clock.repeat(() => makeMove(), 900);                 // step by step, until a step gives false
//   clock.stop();                                        // pause; also its teardown

import { latest } from "./latest.js";
import { tween } from "./motion.js";

/**
 * @param {object} [options]
 * @param {AbortSignal} [options.signal] stops it for good
 * @param {(running: boolean) => unknown} [options.onChange] told when it starts and stops
 */
export function createClock({ signal, onChange } = {}) {
  const newest = latest(signal);
  let running = false;

  /** End whatever is playing. @param {boolean} run @returns {AbortSignal} ends what follows */
  function restart(run) {
    const [ended, before] = [newest(), running];
    running = run && !ended.aborted;
    if (running !== before) onChange?.(running);
    return ended;
  }
  const stop = () => void restart(false);
  signal?.addEventListener("abort", stop);

  return {
    get running() {
      return running;
    },
    stop,

    /**
     * Show a progress from 0 to 1, at once and then on every frame. Under "reduce motion" only 1
     * is shown. The clock has stopped by the time 1 is shown, so `show` may start it again.
     * @param {number} milliseconds
     * @param {(progress: number) => unknown} show
     */
    animate(milliseconds, show) {
      const [ended, progress] = [restart(true), tween(milliseconds)];
      (function frame() {
        if (ended.aborted) return;
        const now = progress();
        if (now === 1) stop();
        // Shown first, so that the redraws it asks for come before the next frame can put them off.
        show(now);
        if (!ended.aborted) requestAnimationFrame(frame);
      })();
    },

    /**
     * Take a step at once, and another a pause after each has finished, until one gives false.
     * The pauses are time to read, so "reduce motion" leaves them as they are.
     * @param {() => unknown} step may be asynchronous
     * @param {number | (() => number)} pause in milliseconds; a function, if the speed can change
     * @returns {Promise<void>} once the first step has been taken
     */
    repeat(step, pause) {
      const ended = restart(true);
      return (async function next() {
        if (ended.aborted) return;
        const more = await step();
        if (ended.aborted) return;
        if (more === false) stop();
        else setTimeout(next, typeof pause === "function" ? pause() : pause);
      })();
    },
  };
}
