// A board or a chart as a PNG file for a slide. It is drawn again at the size of the file, on a
// canvas of its own, so it is sharp whatever the screen and the page is left as it was.

import { h } from "../dom.js";
import { download } from "../share.js";
import { notify } from "../site.js";
import { colour } from "../theme.js";
import { paintContents } from "./html.js";

const SLIDE_WIDTH = 1920;
/** An iPhone refuses a canvas of more than 4096 × 4096 pixels. */
const MOST_PIXELS = 16e6;
/** In CSS pixels. A chart's labels may stand a little outside it. */
const MARGIN = 12;
const LONGEST_NAME = 80;

/** @param {Element} frame all that it shows is saved, with the key that follows it */
export async function savePicture(frame) {
  const key = frame.nextElementSibling;
  const parts = key?.matches(".chart-key") ? [frame, key] : [frame];
  const { left, top, width, height } = boundsOf(parts);
  const scale = Math.min(Math.max(2, SLIDE_WIDTH / width), Math.sqrt(MOST_PIXELS / width / height));
  const canvas = h("canvas", {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = colour("surface");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.translate(-left, -top);
  for (const part of parts) paintContents(context, part);

  const title = titleOf(frame);
  const file = await new Promise((resolve) => canvas.toBlob(resolve));
  if (file) download(file, { title }, "png");
  else notify("This browser has too little memory left to make the picture.");
}

/** @param {Element[]} parts */
function boundsOf(parts) {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left)) - MARGIN;
  const top = Math.min(...boxes.map((box) => box.top)) - MARGIN;
  const width = Math.max(...boxes.map((box) => box.right)) + MARGIN - left;
  const height = Math.max(...boxes.map((box) => box.bottom)) + MARGIN - top;
  return { left, top, width, height };
}

/** The page's heading, and then the picture's own, if it has one or is a chart. @param {Element} frame */
function titleOf(frame) {
  const page = document.querySelector("h1")?.textContent || document.title;
  const kind = frame.querySelector(".chart") ? "chart" : "";
  const own = frame.querySelector("h2, figcaption, label")?.textContent || kind;
  return `${page} ${own}`.slice(0, LONGEST_NAME);
}
