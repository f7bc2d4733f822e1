// The marks that all boards share: chips, stars, rings and labels.

import { chipColour, colour } from "./theme.js";

/** @import { Point } from "./surface.js" */
/** @typedef {CanvasRenderingContext2D} Context */

export const TURN = 2 * Math.PI;

/** How to draw each surface on another canvas. @type {WeakMap<Element, (target: HTMLCanvasElement, ratio: number) => unknown>} */
export const drawings = new WeakMap();

let leastType = 0;
/** On a projector, no canvas writes smaller than this. @param {number} pixels */
export function setLeastType(pixels) {
  leastType = pixels;
}
/** The size at which type of this size is written. @param {number} pixels */
const legible = (pixels) => Math.max(pixels, leastType);

/** @param {number} pixels */
export const font = (pixels, weight = 600) => `${weight} ${legible(pixels)}px ${colour("sans")}`;

/** Begin a path that is one circle. @param {Context} context @param {Point} at @param {number} radius */
export function circle(context, { x, y }, radius) {
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, TURN);
}

/**
 * @param {Context} context
 * @param {Point} at
 * @param {number} radius
 * @param {{fill?: string, stroke?: string, width?: number, dash?: number[]}} style
 */
export function disc(context, at, radius, { fill, stroke, width = 2, dash = [] }) {
  circle(context, at, radius);
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
  }
}

/**
 * Text centred on a point.
 * @param {Context} context
 * @param {string} words
 * @param {Point} at
 * @param {{size: number, ink: string, weight?: number}} style
 */
export function text(context, words, { x, y }, { size, ink, weight }) {
  context.font = font(size, weight);
  context.fillStyle = ink;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  context.fillText(words, x, y + legible(size) * 0.36);
}

/**
 * A poker chip. `lift`, from 0 to 1, raises it off the table.
 * @param {Context} context
 * @param {string} letter
 * @param {Point} at
 * @param {number} radius
 */
export function chip(context, letter, at, radius, lift = 0) {
  const r = radius * (1 + 0.14 * lift);
  disc(context, { x: at.x, y: at.y + r * (0.1 + 0.18 * lift) }, r, { fill: "rgb(0 0 0 / 22%)" });
  disc(context, at, r, { fill: chipColour(letter) });
  const notch = (TURN * r * 0.86) / 16;
  disc(context, at, r * 0.86, {
    stroke: "#fff",
    width: r * 0.18,
    dash: [notch * 0.8, notch * 1.2],
  });
  disc(context, at, r * 0.65, { fill: "rgb(0 0 0 / 12%)" });
  text(context, letter, at, { size: r * 0.92, ink: "#fff", weight: 700 });
}

/** @param {Context} context @param {Point} at @param {number} radius @param {string} fill */
export function star(context, { x, y }, radius, fill) {
  context.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const reach = corner % 2 ? radius * 0.45 : radius;
    const angle = (corner * TURN) / 10;
    context.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  context.fillStyle = fill;
  context.fill();
}

/** The room that `pill` will take. @param {Context} context @param {string} words @param {number} size */
export function pillSize(context, words, size) {
  context.font = font(size);
  return { width: context.measureText(words).width + size * 1.1, height: legible(size) * 1.7 };
}

/**
 * A label on a rounded background, centred on a point.
 * @param {Context} context
 * @param {string} words
 * @param {Point} at
 * @param {{size: number, fill: string, ink: string}} style
 */
export function pill(context, words, at, { size, fill, ink }) {
  const { width, height } = pillSize(context, words, size);
  context.beginPath();
  context.roundRect(at.x - width / 2, at.y - height / 2, width, height, height / 2);
  context.fillStyle = fill;
  context.fill();
  text(context, words, at, { size, ink });
}

/** The colours of a tag that marks the player's move or the best one. @param {"yours" | "best"} tone */
export const tagStyle = (tone) => ({
  fill: colour(tone === "best" ? "best" : "ink"),
  ink: colour("surface"),
});

/** A colour from good (0) to bad (1), light enough for dark text. @param {number} t */
export const heat = (t) => `oklch(${0.9 - 0.17 * t} ${0.11 + 0.04 * t} ${165 - 145 * t})`;

/** How strongly the parts of a board show while others are lit. */
export const DIMMED = 0.3;

/**
 * Dim what is painted so far, across the canvas and from `y` down.
 * @param {Context} context
 * @param {{y?: number, width: number, height: number}} band
 */
export function fade(context, { y = 0, width, height }) {
  context.save();
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = `rgb(0 0 0 / ${1 - DIMMED})`;
  context.fillRect(0, y, width, height);
  context.restore();
}
