// Where everything stands: shelves of boxes, each with a card of its prizes, above the score.

import { clamp } from "../../core/motion.js";
import { CHEST } from "./chest.js";

/** @import { Size } from "../../core/surface.js" */
/** @import { Scene } from "./words.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/**
 * @typedef {object} Stall one box's share of the picture
 * @property {Rect} whole
 * @property {Rect} chest the room for the box, which stands on its lower edge
 * @property {number} scale of the box's drawing
 * @property {Rect | null} card
 * @property {boolean} beside whether the card is beside the box, and not under it
 */
/**
 * @typedef {object} Layout
 * @property {number} type the size of the cards' text
 * @property {number} tagType
 * @property {Record<string, Stall>} stalls
 * @property {number[]} shelves how far down each is
 * @property {Rect} score
 * @property {number} tagRoom the width that the score can spare for a tag, if any
 */

/** Measured in `type`, as are the other sizes here. */
export const [LINE, SHELF] = [1.55, 1.25];
const CARD_WIDTH = 7.4;
const SMALLEST_CARD_PIXELS = 8;

/** The least room that a stall needs in each style, for a card of some height. */
const STYLES = {
  under: (/** @type {number} */ card) => [CARD_WIDTH + 0.6, card + 8.6],
  beside: (/** @type {number} */ card) => [CARD_WIDTH + 5.2, Math.max(card, 4.6) + 1.4],
  bare: () => [4.6, 6.4],
};

/** @param {number} prizes */
export const cardHeight = (prizes) => (prizes + 1) * LINE + 0.45;

/** @param {Scene} scene */
export const tallestCard = ({ boxes }) =>
  cardHeight(Math.max(...Object.values(boxes).map(({ prizes }) => prizes.length)));

/**
 * @param {Scene} scene
 * @param {Size} size
 * @param {boolean} compact whether cards that would be hard to read may be left out
 * @param {string[]} [subjects] boxes whose cards are being read: the others are left out instead
 * @returns {Layout}
 */
export function layOut(scene, size, compact, subjects = []) {
  const { width, height, rem } = size;
  const letters = Object.keys(scene.boxes);
  const scoreHeight = clamp(Math.min(height * 0.12, width * 0.1), 1.7 * rem, 4 * rem);
  const [room, card] = [height - scoreHeight, tallestCard(scene)];

  /** The grid with the largest type. @param {keyof typeof STYLES} style */
  function bestGrid(style) {
    const [wide, tall] = STYLES[style](card);
    const grids = letters.map((_, i) => {
      const rows = i + 1;
      const columns = Math.ceil(letters.length / rows);
      const type = Math.min(width / (columns * wide + 0.4), room / (rows * tall));
      return { style, rows, columns, type };
    });
    return grids.reduce((best, grid) => (grid.type > 1.05 * best.type ? grid : best));
  }

  const [under, beside] = [bestGrid("under"), bestGrid("beside")];
  // A card underneath leaves room for a larger box, which is worth some loss of type.
  let grid =
    under.type >= Math.min(beside.type, Math.max(0.8 * rem, 0.75 * beside.type)) ? under : beside;
  if (compact && grid.type < SMALLEST_CARD_PIXELS) {
    const kept = Object.entries(scene.boxes).filter(([letter]) => subjects.includes(letter));
    if (kept.length) return layOut({ ...scene, boxes: Object.fromEntries(kept) }, size, compact);
    grid = bestGrid("bare");
  }
  const { style, rows, columns } = grid;
  // Once the type is easy to read, the boxes get most of any further room.
  const type = Math.min(grid.type, 0.55 * grid.type + 0.38 * rem);
  const cell = { width: (width - 0.4 * type) / columns, height: room / rows };

  const stalls = letters.map((letter, i) => {
    const row = Math.floor(i / columns);
    const inRow = Math.min(columns, letters.length - row * columns);
    const x = width / 2 + ((i % columns) - inRow / 2) * cell.width;
    return /** @type {const} */ ([
      letter,
      stall({ x, y: row * cell.height, ...cell }, style, card, type),
    ]);
  });
  const tagType = Math.max(0.68 * rem, 0.8 * type);
  return {
    type,
    tagType,
    tagRoom: width > 32 * tagType ? 12 * tagType : 0,
    stalls: Object.fromEntries(stalls),
    shelves: [...new Set(stalls.map(([, { chest }]) => chest.y + chest.height))],
    score: { x: 0, y: room, width, height: scoreHeight },
  };
}

/** @param {Rect} whole @param {keyof typeof STYLES} style @param {number} card @param {number} type @returns {Stall} */
function stall(whole, style, card, type) {
  const { x, y, width, height } = whole;
  const cardSize = card * type;
  if (style === "under") {
    const wide = Math.min(width - 0.6 * type, 11.5 * type);
    const free = height - cardSize - (SHELF + 1.1) * type;
    const tall = Math.min(free, 1.1 * width + 2 * type);
    const chest = { x, y: y + (free - tall) / 2, width, height: tall };
    const top = chest.y + tall + (SHELF + 0.5) * type;
    const below = { x: x + (width - wide) / 2, y: top, width: wide, height: cardSize };
    return { whole, chest, scale: scaleIn(chest, 1.4 * type), card: below, beside: false };
  }
  const tall = height - (SHELF + 0.3) * type;
  if (style === "bare") {
    const chest = { ...whole, height: tall };
    return { whole, chest, scale: scaleIn(chest, 0.6 * type), card: null, beside: false };
  }
  const wide = clamp(0.54 * width, CARD_WIDTH * type, 11.5 * type);
  const chestWidth = Math.min(width - wide - 0.8 * type, 1.1 * tall);
  const left = x + (width - chestWidth - wide) / 2;
  const chest = { x: left, y, width: chestWidth, height: tall };
  return {
    whole,
    chest,
    scale: scaleIn(chest, 0.2 * type),
    card: {
      x: left + chestWidth,
      y: y + tall + 0.8 * type - cardSize,
      width: wide,
      height: cardSize,
    },
    beside: true,
  };
}

/** The largest at which an open box leaves some room above it. @param {Rect} room @param {number} above */
const scaleIn = ({ width, height }, above) =>
  Math.max(0, Math.min((0.84 * width) / CHEST.width, (height - above) / CHEST.openHeight));

/** @param {Rect} rect @param {import("../../core/surface.js").Point} point */
export const contains = ({ x, y, width, height }, point) =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
