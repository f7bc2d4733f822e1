import assert from "node:assert/strict";
import { test } from "node:test";
import { latest, latestInTurn } from "../../static/core/latest.js";
import { deferred, mockTime } from "./support/page.js";

const aborted = (signals) => signals.map((signal) => signal.aborted);

test("each signal aborts the one before it", () => {
  const newest = latest();
  assert.deepEqual(aborted([newest(), newest(), newest()]), [true, true, false]);
});

test("an outer signal aborts the newest, and all that come later", () => {
  const closing = new AbortController();
  const newest = latest(closing.signal);
  const signals = [newest(), newest()];
  assert.deepEqual(aborted(signals), [true, false]);
  closing.abort();
  assert.deepEqual(aborted(signals), [true, true]);
  assert.equal(newest().aborted, true);
});

test("the task under way finishes, and of those that waited only the latest runs", async (t) => {
  const [wait, inTurn, reply, begun] = [mockTime(t), latestInTurn(), deferred(), []];
  const ask = (name) => inTurn(async () => begun.push(name) && `${name} ${await reply.promise}`);
  const answers = [ask("a")];
  await wait();
  answers.push(ask("b"), ask("c"));
  await wait();
  assert.deepEqual(begun, ["a"]);
  reply.resolve("done");
  assert.deepEqual(await Promise.all(answers), ["a done", undefined, "c done"]);
  assert.deepEqual(begun, ["a", "c"]);
});

test("quick tasks start no closer together than asked", async (t) => {
  const [wait, inTurn, begun] = [mockTime(t), latestInTurn(50), []];
  for (let i = 0; i < 4; i++) {
    inTurn(async () => begun.push([i, performance.now()]));
    await wait(20);
  }
  await wait(100);
  assert.deepEqual(begun.flat(), [0, 0, 2, 50, 3, 100]);
});

test("a task that fails tells its caller, and the next still runs", async () => {
  const inTurn = latestInTurn();
  await assert.rejects(
    inTurn(() => Promise.reject(new Error("refused"))),
    /refused/,
  );
  assert.equal(await inTurn(async () => "next"), "next");
});
