import "./support/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, fromScreen, toScreen } from "../../static/graph/camera.js";

const camera = () => Object.assign(new Camera(() => {}), { limits: [0.5, 4] });

test("a point is scaled, then shifted", () => {
  const view = { x: 10, y: -20, scale: 2 };
  assert.deepEqual(toScreen(view, { x: 3, y: 4 }), { x: 16, y: -12 });
  assert.deepEqual(fromScreen(view, { x: 16, y: -12 }), { x: 3, y: 4 });
});

test("zooming stops at its limits, still about the same point", () => {
  const zoomed = camera();
  zoomed.zoom(100, { x: 10, y: 20 });
  assert.deepEqual(zoomed.view, { x: -30, y: -60, scale: 4 });
  zoomed.zoom(0.001, { x: 10, y: 20 });
  assert.deepEqual(zoomed.view, { x: 5, y: 10, scale: 0.5 });
});

test("revealing a point pans only as far as it must", () => {
  const [panned, size] = [camera(), { width: 800, height: 400 }];
  const { view } = panned;
  panned.reveal({ x: 400, y: 200 }, size);
  assert.equal(panned.view, view);
  panned.reveal({ x: 1000, y: 200 }, size);
  assert.deepEqual(panned.view, { x: -300, y: 0, scale: 1 });
});
