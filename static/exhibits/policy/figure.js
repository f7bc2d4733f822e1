// A model as a graph: the policy in bold, improving switches in gold, and each state's value.

import { h } from "../../core/dom.js";
import { number, percent } from "../../core/format.js";
import { placeLabel } from "../../core/labels.js";
import { clamp, distance, easeOut, tween } from "../../core/motion.js";
import { disc, font, pill, pillSize, text } from "../../core/paint.js";
import { createSurface } from "../../core/surface.js";
import { colour } from "../../core/theme.js";
import { pointAtActions } from "../../games/pointing.js";
import { layOut, routeEdges } from "../../graph/layout.js";
import { arrowhead, obstaclesOf, paintVertex, shortOfEnd, strokeRoute } from "../../graph/paint.js";
import { valueText } from "./words.js";

/** @import { Obstacle } from "../../core/labels.js" */
/** @import { Context } from "../../core/paint.js" */
/** @import { Point, Size } from "../../core/surface.js" */
/** @import { Edge, Route } from "../../graph/layout.js" */
/** @import { Position, Scene, State } from "./types.js" */

/** `marked` actions are drawn in green. @typedef {{scene: Scene, position: Position, marked: number[]}} Shown */
/** An action's arrow or, with a `chance`, one branch of it. @typedef {Edge & {action: number, chance?: number, forks?: boolean, exits?: boolean}} Arrow */
/** @typedef {Route & {edge: Arrow}} ArrowRoute */
/** @typedef {ReturnType<typeof arrange>} Arrangement */

/** Below this radius of a state there is no room for words. */
const LEGIBLE = 9;
const STYLES = {
  idle: { ink: "edge", words: "muted", width: 0.055 },
  reply: { ink: "opponent", words: "opponent", width: 0.13 },
  used: { ink: "ink", words: "ink", width: 0.13 },
  improving: { ink: "gold", words: "ink", width: 0.11 },
  marked: { ink: "best", words: "best", width: 0.17 },
};

/** @type {Partial<Record<keyof typeof STYLES, string>>} */
const LABEL_FILLS = { improving: "gold-soft", marked: "best-soft" };
const CHOOSER = { fill: "surface", rim: "edge-strong" };
const KINDS = {
  max: CHOOSER,
  min: CHOOSER,
  chance: { fill: "sunken", rim: "edge" },
  end: { fill: "gold-soft", rim: "gold" },
};

/** @param {(action: number) => void} [onPick] for a click on an improving arrow or its state */
export function createFigure(onPick) {
  const element = h("div", { class: "figure" });
  /** @type {Shown | null} */
  let shown = null;
  /** @type {{scene: Scene, size: Size, arrangement: Arrangement} | null} */
  let cached = null;
  let [before, clock] = [/** @type {number[]} */ ([]), () => 1];

  const surface = createSurface(element, (context, size) => {
    if (!shown) return false;
    if (cached?.scene !== shown.scene || cached.size !== size)
      cached = { scene: shown.scene, size, arrangement: arrange(shown.scene, size) };
    const progress = clock();
    const taken = paintArrows(context, shown, cached.arrangement, before, easeOut(progress));
    paintStates(context, shown, cached.arrangement, taken, size);
    return progress < 1;
  });

  /** @param {Point} point */
  const actionAt = (point) =>
    (onPick && shown && cached && nearest(shown, cached.arrangement, point)?.toString()) ?? null;
  pointAtActions(surface, actionAt, { onAction: (action) => onPick?.(Number(action)) });

  return {
    element,
    /** @param {Shown} next */
    show(next) {
      if (next.position !== shown?.position) {
        before = (next.scene === shown?.scene ? shown : next).position.policy;
        clock = tween(450);
      }
      shown = next;
      const { scene, position } = next;
      const states = scene.states.slice(0, 20).map(({ name }, i) => {
        return `${name}: ${scene.actions[position.policy[i]].name}, ${valueText(scene, position, i)}`;
      });
      surface.describe(`Each state’s action and value. ${states.join("; ")}.`);
      surface.redraw();
    },
    destroy: surface.destroy,
  };
}

