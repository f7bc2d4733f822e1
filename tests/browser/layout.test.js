import "./support/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { boundsOf, layOut, usefulHeight, valueOfAmount } from "../../static/graph/layout.js";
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

test("a path asks for a low frame, in which it is as large as in a tall one", () => {
  const height = usefulHeight(PATH, WIDE);
  assert.ok(height < WIDE.width / 2);
  assertNear(layOut(PATH, { ...WIDE, height }).unit, layOut(PATH, { ...WIDE, height: 700 }).unit);
});

test("on a phone, a row of six leaves its arrows room for their chances", () => {
  const row = graphOf("abcdef", "ab", "bc", "cd", "de", "ef");
  const arrows = { ...row, edges: row.edges.map((edge) => ({ ...edge, probability: "1/2" })) };
  const { routes, unit } = layOut(arrows, { width: 294, height: 240, rem: 16 });
  assert.ok(unit > 12);
  for (const { at } of routes) assert.ok(Math.hypot(at(1).x - at(0).x, at(1).y - at(0).y) > 75);
});

test("a loop stays on the canvas", () => {
  const size = { width: 300, height: 120, rem: 16 };
  const { routes } = layOut(graphOf("abc", "aa", "bb", "cc", "ab", "bc"), size);
  for (const { x, y } of routes.flatMap(({ at }) => [0.25, 0.5, 0.75].map(at))) {
    assert.ok(x > 0 && x < size.width && y > 0 && y < size.height);
  }
});
