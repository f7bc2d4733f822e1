// A board of boxes, the sums that a position gives, and both in words.

import { dollars, either, fraction, percent } from "../../core/format.js";

/** @typedef {{name: string, amount: number, chance: number}} Prize */
/** @typedef {{name: string, cost: number, prizes: Prize[]}} Box */
/** @typedef {{boxes: Record<string, Box>}} Scene */
/** `opened` names the prize that was in each open box. @typedef {{opened: Record<string, string>, stopped?: boolean}} Position */

export const STOP = "stop";

/** @param {Scene} scene @param {Position} position @param {string} letter */
export const prizeIn = ({ boxes }, { opened }, letter) =>
  boxes[letter].prizes.find(({ name }) => name === opened[letter]);

/** The best prize so far, and what all the open boxes cost. @param {Scene} scene @param {Position} position */
export function standing(scene, position) {
  const open = Object.keys(position.opened);
  const held = Math.max(0, ...open.map((letter) => prizeIn(scene, position, letter)?.amount ?? 0));
  return { held, paid: open.reduce((sum, letter) => sum + scene.boxes[letter].cost, 0) };
}

/** `sure`, `1 in 4` or `37%`. @param {number} chance */
export const howOften = (chance) =>
  chance === 1 ? "sure" : (fraction(chance, 20)?.replace("/", " in ") ?? percent(chance));

/**
 * All that the picture shows, for those who cannot see it.
 * @param {Scene} scene
 * @param {Position} position
 * @param {Record<string, number>} [prices] the reservation prices, if they are shown
 */
export function described(scene, position, prices) {
  const boxes = Object.entries(scene.boxes).map(([letter, { name, cost, prizes }]) => {
    const box = name ? `Box ${letter}, ${name},` : `Box ${letter}`;
    const found = prizeIn(scene, position, letter);
    if (found) return `${box} is open, and held ${dollars(found.amount)}.`;
    const holds = prizes.map(({ amount, chance }) => `${dollars(amount)} (${howOften(chance)})`);
    const price = prices ? ` Its reservation price is ${dollars(prices[letter])}.` : "";
    return `${box} costs ${dollars(cost)} to open, and holds ${either(holds)}.${price}`;
  });
  const { held, paid } = standing(scene, position);
  return `${boxes.join(" ")} Best prize ${dollars(held)}, paid ${dollars(paid)}.`;
}