/** @param {Scene} scene @param {Size} size */
function arrange({ states, actions }, size) {
  /** @param {string} name @param {[number, number] | null} at */
  const vertex = (name, at) => (at ? [{ name, x: at[0], y: at[1] }] : []);
  const vertices = [
    ...states.flatMap(({ at }, i) => vertex(`${i}`, at)),
    ...actions.flatMap(({ fork, exit }, i) => [...vertex(`f${i}`, fork), ...vertex(`e${i}`, exit)]),
  ];
  /** @type {Arrow[]} */
  const edges = actions.flatMap(({ state, to, fork }, action) => {
    if (states[state].kind === "end") return [];
    const from = fork ? `f${action}` : `${state}`;
    const branches = to.map(([end, chance]) => ({
      action,
      from,
      to: states[end].at ? `${end}` : `e${action}`,
      exits: !states[end].at,
      chance: to.length > 1 ? chance : undefined,
    }));
    return fork ? [{ action, from: `${state}`, to: from, forks: true }, ...branches] : branches;
  });
  const margin = 2 * size.rem;
  // A larger rem lets a small model spread over the canvas.
  const room = { width: size.width - margin, height: size.height - margin, rem: 1.4 * size.rem };
  const fitted = layOut({ vertices, edges }, room);
  const points = new Map(
    [...fitted.points].map(([name, { x, y }]) => [name, { x: x + margin / 2, y: y + margin / 2 }]),
  );
  const least = states.length <= 8 ? Math.min(size.width, size.height) / 21 : 0;
  const radius = clamp(fitted.unit * 1.6, least, Math.min(1.9 * size.rem, size.width / 15));
  const routes = /** @type {ArrowRoute[]} */ (routeEdges(edges, points, radius * 0.62));
  const letters = clamp(radius * 0.55, 11.5, size.rem);
  return { points, routes, radius, letters, unit: radius };
}

/** @param {Shown} shown @param {number} action @returns {keyof typeof STYLES} */
function roleOf({ scene, position, marked }, action) {
  const { state } = scene.actions[action];
  if (marked.includes(action)) return "marked";
  if (position.policy[state] !== action)
    return position.switches.some((each) => each.action === action) ? "improving" : "idle";
  return [scene.player, "chance"].includes(scene.states[state].kind) ? "used" : "reply";
}

/**
 * @param {Context} context
 * @param {Shown} shown
 * @param {Arrangement} arrangement
 * @param {number[]} before the last policy: an action that is new grows along its arrow
 * @param {number} growth
 * @returns {Obstacle[]} the room that the labels took
 */
function paintArrows(context, shown, { routes, radius, letters }, before, growth) {
  const order = Object.keys(STYLES);
  const roles = shown.scene.actions.map((_, action) => roleOf(shown, action));
  const rank = (/** @type {ArrowRoute} */ { edge }) => order.indexOf(roles[edge.action]);
  const sorted = routes.toSorted((a, b) => rank(a) - rank(b));
  for (const route of sorted) {
    const { action, chance, forks, exits } = route.edge;
    const role = roles[action];
    const ink = colour(STYLES[role].ink);
    const width = Math.max(0.7, radius * STYLES[role].width * (chance ? 0.6 : 1));
    const fresh = (role === "used" || role === "reply") && !before.includes(action);
    const end = forks || exits ? 1 : shortOfEnd(route, radius * 1.35);
    if (role === "improving") context.setLineDash([width * 2, width * 2.2]);
    strokeRoute(context, route, { ink, width, to: end * (fresh ? growth : 1) });
    context.setLineDash([]);
    if (forks) disc(context, route.at(1), radius * 0.2, { fill: ink });
    else if (!exits) arrowhead(context, route, radius * 0.62, ink);
  }
  for (const { edge, at } of routes) {
    if (edge.exits)
      paintVertex(context, { name: "", target: true, ...at(1) }, at(1), radius * 0.32);
  }
  if (radius < LEGIBLE) return [];
  const labels = actionLabels(shown.scene);
  return sorted.flatMap((route) => {
    const role = roles[route.edge.action];
    const { action, from, chance, forks, exits } = route.edge;
    const { fork, reward } = shown.scene.actions[action];
    const odds = chance && `${percent(chance, 0)}${!fork && reward ? `: ${number(reward)}` : ""}`;
    const words = odds ? role !== "idle" && !exits && odds : labels[action];
    if (!words) return [];
    const spot = route.at(forks ? 0.62 : from.startsWith("f") ? 0.38 : 0.48);
    const style = {
      size: letters * (chance ? 0.8 : 1),
      fill: colour(LABEL_FILLS[role] ?? "surface"),
      ink: colour(chance ? "muted" : STYLES[role].words),
    };
    pill(context, words, spot, style);
    return [{ ...spot, ...pillSize(context, words, style.size), weight: 3 }];
  });
}

