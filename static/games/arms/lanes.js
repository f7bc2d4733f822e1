// The picture that all bandits share: a lane for each arm, with its chip, tags and payouts.

import { counted, dollars, percent } from "../../core/format.js";
import { clamp, easeOut, tween } from "../../core/motion.js";
import { chip, fade, font, pill, pillSize, tagStyle, text } from "../../core/paint.js";
import { createSurface } from "../../core/surface.js";
import { chipColour, colour } from "../../core/theme.js";
import { LETTERS } from "../letters.js";
import { pointAtActions } from "../pointing.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Point, Size } from "../../core/surface.js" */
/** @import { Frame, Renderer, RendererOptions } from "../types.js" */

/** @template Place @typedef {{at: Place[], closed: boolean}} BanditPosition */
/** @typedef {{x: number, y: number, width: number, height: number, rem: number}} Box */
/**
 * An arm to paint, `progress` of the way from `before` to `place`. `lit` are the places to bring forward.
 * @template Place
 * @typedef {{arm: number, box: Box, before: Place, place: Place, progress: number, indices: any, lit?: string[]}} Lane
 */
/**
 * @template Place
 * @typedef {object} ArmsDrawing
 * @property {number} discount
 * @property {string[]} names
 * @property {(context: Context, lane: Lane<Place>) => void} paint
 * @property {(arm: number, place: Place, indices: any) => string} describe
 * @property {boolean} [headroom] whether `paint` leaves the top left of its box free for tags
 * @property {number} [only] the one arm to show, with no running total
 */

const PULL_MILLISECONDS = 450;
const PAYOUT_MILLISECONDS = 1300;

/** An action that is no letter is one of A's ways. @param {string} action */
export const armOf = (action) => Math.max(0, LETTERS.indexOf(action));

/**
 * @template Place
 * @param {HTMLElement} host
 * @param {RendererOptions} options
 * @param {ArmsDrawing<Place>} drawing
 * @returns {Renderer<BanditPosition<Place>>}
 */
