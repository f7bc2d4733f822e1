// What stands on the hole: the cup and flag, the balls with their letters, and the coach's marks.

import { decimal } from "../../core/format.js";
import { around, placeLabel } from "../../core/labels.js";
import { disc, pill, pillSize, tagStyle, text } from "../../core/paint.js";
import { chipColour, colour } from "../../core/theme.js";
import { CUP } from "./layout.js";
import { MAP_NAMES, tint } from "./map.js";
import { paintBall } from "./stroke.js";

/** @import { Obstacle } from "../../core/labels.js" */
/** @import { Context } from "../../core/paint.js" */
/** @import { Point } from "../../core/surface.js" */
/** @import { Tag } from "../types.js" */
/** @import { HoleCamera } from "./camera.js" */
/** @import { Lie } from "./layout.js" */
/** @import { FigureMap } from "./map.js" */
/** @import { Stroke } from "./stroke.js" */
/** A ball at rest on the screen, and the badge that carries its letter. @typedef {{letter: string, lie: Lie, at: Point, badge: Point}} Marker */

/** Sizes are in ball radii. */
export const BADGE = 2.9;
const POLE = 7.5;

/** @param {Context} context @param {Point} at @param {number} radius the ball's */
export function paintFlag(context, { x, y }, radius) {
  const top = y - POLE * radius;
  /** @param {number} toX @param {number} toY @param {string} ink @param {number} width */
  const fromCup = (toX, toY, ink, width) => {
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(toX, toY);
    Object.assign(context, { strokeStyle: ink, lineWidth: width * radius, lineCap: "round" });
    context.stroke();
  };
  fromCup(x + 3.6 * radius, y + 3 * radius, "rgb(0 30 10 / 0.22)", 0.45);
  disc(context, { x, y }, 1.05 * radius, { fill: "#17231b", stroke: "#f4f7ee", width: 1 });
  fromCup(x, top, "#39443c", 0.6);
  fromCup(x, top, "#fff", 0.32);
  context.beginPath();
  context.moveTo(x, top);
  context.quadraticCurveTo(
    x + 2.4 * radius,
    top + 0.1 * radius,
    x + 4.6 * radius,
    top + 1.6 * radius,
  );
  context.quadraticCurveTo(x + 2.2 * radius, top + 2 * radius, x, top + 3.1 * radius);
  context.fillStyle = "#e0322b";
  context.fill();
}

/**
 * Find each ball's badge a place that hides neither the flag nor a ball.
 * @param {HoleCamera} camera @param {{letter: string, lie: Lie}[]} balls @param {Point} cup
 * @param {number} radius the ball's @param {Obstacle[]} obstacles added to
 * @returns {Marker[]}
 */
export function placeMarkers(camera, balls, cup, radius, obstacles) {
  const { x, y } = camera.toScreen(cup);
  const spots = balls.map(({ lie }) => camera.toScreen(lie));
  obstacles.push(
    around({ x, y }, 2 * radius, 6),
    around({ x: x + 2 * radius, y: y - 5.5 * radius }, 3 * radius, 3),
    ...spots.map((spot) => around(spot, 1.3 * radius, 6)),
  );
  const room = { width: 2.3 * BADGE * radius, height: 2.3 * BADGE * radius };
  return balls.map((ball, i) => {
    const badge = placeLabel(spots[i], 2 * radius, room, obstacles, camera);
    return { ...ball, at: spots[i], badge };
  });
}

/** @param {Context} context @param {Marker} marker @param {number} radius the ball's @param {boolean} raised */
export function paintMarker(context, { letter, lie, at, badge }, radius, raised) {
  const size = BADGE * radius * (raised ? 1.15 : 1);
  const fill = chipColour(letter);
  const angle = Math.atan2(at.y - badge.y, at.x - badge.x);
  context.beginPath();
  context.arc(badge.x, badge.y, size, angle + 0.75, angle - 0.75);
  context.lineTo(at.x, at.y);
  context.closePath();
  Object.assign(context, { fillStyle: fill, strokeStyle: "#fff", lineWidth: 0.4 * radius });
  context.lineJoin = "round";
  context.fill();
  context.stroke();
  text(context, letter, badge, { size: 1.2 * size, ink: "#fff", weight: 700 });
  if (lie.name !== CUP) paintBall(context, at, radius);
}

/**
 * Beside each badge: the coach's tags, the last stroke's mishap, and the ball's figure on the map.
 * @param {Context} context @param {HoleCamera} camera @param {Marker[]} markers
 * @param {{tags: Tag[], map?: FigureMap, stroke?: Stroke}} notes
 * @param {number} radius the ball's @param {Obstacle[]} obstacles
 */
export function paintNotes(context, camera, markers, { tags, map, stroke }, radius, obstacles) {
  const size = Math.max(11.5, 2.75 * radius);
  for (const { letter, lie, badge } of markers) {
    const labels = tags
      .filter(({ action }) => action === letter)
      .map(({ text, tone }) => ({ words: text, ...tagStyle(tone) }));
    const mishap = letter === stroke?.letter && mishapOf(stroke);
    if (mishap) {
      labels.push({ words: mishap, fill: colour("mistake-soft"), ink: colour("mistake") });
    }
    if (map && lie.name !== CUP) {
      const figure = map.figures[lie.name];
      const words = `${MAP_NAMES[map.name]} ${decimal(figure)}`;
      labels.push({ words, fill: tint(figure), ink: colour("on-heat") });
    }
    for (const { words, ...style } of labels) {
      const room = pillSize(context, words, size);
      const at = placeLabel(badge, (BADGE + 1) * radius, room, obstacles, camera);
      context.save();
      Object.assign(context, { shadowColor: "rgb(0 0 0 / 0.45)", shadowBlur: 5 });
      pill(context, words, at, { size, ...style, ink: "transparent" });
      context.restore();
      text(context, words, at, { size, ink: style.ink });
    }
  }
}

/** Words for a stroke that the picture alone would not explain. @param {Stroke} stroke */
function mishapOf({ from, landing }) {
  if (landing.terrain === "water") return "Splash! +1 penalty";
  if (landing.terrain === from.terrain && ["sand", "trees"].includes(from.terrain)) {
    return `Still in the ${from.terrain}`;
  }
  return landing === from ? "Barely moved" : "";
}