/** Each action's reward and, where its arrow does not say it and there is room, its name. @param {Scene} scene */
function actionLabels({ actions, states }) {
  const chosen = actions.filter(({ state }) => ["max", "min"].includes(states[state].kind));
  // The same reward on every arrow would be clutter.
  const same = chosen.every(({ reward }) => reward === chosen[0].reward);
  return actions.map((action) => {
    const { name, reward } = action;
    if (!chosen.includes(action)) return reward ? number(reward) : "";
    const named = chosen.length <= 12 && name.length <= 10 && !name.startsWith("to ");
    const words = [named && name.replace(/^move /, ""), !same && number(reward ?? 0)];
    return words.filter(Boolean).join(" ");
  });
}

/**
 * @param {Context} context
 * @param {Shown} shown
 * @param {Arrangement} arrangement
 * @param {Obstacle[]} taken
 * @param {Size} size
 */
function paintStates(context, { scene, position }, arrangement, taken, size) {
  const { points, radius, letters } = arrangement;
  const drawn = scene.states.flatMap((state, i) => {
    const at = points.get(`${i}`);
    return at ? { state, i, at } : [];
  });
  for (const { state, i, at } of drawn) {
    const won =
      scene.objective === "parity" && (Number(position.values[i]) % 2 ? "mistake" : "best");
    paintState(context, state, at, radius, won ? `${won}-soft` : undefined);
  }
  if (radius < LEGIBLE || (scene.objective === "parity" && drawn.length > 10)) return;
  const obstacles = [...obstaclesOf({ ...arrangement, unit: radius * 0.8 }), ...taken];
  for (const { state, i, at } of drawn) {
    if (state.kind === "end") continue;
    const words = valueText(scene, position, i);
    const box = pillSize(context, words, letters);
    const spot = placeLabel(at, radius * 1.2, box, obstacles, size);
    pill(context, words, spot, { size: letters, fill: colour("sunken"), ink: colour("ink") });
  }
}

/**
 * MAX's states are round, and min's square. A vertex of a parity game shows its priority too.
 * @param {Context} context
 * @param {State} state
 * @param {Point} at
 * @param {number} radius
 * @param {string} [tint]
 */
function paintState(context, { name, kind, priority }, at, radius, tint) {
  const half = kind === "min" ? radius * 0.92 : radius;
  context.beginPath();
  context.roundRect(at.x - half, at.y - half, 2 * half, 2 * half, kind === "min" ? half / 4 : half);
  context.fillStyle = colour(tint ?? KINDS[kind].fill);
  context.fill();
  context.strokeStyle = colour(KINDS[kind].rim);
  context.lineWidth = Math.max(0.7, radius * 0.07);
  context.stroke();
  if (radius < LEGIBLE) return;
  const words = name.length > 8 ? `${name.slice(0, 7)}…` : name;
  context.font = font(radius);
  const size = radius * Math.min(0.62, (1.65 * radius) / context.measureText(words).width);
  const ink = colour("ink");
  if (priority === undefined) return text(context, words, at, { size, ink });
  text(context, `${priority}`, { x: at.x, y: at.y - radius * 0.22 }, { size: radius * 0.75, ink });
  const below = { x: at.x, y: at.y + radius * 0.45 };
  text(context, words, below, { size: size * 0.75, ink: colour("muted") });
}

/** The improving action under a point. @param {Shown} shown @param {Arrangement} arrangement @param {Point} point */
function nearest({ scene, position }, { points, routes, radius }, point) {
  const inState = position.best.find((action) => {
    const at = points.get(`${scene.actions[action].state}`);
    return at && distance(at, point) < radius * 1.1;
  });
  if (inState !== undefined) return inState;
  const gaps = routes
    .filter(({ edge }) => position.switches.some(({ action }) => action === edge.action))
    .flatMap(({ edge, at }) =>
      [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((t) => [distance(at(t), point), edge.action]),
    );
  return gaps.filter(([gap]) => gap < Math.max(radius * 0.8, 16)).sort(([a], [b]) => a - b)[0]?.[1];
}