export function createLanes(host, options, { discount, names, paint, describe, headroom, only }) {
  const arms = only === undefined ? [...names.keys()] : [only];
  /** @type {Frame<BanditPosition<Place>> | undefined} */
  let frame;
  /** @type {Box[]} */
  let boxes = [];
  let [pulling, paying] = [() => 1, () => 1];
  const surface = createSurface(host, draw);

  /** @param {Context} context @param {Size} size */
  function draw(context, { width, height, rem: full }) {
    if (!frame) return false;
    const rem = Math.min(full, width / 24, Math.max(12, height / (7.2 * arms.length)));
    const top = only === undefined && !options.plain ? 2.2 * rem : 0;
    const tall = (height - top) / arms.length;
    boxes = arms.map((_, i) => ({ x: 0, y: top + i * tall, width, height: tall, rem }));
    if (top) paintTotal(context, frame, discount, { x: 0, y: 0, width, height: top, rem });
    for (const [i, arm] of arms.entries()) {
      paintLane(context, frame, arm, boxes[i]);
      if (frame.lit?.actions.every((action) => armOf(action) !== arm)) fade(context, boxes[i]);
    }
    return paying() < 1;
  }

  /** @param {Context} context @param {Frame<BanditPosition<Place>>} frame @param {number} arm @param {Box} box */
  function paintLane(context, frame, arm, box) {
    const { y, width, height, rem } = box;
    const [letter, last] = [LETTERS[arm], frame.path.at(-1)];
    const pulled = last && armOf(last.action) === arm;
    const active = [frame.pointed, frame.pending].some((each) => each && armOf(each) === arm);
    const side = clamp(width * 0.14, 4.2 * rem, 7.5 * rem);
    context.fillStyle = chipColour(letter);
    context.globalAlpha = active ? 0.26 : 0.1;
    context.fillRect(0, y, side, height);
    context.globalAlpha = 1;
    context.fillStyle = colour("line");
    if (y) context.fillRect(0, y, width, 1);

    const radius = Math.min(side / 4, height / 5);
    const at = { x: side / 2, y: y + height / 2 - 0.3 * rem };
    chip(context, letter, at, radius, active ? 1 : 0);
    context.font = font(rem);
    const size = rem * Math.min(0.9, (side - 8) / context.measureText(names[arm]).width);
    text(context, names[arm], { x: at.x, y: at.y + radius + rem }, { size, ink: colour("ink") });

    paint(context, {
      arm,
      box: { ...box, x: side, width: width - side },
      before: (frame.path.at(-2)?.position ?? frame.start).at[arm],
      place: frame.position.at[arm],
      progress: pulled ? easeOut(pulling()) : 1,
      indices: frame.overlay?.data.index,
      lit: frame.lit?.places,
    });

    let left = (headroom || width > 30 * rem ? side : 0) + 0.3 * rem;
    for (const tag of frame.tags.filter(({ action }) => armOf(action) === arm)) {
      const room = pillSize(context, tag.text, 0.8 * rem);
      const spot = { x: left + room.width / 2, y: y + room.height / 2 + 0.3 * rem };
      pill(context, tag.text, spot, { size: 0.8 * rem, ...tagStyle(tag.tone) });
      left += room.width + 0.3 * rem;
    }
    if (pulled && paying() < 1) {
      const spot = { x: at.x, y: at.y - radius * 1.4 * easeOut(paying()) };
      const fill = colour(last.points > 0 ? "gold-soft" : "sunken");
      context.globalAlpha = Math.min(1, 4 * (1 - paying()));
      const amount = `${last.points > 0 ? "+" : ""}${dollars(last.points)}`;
      pill(context, amount, spot, { size: 1.15 * rem, fill, ink: colour("ink") });
      context.globalAlpha = 1;
    }
  }

  /** A lane with several actions is shared between them, top to bottom. @param {Point} point */
  function actionAt({ y }) {
    const lane = boxes.findIndex((box) => y >= box.y && y < box.y + box.height);
    const actions = frame?.actions.filter((action) => armOf(action) === arms[lane]) ?? [];
    if (!actions.length) return null;
    return actions[Math.floor(((y - boxes[lane].y) / boxes[lane].height) * actions.length)];
  }
  pointAtActions(surface, actionAt, options);

  return {
    show(next) {
      frame = next;
      if (next.fresh) [pulling, paying] = [tween(PULL_MILLISECONDS), tween(PAYOUT_MILLISECONDS)];
      const said = arms.map((arm) => {
        const words = describe(arm, next.position.at[arm], next.overlay?.data.index);
        return `${LETTERS[arm]}, ${names[arm]}: ${words}.`;
      });
      surface.describe(said.join(" "));
      surface.redraw();
    },
    destroy: surface.destroy,
  };
}

/** @param {Context} context @param {Frame<BanditPosition<unknown>>} frame @param {number} discount @param {Box} box */
function paintTotal(context, { path, position }, discount, { width, height, rem }) {
  const won = path.reduce((sum, { points }) => sum + points, 0);
  const middle = height / 2 + 0.33 * rem;
  context.font = font(rem, 700);
  context.fillStyle = colour("ink");
  context.textAlign = "left";
  context.fillText(`${dollars(won)} from ${counted(path.length, "pull")}`, 0.8 * rem, middle);
  const risk = percent(1 - discount);
  const chance =
    width > 38 * rem ? `After each pull the casino closes ${risk} of the time` : `${risk} to close`;
  context.font = font(0.85 * rem, position.closed ? 700 : 500);
  context.fillStyle = colour(position.closed ? "mistake" : "muted");
  context.textAlign = "right";
  // The corner is left to the button that saves a picture.
  context.fillText(position.closed ? "The casino has closed" : chance, width - 2.1 * rem, middle);
}
