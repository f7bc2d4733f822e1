import assert from "node:assert/strict";
import { test } from "node:test";
import { extent, scale, spread, ticks } from "../../static/charts/scales.js";
import { assertNear } from "./support/near.js";

test("a scale maps its domain onto its range, which may run backwards", () => {
  assertNear([10, 15, 30].map(scale([10, 20], [100, 0])), [100, 50, -100]);
  assertNear([1, 10, 1000].map(scale([1, 1000], [0, 300], true)), [0, 100, 300]);
});

test("a domain of one value still gives a place", () => {
  assert.equal(scale([5, 5], [100, 0])(5), 100);
});

test("ticks go in steps of 1, 2 or 5, and reach ends that rounding would lose", () => {
  assertNear(ticks([-3, 11], 4), [0, 5, 10]);
  assertNear(ticks([0, 7], 4), [0, 2, 4, 6]);
  assertNear(ticks([0.1, 0.3], 2), [0.1, 0.2, 0.3]);
});

test("ticks may be held to whole numbers, or to powers of ten", () => {
  assertNear(ticks([0, 2], 10, { whole: true }), [0, 1, 2]);
  assertNear(ticks([5, 2000], 10, { log: true }), [10, 100, 1000]);
});

test("an extent passes over what is not finite, and a margin widens even one value", () => {
  assert.deepEqual(extent([3, Number.NaN, -1, Infinity], 0.25), [-2, 4]);
  assert.deepEqual(extent([4, 4], 0.25), [3, 5]);
  assert.deepEqual(extent([]), [0, 1]);
});

test("crowded labels move apart, in their order and within bounds", () => {
  assert.deepEqual(spread([52, 50, 10], 10, [0, 100]), [60, 50, 10]);
  assert.deepEqual(spread([99, 98, -5], 10, [0, 100]), [100, 90, 0]);
});
