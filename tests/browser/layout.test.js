import "./support/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { boundsOf, layOut, valueOfAmount } from "../../static/graph/layout.js";
import { graphOf } from "./support/graphs.js";
import { assertNear } from "./support/near.js";

const WIDE = { width: 800, height: 300, rem: 16 };
const TALL = { width: 300, height: 800, rem: 16 };
const PATH = graphOf("abcde", "ab", "bc", "cd", "de");

test("an amount is a number or a fraction", () => {
  assert.deepEqual([2, "3/4", 1e-7].map(valueOfAmount), [2, 0.75, 1e-7]);
});

test("a path is centred along the canvas's longer side, and nearly fills it", () => {
  const wide = boundsOf([...layOut(PATH, WIDE).points.values()]);
  assertNear([wide.left + wide.across / 2, wide.top, wide.down], [400, 150, 0]);
  assert.ok(wide.across > 600 && wide.across < 800);
  const tall = boundsOf([...layOut(PATH, TALL).points.values()]);
  assertNear(tall, { left: 150, top: wide.left, across: 0, down: wide.across });
});

test("a lone vertex is in the middle", () => {
  assert.deepEqual(layOut(graphOf("a"), WIDE).points.get("a"), { x: 400, y: 150 });
});

test("every route runs from its edge's start to its end", () => {
  const { points, routes } = layOut(graphOf("abc", "ab", "ba", "bc", "cc"), WIDE);
  assert.equal(routes.length, 4);
  for (const { edge, at } of routes) {
    assertNear([at(0), at(1)], [points.get(edge.from), points.get(edge.to)]);
  }
});

test("a single edge is straight, and two between the same vertices bow to opposite sides", () => {
  const { routes } = layOut(graphOf("abc", "ab", "ba", "bc"), WIDE);
  const [there, back, single] = routes.map(({ at }) => at(0.5).y - 150);
  assertNear([there + back, single], [0, 0]);
  assert.ok(Math.abs(there) > 10);
});

test("a loop points away from its vertex's edges, and upward if it may", () => {
  const { points, routes } = layOut(graphOf("abc", "aa", "bb", "ab", "bc"), WIDE);
  const [end, middle] = routes.slice(0, 2).map(({ edge, at }) => {
    const [far, { x, y }] = [at(0.5), points.get(edge.from)];
    return [far.x - x, far.y - y].map((offset) => Math.sign(Math.round(offset)));
  });
  assertNear({ end, middle }, { end: [-1, 0], middle: [0, -1] });
});
