// The deadline: in words, and counted down by the server's clock.

import { required } from "../../core/dom.js";
import { counted } from "../../core/format.js";
import { trial } from "./address.js";

/** @import { Overview } from "./types.js" */

const COUNTED_SECONDS = 3600;
/** So that a whole class does not ask for news in the same instant. */
const LAG_SECONDS = 0.5 + 2 * Math.random();

/** In the instructor's zone, and in the reader's too if that differs. @param {number} seconds @param {string} zone */
export function when(seconds, zone) {
  const date = new Date(1000 * seconds);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const [theirs, own] = [zone, undefined].map((timeZone) => {
    const day = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
    const time = /** @type {const} */ ({ hour: "2-digit", minute: "2-digit" });
    return date.toLocaleString("en-GB", { ...day, year, ...time, timeZone });
  });
  return theirs === own ? own : `${own} where you are (${theirs} in ${zone.replaceAll("_", " ")})`;
}

/** @param {() => unknown} onDue told when the assignment should have moved on to its next phase */
export function createCountdown(onDue) {
  const element = required("#time-left");
  let timer = 0;

  /** @param {Overview} overview as it has just arrived */
  return ({ phase, now, deadline, solutions }) => {
    const arrived = performance.now();
    function tick() {
      const left =
        (phase === "open" ? deadline : solutions) - now - (performance.now() - arrived) / 1000;
      element.hidden = phase !== "open" || left > COUNTED_SECONDS;
      const [amount, unit] = left >= 60 ? [left / 60, "minute"] : [left, "second"];
      const words = left > 0 ? `${counted(Math.floor(amount), unit)} left` : "Time is up";
      if (element.textContent !== words) element.textContent = words;
      if (left < -LAG_SECONDS) onDue();
      else timer = setTimeout(tick, 500);
    }
    clearTimeout(timer);
    element.hidden = true;
    if (phase !== "solutions" && !trial) tick();
  };
}
