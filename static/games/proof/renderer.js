// The chip game's picture with the stakes above it: each chip's prize, and what has been paid.

import { fill, h, loadStyle } from "../../core/dom.js";
import { dollars, numeric } from "../../core/format.js";
import { disc, pill } from "../../core/paint.js";
import { createSurface } from "../../core/surface.js";
import { colour } from "../../core/theme.js";
import { layOut } from "../../graph/layout.js";
import { labelSize } from "../../graph/paint.js";
import { createRenderer as createChips } from "../chips/renderer.js";
import { LETTERS, letterBadge } from "../letters.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { Graph } from "../../graph/layout.js" */
/** @import { Frame, Renderer, RendererOptions, Tag } from "../types.js" */

/** @typedef {{chips: string[], prizes?: Figure[], quit?: boolean, home?: string}} Position */
/**
 * @typedef {object} Variant
 * @property {boolean} [fixedPrize] whether a chip keeps its prize when it is put somewhere else
 * @property {boolean} [freeSteps]
 */

loadStyle(new URL("./style.css", import.meta.url));

/** The moves that belong to no chip. @type {Record<string, {key: string, label: string, verb: string}>} */
export const WAYS_OUT = {
  quit: { key: "Q", label: "Quit", verb: "to quit" },
  restart: { key: "J", label: "Jump home", verb: "to jump home" },
};

/**
 * @param {HTMLElement} host
 * @param {Graph} graph
 * @param {RendererOptions} options
 * @param {Variant} variant
 * @returns {Renderer<Position>}
 */
export function createRenderer(host, graph, options, { fixedPrize, freeSteps }) {
  const strip = h("p", { class: options.compact ? "prizes compact" : "prizes" });
  const field = h("div");
  const element = h("div", { class: "stakes" }, strip, field);
  host.append(element);
  /** @type {Frame<Position> | undefined} */
  let frame;

  /** @param {Position} position */
  const placed = ({ chips }) =>
    fixedPrize ? { chips, prizes: frame?.position.prizes } : { chips };
  const { onPlace } = options;
  const marks = createHomeMark(field, graph, () => frame?.position.home);
  const chips = createChips(field, graph, {
    ...options,
    onPlace: onPlace && ((position) => onPlace(placed(position))),
  });

  return {
    show(next) {
      if (next.position !== frame?.position) fill(strip, stakes(next, freeSteps));
      frame = next;
      const actions = next.actions.filter((action) => !(action in WAYS_OUT));
      chips.show({ ...next, actions, tags: next.tags.map(onTheChip) });
      marks.redraw();
    },
    nudged(action, direction) {
      const position = chips.nudged?.(action, direction);
      return position && placed(position);
    },
    destroy() {
      chips.destroy();
      marks.destroy();
      element.remove();
    },
  };
}

/** @param {Frame<Position>} frame @param {boolean} [freeSteps] */
function stakes({ position, start, path, over }, freeSteps) {
  const before = (path.at(-2)?.position ?? start).prizes ?? [];
  const paid = path.reduce((sum, { points }) => sum + Math.abs(points), 0);
  const prizes = (position.prizes ?? []).map((prize, i) => {
    const letter = LETTERS[i];
    const raised = numeric(prize) > numeric(before[i]);
    const won = over && path.at(-1)?.action === letter;
    return h(
      "span",
      { class: `prize ${won ? "won" : raised ? "raised" : ""}` },
      letterBadge(letter),
      prize !== "inf" && h("small", {}, won ? "wins" : raised ? "raised to" : "prize"),
      h("b", {}, prize === "inf" ? "trapped" : dollars(prize)),
    );
  });
  const bill = freeSteps
    ? h("small", {}, "your uncle pays")
    : [h("small", {}, "paid"), h("b", {}, dollars(paid))];
  return [...prizes, h("span", {}, bill)];
}

/** Quitting and jumping have no piece of their own, so their tags go on the lone chip. @param {Tag} tag */
function onTheChip(tag) {
  const way = WAYS_OUT[tag.action];
  if (!way) return tag;
  return { ...tag, action: "A", text: tag.text.replace(new RegExp(`\\b${way.key}\\b`), way.verb) };
}

/** A layer under the chips. @param {HTMLElement} host @param {Graph} graph @param {() => string | undefined} home */
function createHomeMark(host, graph, home) {
  const surface = createSurface(host, (context, size) => {
    const name = home();
    if (name === undefined) return false;
    const { points, unit } = layOut(graph, size);
    const at = points.get(name) ?? { x: 0, y: 0 };
    const radius = Math.max(16, unit * 2.4);
    disc(context, at, radius, { fill: colour("best-soft"), stroke: colour("best"), dash: [5, 4] });
    const style = { size: labelSize(unit), fill: colour("best-soft"), ink: colour("best") };
    pill(context, "home", { x: at.x, y: at.y + radius + style.size * 0.5 }, style);
    return false;
  });
  surface.canvas.classList.add("marks-layer");
  surface.canvas.ariaHidden = "true";
  return surface;
}
