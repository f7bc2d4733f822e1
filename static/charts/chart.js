// What every chart shares. A chart is SVG, so the style sheet themes it, and all its measures
// follow its font size, so one rule makes it fit for a projector.
//
// For bars or lines, use bars.js or lines.js. Any other picture is `createChart(draw)`, where
// `draw` returns SVG elements, placed with scales.js and lettered with `label`.

import { fill, h, loadStyle, svg } from "../core/dom.js";
import { offerPicture } from "../core/picture-button.js";

loadStyle(new URL("./style.css", import.meta.url));

/** The space to draw in, and the font size, in pixels. @typedef {{width: number, height: number, em: number}} ChartSize */
/**
 * `element` needs a height from its page. `show` may be called as often as data arrives.
 * @template Data
 * @typedef {{element: HTMLElement, show: (data: Data | null) => void, destroy: () => void}} Chart
 */

const TONES = 8;

/** The class that colours the `index`th series. Tone 0 is perfect play's. @param {number} index */
export const tone = (index) => `tone-${index && ((index - 1) % (TONES - 1)) + 1}`;

/**
 * @template {{description: string}} Data `description` is read out in place of the picture
 * @param {(data: Data, size: ChartSize) => import("../core/dom.js").Child[]} draw
 * @returns {Chart<Data>}
 */
export function createChart(draw) {
  const picture = svg("svg", { role: "img", "aria-hidden": "true" });
  const element = h("div", { class: "chart" }, picture);
  /** @type {Data | null} */
  let shown = null;
  let frame = 0;

  function redraw() {
    const { clientWidth: width, clientHeight: height } = element;
    const em = Number.parseFloat(getComputedStyle(element).fontSize);
    fill(picture, shown && width ? draw(shown, { width, height, em }) : []);
    if (shown && width) offerPicture(element);
  }
  const observer = new ResizeObserver(redraw);
  observer.observe(element);

  return {
    element,
    show(data) {
      shown = data;
      picture.ariaHidden = `${!data}`;
      picture.ariaLabel = data?.description ?? null;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(redraw);
    },
    destroy() {
      cancelAnimationFrame(frame);
      observer.disconnect();
    },
  };
}

/**
 * Text centred on `y`.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {"start" | "middle" | "end"} anchor
 */
export const label = (text, x, y, anchor, classes = "") =>
  svg("text", { x, y, dy: "0.35em", "text-anchor": anchor, class: classes }, text);

/** About how wide the widest of `texts` is, in ems. @param {string[]} texts */
export const widest = (texts) => 0.6 * Math.max(0, ...texts.map((text) => text.length));
