// Painting a frame: each box with its price and its card of prizes, the score, and the marks.

import { dollars } from "../../core/format.js";
import { DIMMED, font, pill, pillSize, tagStyle } from "../../core/paint.js";
import { chipColour, colour, isDark } from "../../core/theme.js";
import { block, CHEST, COIN_RADIUS, coinAt, LOCK, paintChest, shades } from "./chest.js";
import { cardHeight, LINE, SHELF } from "./layout.js";
import { paintRoom, palette } from "./room.js";
import { howOften, prizeIn, STOP, standing } from "./words.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Size } from "../../core/surface.js" */
/** @import { Frame } from "../types.js" */
/** @import { Layout, Rect } from "./layout.js" */
/** @import { Position, Scene } from "./words.js" */

/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {Layout} layout
 * @property {Frame<Position>} frame
 * @property {(letter: string) => number} openness from 0 to 1
 */

const [PAPER, PAPER_INK, GOLD] = ["#fff6dc", "#33240c", "#ffd866"];
/** How far a box has opened when its prize can be read. */
const REVEALED = 0.7;

/** @param {Context} context @param {Size} size @param {Picture} picture */
export function paintPicture(context, size, picture) {
  const { scene, layout, frame, openness } = picture;
  const seen = Object.entries(frame.position.opened).filter(([box]) => openness(box) >= REVEALED);
  const { held } = standing(scene, { opened: Object.fromEntries(seen) });
  /** @param {string} action */
  const paint = (action) =>
    action === STOP
      ? paintScore(context, picture, held)
      : paintStall(context, picture, action, held);
  const { lit } = frame;
  const lights = new Set(lit && [...lit.actions, ...lit.places.map((place) => place[0])]);
  const actions = [...Object.keys(layout.stalls), STOP];

  paintRoom(context, size, layout);
  for (const action of actions) if (!lights.has(action)) paint(action);
  if (lights.size) {
    context.globalAlpha = 1 - DIMMED;
    block(context, [0, 0, size.width, size.height], 0, colour("surface"));
    context.globalAlpha = 1;
    for (const action of actions) if (lights.has(action)) paint(action);
  }
  paintTags(context, size, picture);
}

/** @param {Context} context @param {Picture} picture @param {string} letter @param {number} held */
function paintStall(context, picture, letter, held) {
  const { scene, layout, frame } = picture;
  const [{ type }, { chest, card, beside, scale }] = [layout, layout.stalls[letter]];
  const [open, found] = [picture.openness(letter), prizeIn(scene, frame.position, letter)];
  const [x, floor] = [chest.x + chest.width / 2, chest.y + chest.height];
  const chosen = frame.pointed === letter || frame.pending === letter;
  const foot = floor - (chosen ? 4 * scale : 0);

  block(context, [x - 53 * scale, floor - 0.2 * type, 106 * scale, 0.36 * type], type, "#00000059");
  context.save();
  context.translate(x, foot);
  context.scale(scale, scale);
  const empty = !found?.amount;
  const best = !empty && (found?.amount ?? 0) >= held;
  paintChest(context, { paint: chipColour(letter), open, best, empty });
  context.restore();
  write(context, letter, x, foot + LOCK.y * scale, { size: 21 * scale, ink: "#fff", weight: 750 });
  if (found && open >= REVEALED) {
    const y = foot + (empty ? -75 : coinAt(open).y) * scale;
    const amount = dollars(found.amount);
    const size = (amount.length > 3 ? 18 : 22) * scale;
    const room = 1.7 * COIN_RADIUS * scale;
    write(context, amount, x, y, { size, ink: empty ? "#fff" : PAPER_INK, weight: 750, room });
  }

  const { cost } = scene.boxes[letter];
  const price = dollars(cost);
  const labels = found
    ? [`paid ${price}`, "paid"]
    : cost
      ? [`${price} to open`, `pay ${price}`, price]
      : ["free"];
  const ticket = { x, y: floor + 0.72 * SHELF * type - 0.15 * type };
  const style = found
    ? { fill: palette().counter[0], ink: PAPER }
    : { fill: PAPER, ink: PAPER_INK };
  const size = 0.85 * type;
  pill(context, fitting(context, labels, size, chest.width + 0.4 * type), ticket, {
    size,
    ...style,
  });

  const reservation = frame.overlay?.data.reservation_price?.[letter];
  if (reservation !== undefined && !found) {
    const at = { x, y: foot - CHEST.shutHeight * scale - 0.95 * size };
    const look = { size, fill: GOLD, ink: PAPER_INK };
    pill(context, dollars(reservation), at, look);
    const caption = { size: 0.85 * size, ink: colour("ink"), weight: 550, room: chest.width };
    if (card && !beside) write(context, "reservation price", x, at.y - 1.45 * size, caption);
  }
  if (card) paintCard(context, picture, letter, card, chosen);
}

