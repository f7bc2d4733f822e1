import "./support/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { watchGestures } from "../../static/core/gestures.js";
import { dragPieces } from "../../static/games/pointing.js";
import { Camera, toScreen } from "../../static/graph/camera.js";
import { assertNear } from "./support/near.js";
import { deferred } from "./support/page.js";

function fakeSurface() {
  const canvas = Object.assign(new EventTarget(), { style: {}, setPointerCapture() {} });
  function send(type, x = 0, y = 0, { timeStamp = 0, ...more } = {}) {
    const event = new Event(type, { cancelable: true });
    Object.defineProperty(event, "timeStamp", { value: timeStamp });
    return canvas.dispatchEvent(Object.assign(event, { x, y, button: 0, pointerId: 1, ...more }));
  }
  /** Whether a click would reach the page's other listeners. */
  function clicks() {
    let heard = false;
    const hear = () => {
      heard = true;
    };
    canvas.addEventListener("click", hear, { once: true });
    send("click");
    return heard;
  }
  return { canvas, locate: ({ x, y }) => ({ x, y }), redraw() {}, send, clicks };
}

/** A surface with a camera, and a log of taps and drags. Only what is left of x = 0 drags. */
function watched() {
  const [surface, camera, log] = [fakeSurface(), new Camera(() => {}), []];
  camera.limits = [0.1, 10];
  const note = (name) => (at) => log.push(at ? `${name} ${at.x},${at.y}` : name);
  watchGestures(surface, {
    tap: note("tap"),
    drag: ({ x }, _, held) =>
      x < 0 ? { move: note(held ? "held" : "move"), end: note("end") } : undefined,
    panAndZoom: (...move) => camera.carry(...move),
  });
  return { ...surface, camera, log };
}

test("a press that hardly strays is a tap, where it began", () => {
  const { send, clicks, camera, log } = watched();
  send("pointerdown", 10, 10);
  send("pointermove", 13, 14);
  send("pointerup", 13, 14);
  assert.deepEqual([log, camera.view, clicks()], [["tap 10,10"], { x: 0, y: 0, scale: 1 }, true]);
});

test("a pan follows the pointer all the way, and is neither a tap nor a click", () => {
  const { send, clicks, camera, log } = watched();
  send("pointerdown", 10, 10);
  for (const x of [12, 30, 50]) send("pointermove", x, 5);
  send("pointerup", 50, 5);
  assert.deepEqual([log, camera.view, clicks()], [[], { x: 40, y: -5, scale: 1 }, false]);
});

test("a drag that is taken does not pan", () => {
  const { send, camera, log } = watched();
  send("pointerdown", -5, 0);
  send("pointermove", 20, 0);
  send("pointerup", 21, 0);
  assert.deepEqual([log, camera.view.x], [["move 20,0", "end 21,0"], 0]);
});

test("a second finger, or the browser, interrupts a drag", () => {
  for (const [type, pointerId] of Object.entries({ pointerdown: 2, pointercancel: 1 })) {
    const { send, log } = watched();
    send("pointerdown", -5, 0);
    send("pointermove", 20, 0);
    send(type, 50, 50, { pointerId });
    send("pointerup", 20, 0);
    assert.deepEqual(log, ["move 20,0", "end"]);
  }
});

test("only a finger makes a long press", () => {
  for (const [pointerType, name] of Object.entries({ touch: "held", mouse: "move" })) {
    const { send, log } = watched();
    send("pointerdown", -5, 0, { pointerType });
    send("pointermove", 20, 0, { pointerType, timeStamp: 1000 });
    assert.deepEqual(log, [`${name} 20,0`]);
  }
});

test("a pinch keeps what was under each finger under it", () => {
  const { send, camera, log } = watched();
  send("pointerdown", 100, 50);
  send("pointerdown", 200, 50, { pointerId: 2 });
  send("pointermove", 40, 50);
  send("pointermove", 340, 50, { pointerId: 2 });
  for (const pointerId of [1, 2]) send("pointerup", 0, 0, { pointerId });
  assertNear(toScreen(camera.view, { x: 100, y: 50 }), { x: 40, y: 50 });
  assertNear(toScreen(camera.view, { x: 200, y: 50 }), { x: 340, y: 50 });
  assert.deepEqual(log, []);
});

test("the wheel zooms about the pointer, and turning it back undoes that", () => {
  const { send, camera } = watched();
  assert.equal(send("wheel", 30, 40, { deltaY: -100 }), false);
  assert.ok(camera.view.scale > 1);
  assertNear(toScreen(camera.view, { x: 30, y: 40 }), { x: 30, y: 40 });
  send("wheel", 30, 40, { deltaY: 100 });
  assertNear(camera.view, { x: 0, y: 0, scale: 1 });
});

test("a canvas that only takes taps leaves scrolling to the page", () => {
  const surface = fakeSurface();
  watchGestures(surface, { tap() {} });
  assert.equal(surface.send("wheel", 0, 0, { deltaY: 100 }), true);
  assert.equal(surface.canvas.style.touchAction, undefined);
});

const PLACES = { home: { x: 0, y: 0 }, east: { x: 100, y: 10 }, south: { x: 20, y: 60 } };
const PIECES = {
  pieceAt: ({ x }) => (x === 0 ? "A" : null),
  placeOf: () => PLACES.home,
  places: () => new Map(Object.entries(PLACES)),
  placed: (action, place) => `${action} on ${place}`,
};

/** `dragPieces` loads them late. */
const gesturesLoaded = () =>
  import("../../static/core/gestures.js").then(() => new Promise(setImmediate));

test("a piece drops on the nearest place, and rests there until the page answers", async () => {
  const [surface, answer, asked] = [fakeSurface(), deferred(), []];
  const onPlace = (position) => asked.push(position) && answer.promise;
  const { held } = dragPieces(surface, PIECES, { onPlace });
  await gesturesLoaded();
  surface.send("pointerdown", 0, 0);
  surface.send("pointermove", 80, 0);
  surface.send("pointerup", 80, 0);
  assert.deepEqual([asked, held().at, surface.clicks()], [["A on east"], PLACES.east, false]);
  answer.resolve();
  await answer.promise;
  assert.equal(held(), null);
});

test("an interrupted drag places nothing", async () => {
  const [surface, asked] = [fakeSurface(), []];
  const { held } = dragPieces(surface, PIECES, { onPlace: (position) => asked.push(position) });
  await gesturesLoaded();
  surface.send("pointerdown", 0, 0);
  surface.send("pointermove", 80, 0);
  assert.ok(held());
  surface.send("pointercancel");
  assert.deepEqual([asked, held()], [[], null]);
});

test("an arrow key takes a piece to the next place that way, if there is one", () => {
  const { nudged } = dragPieces(fakeSurface(), PIECES, {});
  assert.equal(nudged("A", { x: 1, y: 0 }), "A on east");
  assert.equal(nudged("A", { x: 0, y: 1 }), "A on south");
  assert.equal(nudged("A", { x: -1, y: 0 }), undefined);
});
