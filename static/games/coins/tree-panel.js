// The tree beside the coins: it follows the match, and can be browsed and backed up node by node.

import { button, h, visuallyHidden } from "../../core/dom.js";
import { pressByKey } from "../../core/keys.js";
import { tween } from "../../core/motion.js";
import { createSurface } from "../../core/surface.js";
import { backUpOrder, backUpSentence, branchesOf, chance, movesOf } from "./tree.js";
import { paintTree } from "./tree-picture.js";

/** @import { Frame, RendererOptions } from "../types.js" */
/** @import { BackUp, Position, Scene, Values } from "./tree.js" */

/** How long a finished round stays in view before the next replaces it. */
const LINGER_MILLISECONDS = 1200;
const BACKING_UP = "backup";

/**
 * @param {Scene} scene
 * @param {RendererOptions} options
 * @param {() => number} landed how many of the frame's moves the coins have finished showing
 */
export function createTreePanel(scene, { onOverlay }, landed) {
  const { tree } = scene;
  const coins = Object.keys(scene.coins);
  /** @type {Frame<Position>} */
  let frame;
  /** @type {BackUp[]} */
  let order = [];
  let backedUp = 0;
  /** @type {BackUp | undefined} */
  let shownStep;
  /** Where the viewer has turned to, away from the match. @type {{root: string, open: string | null} | null} */
  let browsing = null;
  let linger = () => 1;

  const picture = h("div", { class: "coin-tree-picture" });
  const sentence = h("p", { "aria-live": "polite" });
  const forward = button("Back up", () => backUp(1), { key: "U" });
  const undo = button("Undo", () => backUp(-1), { key: "Z" });
  const round = button([visuallyHidden("Next"), "Round"], turnRound, {
    key: "G",
    hidden: scene.rounds === 1,
  });
  const branch = button([visuallyHidden("Next"), "Branch"], turnBranch, {
    key: "V",
    hidden: coins.length === 2,
  });
  const controls = h("div", { class: "tools" }, forward, undo, round, branch);
  const element = h(
    "div",
    { class: "coin-tree pictured", role: "group", "aria-label": "Expectiminimax tree" },
    picture,
    sentence,
    controls,
  );
  const stopKeys = pressByKey(controls);

  const surface = createSurface(picture, (context, size) => {
    if (!frame) return false;
    const moving = landed() < frame.path.length;
    if (moving) linger = tween(LINGER_MILLISECONDS);
    const view = inView();
    const here = !moving && tree[view.root].round === frame.position.round;
    const pointed = here && view.followed ? (frame.pending ?? frame.pointed) : null;
    paintTree(context, size, scene, {
      ...view,
      pointed,
      values: known(),
      current: step()?.name ?? null,
    });
    const { round, odd } = tree[view.root];
    const route = view.played.join(", ") || "none";
    const so = `${odd ? "odd" : "even"} heads so far`;
    surface.describe(`The tree of round ${round}, from ${so}. Branches played: ${route}.`);
    return moving || linger() < 1;
  });

  const step = () => (frame.overlay?.name === BACKING_UP ? order[backedUp - 1] : undefined);

  /** The values that the viewer has asked for. @returns {Values} */
  function known() {
    if (!frame.overlay) return { value: {}, best: {} };
    /** @type {Values} */
    const all = frame.overlay.data;
    if (frame.overlay.name !== BACKING_UP) return all;
    const names = order.slice(0, backedUp).map(({ name }) => name);
    return {
      value: Object.fromEntries(names.map((name) => [name, all.value[name]])),
      best: Object.fromEntries(names.map((name) => [name, all.best[name]])),
    };
  }

  /** Where the match entered a round, if it has. @param {number} round */
  function enteredAt(round) {
    const positions = [frame.start, ...frame.path.map(({ position }) => position)];
    return positions.find((position) => position.round === round)?.node;
  }

  function inView() {
    const moves = movesOf(frame);
    const shown = landed();
    const latest = moves[shown] ?? (linger() < 1 ? moves.at(-1) : undefined);
    const root = browsing?.root ?? enteredAt((latest?.before ?? frame.position).round) ?? "";
    const followed = root === enteredAt(tree[root].round);
    const played = moves.flatMap((move, i) => {
      if (!followed || move.before.round !== tree[root].round || i > shown) return [];
      return i < shown ? branchesOf(move) : [move.action];
    });
    const open = browsing?.open ?? played[0] ?? frame.pending ?? frame.pointed ?? coins[0];
    return { root, followed, played, open: coins.length > 2 ? open : null };
  }

  /** @param {number} steps */
  function backUp(steps) {
    backedUp = ((step() ? backedUp : 0) + steps) % (order.length + 1);
    onOverlay?.(backedUp > 0 ? BACKING_UP : null);
  }

  /** Each round's tree in turn, from the parity that the match gave it or else from an even one. */
  function turnRound() {
    const { round } = tree[inView().root];
    const next = round < scene.rounds ? round + 1 : frame.start.round;
    const roots = order.filter(
      ({ name }) => tree[name].kind === "max" && tree[name].round === next,
    );
    const root = enteredAt(next) ?? (roots.find(({ name }) => !tree[name].odd) ?? roots[0]).name;
    browsing = { root, open: null };
    update();
  }

  function turnBranch() {
    const { root, open } = inView();
    browsing = { root, open: coins[(coins.indexOf(open ?? "") + 1) % coins.length] };
    update();
  }

  function caption() {
    const [current, { overlay, start }] = [step(), frame];
    if (!overlay)
      return "A node’s value is MAX’s chance of winning. Work them out from right to left.";
    if (current) {
      return `${backedUp} of ${order.length}. ${backUpSentence(tree, current, overlay.data)}`;
    }
    const value = chance(overlay.data.value[start.node]);
    return `With best play, along the green branches, MAX wins ${value} of the time.`;
  }

  function update() {
    const words = caption();
    if (sentence.textContent !== words) sentence.textContent = words;
    undo.disabled = !step();
    const done = step() && backedUp === order.length;
    forward.children[0].textContent = done ? "Clear" : "Back up";
    surface.redraw();
  }

  return {
    element,
    /** @param {Frame<Position>} next */
    show(next) {
      if (next.start.node !== frame?.start.node) order = backUpOrder(tree, next.start.node);
      frame = next;
      if (next.fresh) browsing = null;
      else if (step() !== shownStep) browsing = step() ?? null;
      shownStep = step();
      update();
    },
    destroy() {
      stopKeys();
      surface.destroy();
    },
  };
}
