// Part of a page, painted on a canvas where the browser has laid it out: boxes, words, the marks
// of keys, charts and boards. Coordinates are the window's.

import { drawings } from "../paint.js";
import { paintSvg } from "./svg.js";

/** @import { Context } from "../paint.js" */

/** Controls are left out, except for the buttons that are cells of a figure. */
const LEFT_OUT = "button:not(.cell), input, select, .visually-hidden";
const SIDES = /** @type {const} */ (["Top", "Right", "Bottom", "Left"]);

const pixels = Number.parseFloat;

/** What an element holds, without its own ground and border. @param {Context} context @param {Element} element */
export function paintContents(context, element) {
  const style = getComputedStyle(element);
  context.save();
  if (style.overflow !== "visible") context.clip(outline(element.getBoundingClientRect(), style));
  for (const child of element.childNodes) {
    if (child instanceof Text) paintWords(context, child, style);
    else if (child instanceof Element) paintElement(context, child);
  }
  context.restore();
}

/** @param {Context} context @param {Element} element */
function paintElement(context, element) {
  const style = getComputedStyle(element);
  if (element.matches(LEFT_OUT) || style.display === "none" || style.visibility === "hidden")
    return;
  if (element instanceof SVGElement) return paintSvg(context, element);
  const box = element.getBoundingClientRect();
  context.save();
  context.globalAlpha *= Number(style.opacity);
  paintBox(context, box, style);
  paintMark(context, element);
  if (element instanceof HTMLCanvasElement) paintSurface(context, element, box);
  else paintContents(context, element);
  context.restore();
}

/** @param {DOMRect} box @param {CSSStyleDeclaration} style */
function outline({ x, y, width, height }, { borderTopLeftRadius: corner }) {
  const path = new Path2D();
  const radius = pixels(corner) * (corner.endsWith("%") ? width / 100 : 1);
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** A ground and its borders. @param {Context} context @param {DOMRect} box @param {CSSStyleDeclaration} style */
function paintBox(context, box, style) {
  const path = outline(box, style);
  context.save();
  context.fillStyle = style.backgroundColor;
  context.fill(path);
  context.clip(path);
  const { left, top, right, bottom } = box;
  const corners = [`${left} ${top}`, `${right} ${top}`, `${right} ${bottom}`, `${left} ${bottom}`];
  // A border that is alike all round follows the corners.
  const alike = SIDES.every((side) => style[`border${side}`] === style.borderTop);
  for (const [i, side] of SIDES.slice(0, alike ? 1 : 4).entries()) {
    const width = pixels(style[`border${side}Width`]);
    if (!width) continue;
    context.strokeStyle = style[`border${side}Color`];
    // The outer half of the stroke is clipped.
    context.lineWidth = 2 * width;
    context.setLineDash(style[`border${side}Style`] === "solid" ? [] : [2 * width, width]);
    context.stroke(alike ? path : new Path2D(`M${corners[i]}L${corners[(i + 1) % 4]}`));
  }
  context.restore();
}

/**
 * A `::before` with no words: the patch of colour in a key, or a tint over the whole element.
 * @param {Context} context
 * @param {Element} element
 */
function paintMark(context, element) {
  const style = getComputedStyle(element, "::before");
  const [line] = element.getClientRects();
  if (!line || style.content !== '""') return;
  const [width, height] = [pixels(style.width), pixels(style.height)];
  const middle = line.y + Math.min(line.height, pixels(style.lineHeight) || line.height) / 2;
  const box =
    style.position === "absolute" ? line : new DOMRect(line.x, middle - height / 2, width, height);
  context.save();
  context.globalAlpha *= Number(style.opacity);
  paintBox(context, box, style);
  context.restore();
}

/** Word by word, so that lines break where they do on the page. @param {Context} context @param {Text} text @param {CSSStyleDeclaration} style */
function paintWords(context, text, style) {
  context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.fillStyle = style.color;
  context.textAlign = "center";
  const range = new Range();
  /** @param {string} word @param {number} start */
  function paint(word, start) {
    range.setStart(text, start);
    range.setEnd(text, start + word.length);
    const boxes = [...range.getClientRects()].filter((box) => box.width);
    if (boxes.length > 1 && [...word].length > 1) {
      for (const letter of word.matchAll(/./gu)) paint(letter[0], start + letter.index);
    } else if (boxes.length) {
      const [{ x, y, width }] = boxes;
      context.fillText(word, x + width / 2, y + context.measureText(word).fontBoundingBoxAscent);
    }
  }
  for (const word of text.data.matchAll(/\S+/g)) paint(word[0], word.index);
}

/** @param {Context} context @param {HTMLCanvasElement} surface @param {DOMRect} box */
function paintSurface(context, surface, { x, y, width, height }) {
  if (!width || !height) return;
  const canvas = document.createElement("canvas");
  drawings.get(surface)?.(canvas, context.getTransform().a);
  context.drawImage(canvas, x, y, width, height);
}
