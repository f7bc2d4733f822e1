import "./support/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../static/core/history.js";

function edited(values, gesture) {
  const history = new History("start");
  for (const value of values) history.commit(value, gesture);
  return history;
}

/** The values that undoing goes through, to the very first. */
function undone(history) {
  const values = [];
  while (history.canUndo) {
    history.undo();
    values.push(history.value);
  }
  return values;
}

test("undo and redo retrace the changes, and stop at the ends", () => {
  const history = edited(["a", "a", "b"]);
  assert.deepEqual(undone(history), ["a", "start"]);
  history.undo();
  assert.equal(history.value, "start");
  for (let i = 0; i < 3; i++) history.redo();
  assert.deepEqual([history.value, history.canRedo], ["b", false]);
});

test("a change after an undo drops what could be redone", () => {
  const history = edited(["a", "b"]);
  history.undo();
  history.commit("c");
  assert.deepEqual([history.canRedo, undone(history)], [false, ["a", "start"]]);
});

test("the changes of one gesture are undone together", () => {
  const history = edited(["a", "b"], "drag");
  history.commit("c", "another drag");
  assert.deepEqual(undone(history), ["b", "start"]);
});

test("typing in a field is one gesture until the field loses the focus", () => {
  const field = new Element();
  const history = edited(["a", "ab"], field);
  field.dispatchEvent(new Event("blur"));
  history.commit("abc", field);
  assert.deepEqual(undone(history), ["ab", "start"]);
});

test("the last 200 changes are kept", () => {
  const values = undone(edited(Array(300).keys()));
  assert.deepEqual([values.length, values.at(-1)], [200, 99]);
});

test("a snapshot brings back the nearest steps and what was being typed", () => {
  const [history, restored] = [edited(["a", "b", "c", "d"]), new History("other")];
  history.undo();
  history.type("cost", "1/");
  history.type("name", "x");
  history.type("name", null);
  restored.restore(JSON.parse(JSON.stringify(history.snapshot(2))));
  assert.deepEqual(restored.typed, { cost: "1/" });
  restored.redo();
  assert.deepEqual([restored.value, ...undone(restored)], ["d", "c", "b", "a"]);
});

test("a subscriber hears the present value and each change, until it leaves", () => {
  const [history, heard] = [edited([]), []];
  const leave = history.subscribe((value) => heard.push(value));
  history.commit("a");
  history.undo();
  leave();
  history.redo();
  assert.deepEqual(heard, ["start", "a", "start"]);
});
