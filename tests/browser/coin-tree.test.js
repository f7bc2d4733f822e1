import assert from "node:assert/strict";
import { test } from "node:test";
import * as coins from "../../static/games/coins/tree.js";

const { backUpOrder, backUpSentence, branchesOf, unfold } = coins;

const node = (kind, round, ...branches) => ({
  kind,
  round,
  branches: branches.map(([name, to, chance]) => ({ name, to, chance })),
});
/** MAX picks coin A or B and flips it. Heads wins; after tails there is one more flip of A. */
const TREE = {
  start: node("max", 1, ["A", "flip A"], ["B", "flip B"]),
  "flip A": node("chance", 1, ["heads", "won", 0.5], ["tails", "again", 0.5]),
  "flip B": node("chance", 1, ["heads", "won", 0.2], ["tails", "again", 0.8]),
  again: node("max", 2, ["A", "last flip"]),
  "last flip": node("chance", 2, ["heads", "won", 0.5], ["tails", "lost", 0.5]),
  won: node("end", 2),
  lost: node("end", 2),
};
const VALUES = {
  value: { start: 0.75, "flip A": 0.75, "flip B": 0.6, again: 0.5, won: 1, lost: 0 },
  best: { start: ["A"] },
};

test("a round unfolds to a row for each leaf, with each parent midway between its children", () => {
  const { top, rows } = unfold(TREE, "start", null);
  const leaves = top.children.flatMap(({ children }) => children);
  assert.deepEqual(
    leaves.map(({ route, row, leaf }) => `${route} ${row} ${leaf}`),
    ["A,heads 0.5 true", "A,tails 1.5 true", "B,heads 2.5 true", "B,tails 3.5 true"],
  );
  assert.deepEqual([rows, top.row, ...top.children.map(({ row }) => row)], [4, 2, 1, 3]);
});

test("opening one of MAX's branches folds the others", () => {
  const [folded, open] = unfold(TREE, "start", "B").top.children;
  assert.deepEqual([folded.children.length, folded.leaf, open.children.length], [0, false, 2]);
});

test("each node is backed up once, after those below it, with the view that shows it", () => {
  assert.deepEqual(
    backUpOrder(TREE, "start").map(({ name, root, open }) => `${name}: ${root} ${open}`),
    [
      "last flip: again A",
      "again: again null",
      "flip A: start A",
      "flip B: start B",
      "start: start null",
    ],
  );
});

test("a flip is explained as a mean, and a choice as a maximum", () => {
  assert.equal(
    backUpSentence(TREE, { name: "flip B", via: "B" }, VALUES),
    "Flipping B is worth the mean: 20% × 100% + 80% × 50% = 60%.",
  );
  assert.equal(
    backUpSentence(TREE, { name: "start" }, VALUES),
    "MAX takes the maximum of 75% (A), 60% (B): 75%, with coin A.",
  );
});

test("a coin that is held takes one branch, and one that is flipped two", () => {
  assert.deepEqual(branchesOf({ action: "A", outcome: "held" }), ["A"]);
  assert.deepEqual(branchesOf({ action: "A", outcome: "tails" }), ["A", "tails"]);
});
