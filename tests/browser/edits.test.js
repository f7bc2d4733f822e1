import "./support/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { asAmount } from "../../static/graph/chances.js";
import * as edits from "../../static/graph/edits.js";
import { graphOf } from "./support/graphs.js";

const { freeName, join, removeVertices, renameVertex, reweigh, withAmount } = edits;
const chances = ({ edges }) => edges.map(({ probability }) => probability);

test("a computed chance is kept as a fraction if it is one", () => {
  assert.deepEqual([1 - 2 / 3, 0.1 + 0.2, 1].map(asAmount), ["1/3", "3/10", 1]);
  assert.equal(asAmount(0.5000000001), 0.5000000001);
});

test("a new vertex gets the lowest free number", () => {
  assert.equal(freeName(graphOf("013a")), "2");
});

test("renaming a vertex renames both ends of its edges, and leaves the old graph alone", () => {
  const graph = { title: "Kept", ...graphOf("ab", "ab", "aa") };
  assert.deepEqual(renameVertex(graph, "a", "c"), { title: "Kept", ...graphOf("cb", "cb", "cc") });
  assert.deepEqual(graph, { title: "Kept", ...graphOf("ab", "ab", "aa") });
});

test("an edge is the same from either end, but an arrow is not", () => {
  const [plain, directed] = [graphOf("ab", "ab"), graphOf("ab", ["ab", 1])];
  assert.equal(join(plain, "b", "a", false), plain);
  assert.equal(join(directed, "a", "b", true), directed);
  assert.deepEqual(join(directed, "b", "a", true), graphOf("ab", ["ab", 1], ["ba", 1]));
});

test("a new arrow takes what is left over, or else an equal share", () => {
  assert.deepEqual(chances(join(graphOf("abc", ["ab", 0.25]), "a", "c", true)), [0.25, "3/4"]);
  const full = graphOf("abc", ["aa", "1/4"], ["ab", "3/4"]);
  assert.deepEqual(chances(join(full, "a", "c", true)), ["1/6", "1/2", "1/3"]);
});

test("removing a vertex shares out the chances that led to it, and no others", () => {
  const graph = graphOf("abc", ["aa", 0.2], ["ab", 0.3], ["ac", 0.5], ["ba", 0.5]);
  const expected = graphOf("ab", ["aa", "2/5"], ["ab", "3/5"], ["ba", 0.5]);
  assert.deepEqual(removeVertices(graph, ["c"]), expected);
});

test("the other arrow of a pair takes the rest, but one of three does not", () => {
  const pair = graphOf("abc", ["ab", 0.5], ["ac", 0.5]);
  assert.deepEqual(chances(reweigh(pair, pair.edges[0], "1/3")), ["1/3", "2/3"]);
  assert.deepEqual(chances(reweigh(pair, pair.edges[0], 1)), [1, 0.5]);
  const three = graphOf("abc", ["aa", 0.5], ["ab", 0.25], ["ac", 0.25]);
  assert.deepEqual(chances(reweigh(three, three.edges[0], 0.1)), [0.1, 0.25, 0.25]);
});

test("a typed amount goes where its field says", () => {
  const graph = graphOf("abc", "ab", "bc");
  const costs = withAmount(graph, ["cost", "a", "c"], 5).vertices.map(({ cost }) => cost);
  assert.deepEqual(costs, [5, undefined, 5]);
  assert.deepEqual(withAmount(graph, ["length", 1], 2).edges[1], { from: "b", to: "c", length: 2 });
  const erased = graphOf("abc", ["ab", 1], ["bc", "1/2"], ["cb", 1]);
  assert.deepEqual(withAmount(graph, ["chance", "b", "a"], 0), erased);
});

test("an amount for what has since been erased changes nothing", () => {
  const graph = graphOf("ab", "ab");
  assert.equal(withAmount(graph, ["chance", "a", "z"], 1), graph);
  assert.equal(withAmount(graph, ["thickness", 1], 2), graph);
});
