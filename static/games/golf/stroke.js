// One stroke in motion: a putt rolls, anything else flies over its shadow, and water splashes.

import { clamp, distance, easeOut, mix } from "../../core/motion.js";
import { disc, TURN } from "../../core/paint.js";
import { chipColour } from "../../core/theme.js";
import { CUP, toward } from "./layout.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Point } from "../../core/surface.js" */
/** @import { HoleCamera } from "./camera.js" */
/** @import { Lie } from "./layout.js" */
/** `landing` is where the ball came down, which may be water. @typedef {{letter: string, from: Lie, landing: Lie}} Stroke */

export const AFTERMATH_MILLISECONDS = 520;
/** The share of a shot's time, and of its length, that is spent in the air before it bounces. */
const [AIRBORNE, CARRY] = [0.76, 0.94];

/** @param {Stroke} stroke */
export const duration = ({ from, landing }) => clamp(520 + 3 * distance(from, landing), 0, 850);

/**
 * The ball's place on the ground and its height in pixels, at time `t` from 0 to 1.
 * @param {HoleCamera} camera @param {Stroke} stroke @param {number} t
 */
function flight(camera, { from, landing }, t) {
  const [start, end] = [camera.toScreen(from), camera.toScreen(landing)];
  if (from.terrain === "green") return { ground: toward(start, end, 1 - (1 - t) ** 2), height: 0 };
  const peak = clamp(0.2 * distance(start, end), 10, 0.2 * camera.height);
  const [airborne, carry] = landing.terrain === "water" ? [1, 1] : [AIRBORNE, CARRY];
  const flying = t <= airborne;
  const hop = flying ? t / airborne : (t - airborne) / (1 - airborne);
  const along = flying ? carry * hop * (1.3 - 0.3 * hop) : mix(carry, 1, easeOut(hop));
  return { ground: toward(start, end, along), height: (flying ? 4 : 0.3) * peak * hop * (1 - hop) };
}

/** Height leans a little to the left, or a shot played up the screen would look flat. @param {{ground: Point, height: number}} ball */
const aloft = ({ ground, height }) => ({ x: ground.x - 0.4 * height, y: ground.y - 0.9 * height });

/** @param {Context} context @param {Point} ground @param {number} radius */
export function paintBall(context, ground, radius, height = 0) {
  const shadow = { x: ground.x + 0.3 * radius, y: ground.y + 0.4 * radius };
  disc(context, shadow, radius, { fill: `rgb(0 20 10 / ${0.4 / (1 + height / 120)})` });
  const size = radius * (1 + Math.min(0.7, height / 90));
  disc(context, aloft({ ground, height }), size, { fill: "#fff", stroke: "#26332b", width: 1 });
}

/** The line of the stroke up to time `t`, and the ball while it moves. @param {Context} context @param {HoleCamera} camera @param {Stroke} stroke @param {number} t @param {number} radius the ball's */
export function paintStroke(context, camera, stroke, t, radius) {
  const ink = chipColour(stroke.letter);
  context.beginPath();
  for (let i = 0; i <= 48; i++) {
    const { x, y } = aloft(flight(camera, stroke, (t * i) / 48));
    context.lineTo(x, y);
  }
  context.lineCap = context.lineJoin = "round";
  context.strokeStyle = "rgb(255 255 255 / 0.7)";
  context.lineWidth = 0.75 * radius;
  context.stroke();
  context.strokeStyle = ink;
  context.lineWidth = 0.35 * radius;
  context.stroke();
  disc(context, camera.toScreen(stroke.from), 0.7 * radius, {
    fill: ink,
    stroke: "#fff",
    width: 1,
  });
  if (t === 1) return;
  const { ground, height } = flight(camera, stroke, t);
  const sinking = stroke.landing.name === CUP ? clamp((1 - t) / 0.15, 0, 1) : 1;
  paintBall(context, ground, radius * sinking, height);
}

/** @type {Record<string, string>} */
const SPRAY = { water: "#fff", sand: "#fff6d8", trees: "#b5e08a", [CUP]: "#ffd84d" };

/** Spray, sand, leaves or sparks where the ball came down. @param {Context} context @param {HoleCamera} camera @param {Stroke} stroke @param {number} t @param {number} radius the ball's */
export function paintAftermath(context, camera, { landing }, t, radius) {
  const at = camera.toScreen(landing);
  const fill = SPRAY[landing.name] ?? SPRAY[landing.terrain];
  if (landing.terrain === "water") disc(context, at, 1.3 * radius, { stroke: fill, width: 1.5 });
  if (!fill || t === 0 || t === 1) return;
  const ripples = landing.terrain === "water" || landing.name === CUP;
  const reach = radius * (ripples ? 8 : 4.5) * easeOut(t);
  context.globalAlpha = 1 - t * t;
  if (ripples) for (const share of [0.45, 0.75]) disc(context, at, reach * share, { stroke: fill });
  for (let drop = 0; drop < 12; drop++) {
    const [angle, far] = [(TURN * drop) / 12, reach * (drop % 2 ? 0.7 : 1)];
    const ground = { x: at.x + far * Math.cos(angle), y: at.y + far * Math.sin(angle) };
    disc(context, aloft({ ground, height: 10 * radius * t * (1 - t) }), 0.45 * radius, { fill });
  }
  context.globalAlpha = 1;
}
