import "./support/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { createClock } from "../../static/core/clock.js";
import { deferred, mockTime, reducedMotion } from "./support/page.js";

function watchedClock(signal) {
  const changes = [];
  return { clock: createClock({ signal, onChange: (on) => changes.push(on) }), changes, shown: [] };
}

test("an animation shows 0 at once, then each frame, and 1 last", async (t) => {
  const [wait, { clock, changes, shown }] = [mockTime(t), watchedClock()];
  clock.animate(40, (progress) => shown.push(progress));
  assert.deepEqual([shown, clock.running], [[0], true]);
  await wait(100);
  assert.deepEqual(shown, [0, 0.25, 0.5, 0.75, 1]);
  assert.deepEqual(changes, [true, false]);
});

test("under reduced motion an animation shows only its end, and steps keep their pace", async (t) => {
  const [wait, { clock, shown }] = [mockTime(t), watchedClock()];
  reducedMotion.matches = true;
  t.after(() => Object.assign(reducedMotion, { matches: false }));
  clock.animate(40, (progress) => shown.push(progress));
  assert.deepEqual([shown, clock.running], [[1], false]);
  clock.repeat(() => shown.push(performance.now()), 30);
  await wait(50);
  assert.deepEqual(shown, [1, 0, 30]);
});

test("the end of one animation may start the next", async (t) => {
  const [wait, { clock, shown }] = [mockTime(t), watchedClock()];
  clock.animate(10, (first) => first === 1 && clock.animate(20, (second) => shown.push(second)));
  await wait(20);
  assert.equal(clock.running, true);
  await wait(50);
  assert.deepEqual(shown, [0, 0.5, 1]);
});

test("starting ends what was playing, without a stop between", async (t) => {
  const [wait, { clock, changes, shown }] = [mockTime(t), watchedClock()];
  clock.animate(100, () => shown.push("frame"));
  clock.repeat(() => shown.push("step"), 20);
  await wait(30);
  assert.deepEqual(shown, ["frame", "step", "step"]);
  assert.deepEqual(changes, [true]);
});

test("steps go on until one gives false, at the speed of the moment", async (t) => {
  const [wait, { clock, changes, shown }] = [mockTime(t), watchedClock()];
  clock.repeat(
    () => shown.push(performance.now()) < 4,
    () => 10 * shown.length,
  );
  await wait(200);
  assert.deepEqual(shown, [0, 10, 30, 60]);
  assert.deepEqual(changes, [true, false]);
});

test("the pause begins when a slow step has finished", async (t) => {
  const [wait, { clock, shown }, reply] = [mockTime(t), watchedClock(), deferred()];
  clock.repeat(() => shown.push(performance.now()) && reply.promise, 20);
  await wait(50);
  reply.resolve();
  await wait(20);
  assert.deepEqual(shown, [0, 70]);
});

test("a step that was under way at a pause neither doubles nor stops the next run", async (t) => {
  const wait = mockTime(t);
  for (const more of [true, false]) {
    const [{ clock, shown }, reply] = [watchedClock(), deferred()];
    clock.repeat(() => shown.push("old") && reply.promise, 20);
    clock.stop();
    clock.repeat(() => shown.push("new"), 20);
    reply.resolve(more);
    await wait(40);
    assert.deepEqual(shown, ["old", "new", "new", "new"]);
  }
});

test("once its signal aborts, a clock stops and cannot be started", async (t) => {
  const closing = new AbortController();
  const [wait, { clock, changes, shown }] = [mockTime(t), watchedClock(closing.signal)];
  clock.animate(100, (progress) => shown.push(progress));
  closing.abort();
  clock.animate(100, (progress) => shown.push(progress));
  clock.repeat(() => shown.push("step"), 10);
  await wait(200);
  assert.deepEqual(shown, [0]);
  assert.deepEqual(changes, [true, false]);
});