/**
 * A box's name, over a bar for each prize that is as long as its chance.
 * @param {Context} context @param {Picture} picture @param {string} letter @param {Rect} card @param {boolean} chosen
 */
function paintCard(context, { scene, layout, frame, openness }, letter, card, chosen) {
  const [{ type, stalls }, { name, prizes }] = [layout, scene.boxes[letter]];
  const { x, width } = card;
  const height = cardHeight(prizes.length) * type;
  const y = card.y + (stalls[letter].beside ? card.height - height : 0);
  const [pad, line] = [0.3 * type, LINE * type];
  const found = openness(letter) >= REVEALED ? frame.position.opened[letter] : undefined;

  block(context, [x, y + 0.15 * type, width, height], 0.5 * type, "rgb(0 0 0 / 20%)");
  block(context, [x, y, width, height], 0.5 * type, colour("surface"));
  outline(context, chosen ? colour("focus") : chipColour(letter), (chosen ? 0.22 : 0.09) * type);
  const heading = { size: type, ink: colour("ink"), weight: 700, room: width - 2 * pad };
  write(context, name || `Box ${letter}`, x + width / 2, y + 0.57 * line, heading);

  for (const [row, prize] of [...prizes].reverse().entries()) {
    const top = y + (row + 1.13) * line;
    const bar = [x + pad, top, width - 2 * pad, 0.9 * line];
    const missed = found !== undefined && found !== prize.name;
    const lit = frame.lit?.places.includes(`${letter}:${prize.name}`);
    if (!missed || lit) {
      block(context, bar, pad, colour(found && !missed ? "gold-soft" : "sunken"));
      if (lit || found) outline(context, colour(lit ? "focus" : "gold"), 0.13 * type);
    }
    if (!found) {
      context.globalAlpha = isDark() ? 0.7 : 0.3;
      block(context, [bar[0], top, bar[2] * prize.chance, bar[3]], pad, chipColour(letter));
      context.globalAlpha = 1;
    }
    const [middle, room] = [top + 0.45 * line, bar[2] / 2 - pad];
    const ink = colour(missed ? "muted" : "ink");
    const amount = { size: type, ink, weight: missed ? 450 : 750, room };
    write(context, dollars(prize.amount), x + 2 * pad, middle, amount, "left");
    const chance = { size: 0.88 * type, ink, weight: 500, room };
    write(context, howOften(prize.chance), x + width - 2 * pad, middle, chance, "right");
  }
}

