// The expectiminimax tree as the server describes it, unfolded one round at a time.

import { percent } from "../../core/format.js";

/** @import { Frame, Move, Side } from "../types.js" */

/** @typedef {{name: string, to: string, chance?: number}} Branch */
/** @typedef {{kind: Side | "chance" | "end", round: number, odd: boolean, branches: Branch[]}} TreeNode */
/** Paths that lead to the same position share a node. @typedef {Record<string, TreeNode>} Tree */
/** @typedef {{coins: Record<string, number>, rounds: number, min_sees_flip: boolean, tree: Tree}} Scene */
/** @typedef {{node: string, round: number, mover: Side | null, odd: boolean, held: string | null}} Position */
/** @typedef {{value: Record<string, number>, best: Record<string, string[]>}} Values */

/**
 * One place where a node is drawn.
 * @typedef {object} PlacedNode
 * @property {string} name its node's
 * @property {TreeNode} node
 * @property {Branch | null} via
 * @property {string[]} route the branches that lead here from the root
 * @property {number} row
 * @property {boolean} leaf the end of the game, or the start of the next round
 * @property {PlacedNode[]} children none for a leaf or a folded branch
 */

/** The outcome of picking a coin that is not flipped yet. */
export const HELD = "held";

/**
 * The round that starts at `root`, with a row for each leaf.
 * @param {Tree} tree
 * @param {string} root
 * @param {string | null} open the only one of MAX's branches to unfold, or null for all
 */
export function unfold(tree, root, open) {
  let rows = 0;
  /** @param {string} name @param {Branch | null} via @param {string[]} route @returns {PlacedNode} */
  function place(name, via, route) {
    const node = tree[name];
    const leaf = node.kind === "end" || node.round > tree[root].round;
    const folded = open && tree[root].kind === "max" && route.length === 1 && route[0] !== open;
    if (leaf || folded) {
      const height = leaf ? 1 : 1.3;
      rows += height;
      return { name, node, via, route, leaf, children: [], row: rows - height / 2 };
    }
    const children = node.branches.map((next) => place(next.to, next, [...route, next.name]));
    const row = (children[0].row + children[children.length - 1].row) / 2;
    return { name, node, via, route, leaf, children, row };
  }
  return { top: place(root, null, []), rows };
}

/**
 * The moves of a frame, each with the position it was made in.
 * @param {Frame<Position>} frame
 * @returns {(Move<Position> & {before: Position})[]}
 */
export const movesOf = ({ start, path }) =>
  path.map((move, i) => ({ ...move, before: path[i - 1]?.position ?? start }));

/** The branches that a move takes. @param {Move} move */
export const branchesOf = ({ action, outcome }) =>
  outcome === HELD ? [action] : [action, outcome];

/** @typedef {{name: string, via: string, root: string, open: string | null}} BackUp */

/**
 * Every node under `start` once, after all the nodes below it, from the last round to the first.
 * Each comes with the root and the open branch that bring it into view.
 * @param {Tree} tree
 * @param {string} start
 */
export function backUpOrder(tree, start) {
  /** @type {Map<string, BackUp>} */
  const order = new Map();
  /** @param {BackUp} step */
  function visit(step) {
    const { kind, branches } = tree[step.name];
    if (kind === "end" || order.has(step.name)) return;
    for (const { name: via, to: name } of branches) {
      const fresh = tree[name].kind === "max";
      visit({ name, via, root: fresh ? name : step.root, open: fresh ? null : (step.open ?? via) });
    }
    order.set(step.name, step);
  }
  visit({ name: start, via: "", root: start, open: null });
  return [...order.values()].sort((a, b) => tree[b.name].round - tree[a.name].round);
}

/** A chance, to the digits that the tree has room for. @param {number} value */
export const chance = (value) => percent(value, 2);

/**
 * How a node's value follows from those below it.
 * @param {Tree} tree
 * @param {BackUp} step
 * @param {Values} values
 */
export function backUpSentence(tree, { name, via }, { value, best }) {
  const { kind, branches } = tree[name];
  const result = chance(value[name]);
  if (kind === "chance") {
    const terms = branches.map((each) => `${chance(each.chance ?? 1)} × ${chance(value[each.to])}`);
    return `Flipping ${via} is worth the mean: ${terms.join(" + ")} = ${result}.`;
  }
  const options = branches.map((each) => `${chance(value[each.to])} (${each.name})`);
  const choice = kind === "max" ? "MAX takes the maximum" : "MIN takes the minimum";
  return `${choice} of ${options.join(", ")}: ${result}, with coin ${best[name].join(" or ")}.`;
}
