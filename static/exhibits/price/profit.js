// Reading the reward game's profit at a prize.

import { mix } from "../../core/motion.js";

/** Profit against prize, straight between its points. @typedef {[number, number][]} Curve */

/** @param {number} grade @param {number} prize @returns {"fair" | "play" | "quit"} */
export const regionOf = (grade, prize) =>
  Math.abs(grade - prize) <= 1e-9 * prize ? "fair" : grade < prize ? "play" : "quit";

/** @param {Curve} curve @param {number} prize */
export function profitAt(curve, prize) {
  const next = curve.findIndex(([x]) => x > prize);
  const [[x0, y0], [x1, y1]] = next < 0 ? curve.slice(-2) : curve.slice(next - 1);
  return mix(y0, y1, (prize - x0) / (x1 - x0));
}
