// Chips, balls and arms go by letter, in the order that a position lists them.

import { h } from "../core/dom.js";

/** @import { Position } from "./chips/renderer.js" */

export const LETTERS = "ABCDEFGH";

/** @param {Position} position */
export const lettersOf = ({ chips }) => chips.map((_, index) => LETTERS[index]);

/** @param {Position} position @param {string} letter @param {string} place @returns {Position} */
export const withChipOn = ({ chips }, letter, place) => ({
  chips: chips.map((name, index) => (LETTERS[index] === letter ? place : name)),
});

/** A letter in the colour of its chip. @param {string} letter */
export const letterBadge = (letter) => h("span", { class: "badge", "data-letter": letter }, letter);