/** The best prize, less what was paid. @param {Context} context @param {Picture} picture @param {number} held */
function paintScore(context, { scene, layout, frame }, held) {
  const { y, width, height } = layout.score;
  block(context, [0, y, width, height], 0, shades(context, y, y + height, palette().counter));
  const pointed = frame.pointed === STOP || frame.pending === STOP;
  block(context, [0, y, width, pointed ? 4 : 1.5], 0, pointed ? GOLD : palette().wood[0]);
  const { paid } = standing(scene, frame.position);
  const large = 0.5 * height;
  const [label, figure] = [
    { size: 0.72 * large, ink: "#e6d3b3", weight: 500 },
    { size: large, weight: 750 },
  ];
  const parts = [
    { words: "best prize ", ...label },
    { words: dollars(held), ...figure, ink: GOLD },
    { words: "  −  paid ", ...label },
    { words: dollars(paid), ...figure, ink: PAPER },
    { words: "  =  score ", ...label },
    { words: dollars(held - paid), ...figure, ink: "#fff" },
  ];
  const widths = parts.map(({ words, size, weight }) => {
    context.font = font(size, weight);
    return context.measureText(words).width;
  });
  const total = widths.reduce((sum, each) => sum + each);
  const room = width - (frame.tags.some(({ action }) => action === STOP) ? layout.tagRoom : 0);
  const squeeze = Math.min(1, (0.94 * room) / total);
  context.save();
  context.translate((room - total * squeeze) / 2, y + 0.53 * height);
  context.scale(squeeze, squeeze);
  for (const [i, part] of parts.entries()) {
    write(context, part.words, 0, 0, part, "left");
    context.translate(widths[i], 0);
  }
  context.restore();
}

/** Over its box, or its name if there is no room; for stopping, on the score. @param {Picture} picture @param {string} action @param {number} height */
function tagPlace({ scene, layout, frame }, action, height) {
  const { type, score, stalls, tagRoom } = layout;
  if (action === STOP && tagRoom)
    return { x: score.width - 0.55 * tagRoom, y: score.y + score.height / 2 };
  if (action === STOP) return { x: score.width / 2, y: score.y - 0.1 * height };
  const { chest, card, beside, scale } = stalls[action];
  if (card && beside) {
    const top = card.y + card.height - cardHeight(scene.boxes[action].prizes.length) * type;
    return { x: card.x + card.width / 2, y: top + 0.5 * LINE * type };
  }
  const open = action in frame.position.opened;
  const tall = open
    ? CHEST.openHeight * scale
    : CHEST.shutHeight * scale + (frame.overlay ? 2.6 * type : 0);
  return { x: chest.x + chest.width / 2, y: chest.y + chest.height - tall - 0.65 * height };
}

/** @param {Context} context @param {Size} size @param {Picture} picture */
function paintTags(context, { width }, picture) {
  const { layout, frame } = picture;
  const size = layout.tagType;
  for (const [i, { action, text, tone }] of frame.tags.entries()) {
    const below = frame.tags.slice(0, i).filter((tag) => tag.action === action).length;
    const [stall, room] = [layout.stalls[action], pillSize(context, text, size)];
    const { x, y } = tagPlace(picture, action, room.height);
    const at = {
      x: Math.min(Math.max(x, room.width / 2 + 2), width - room.width / 2 - 2),
      y: Math.max(y, 0.55 * room.height) + below * room.height * (stall ? 1 : -1),
    };
    pill(context, text, at, { size, ...tagStyle(tone) });
  }
}

/** The first wording whose pill fits, or else the last. @param {Context} context @param {string[]} wordings @param {number} size @param {number} room */
const fitting = (context, wordings, size, room) =>
  wordings.find((words) => pillSize(context, words, size).width <= room) ??
  wordings[wordings.length - 1];

/**
 * Text that is narrowed, if need be, to fit its `room`.
 * @param {Context} context @param {string} words @param {number} x @param {number} y
 * @param {{size: number, ink: string, weight: number, room?: number}} style
 * @param {CanvasTextAlign} align
 */
function write(context, words, x, y, { size, ink, weight, room }, align = "center") {
  Object.assign(context, {
    font: font(size, weight),
    fillStyle: ink,
    textAlign: align,
    textBaseline: "alphabetic",
  });
  context.fillText(words, x, y + context.measureText("0").actualBoundingBoxAscent / 2, room);
}

/** Stroke the last path. @param {Context} context @param {string} ink @param {number} width */
function outline(context, ink, width) {
  Object.assign(context, { strokeStyle: ink, lineWidth: width });
  context.stroke();
}
