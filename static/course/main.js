// The page on which a lesson is taken alone: a screen at a time, each with its own address.

import { required } from "../core/dom.js";
import { GLOSSARY } from "../core/glossary.js";
import { onKeys } from "../core/keys.js";
import { notify } from "../core/site.js";
import { listen, requestUntilAnswered } from "../core/socket.js";
import { withTerms } from "../core/terms.js";
import { loadGame } from "../games/load.js";
import { bringIntoView, focusTitle, ownResult } from "../lessons/focus.js";
import { loadKinds } from "../lessons/kinds.js";
import { dressParagraphs } from "../lessons/parts/text.js";
import { createStepper } from "../lessons/stepper.js";
import { addressOf, placeAt } from "./address.js";
import { followContents, leaveContents } from "./contents.js";
import { showEnding } from "./ending.js";
import { showControls, showPlace } from "./navigation.js";

/** @import { Context } from "../lessons/types.js" */
/** @import { CourseView, Moves, Place } from "./types.js" */

const OVERTAKEN =
  "That answer was not marked: this question has moved on in another tab or device.";
/** The glossary's other words, such as "luck", have their everyday sense in a lesson. */
const TERMS = ["hitting time", "grade", "a try", "par"];
const taught = GLOSSARY.filter(({ words = [] }) => TERMS.includes(words[0]));
dressParagraphs((paragraph) => withTerms(paragraph, [], taught));

await loadKinds();

const screen = required("#screen");
/** @type {CourseView | undefined} */
let shown;
/** Whether a step with an end of its own, such as a slider, has yet to reach it. */
let exploring = false;
/** The key of the screen that was last asked for. A reply about any other is not shown. */
let wanted = "";
/** The screens on either side, fetched ahead so that a press waits for no network. @type {Map<string, CourseView>} */
const ready = new Map();
const keyOf = (/** @type {Place} */ { lesson, step }) => `${lesson} ${step}`;
const placeOf = (/** @type {CourseView} */ { lesson, place }) => ({ lesson, step: place });
let [sending, drawing] = [Promise.resolve(), Promise.resolve()];

const stepper = createStepper((_step, mounted) => {
  exploring = Boolean(mounted.hasOwnEnd);
  focusTitle();
});

/** @type {Moves} */
const moves = {
  go: (place) => go(place, "pushState"),
  again: (view) => send("course:again", { ...placeOf(view), run: view.step?.run }),
  restart({ lesson }) {
    ready.clear();
    want({ lesson, step: 1 }, "pushState");
    return send("course:restart", { lesson });
  },
};

/** @param {CourseView} view @returns {Context} */
const contextOf = (view) => ({
  name: view.lesson,
  refresh: () => send("course:view", placeOf(view)),
  async sendAnswer({ run }, round, value) {
    // What the end says may turn on this answer.
    ready.delete(keyOf({ lesson: view.lesson, step: view.length + 1 }));
    await send("course:answer", { ...placeOf(view), run, round, value });
    const now = ready.get(keyOf(placeOf(view)));
    if (now && now.step?.run !== run) notify(OVERTAKEN);
    fetchAhead(view);
  },
  async openMatch(client, _step, number) {
    const error = await client.open("course:play", { ...placeOf(view), number });
    if (error) notify(error);
    return !error;
  },
  onFinished(result) {
    exploring = false;
    if (shown) showControls(shown, exploring, moves);
    bringIntoView(result);
  },
});

/**
 * Events go one at a time, so that the server hears them in order.
 * @param {string} event
 * @param {Place & Record<string, unknown>} data
 */
function send(event, data) {
  sending = sending.then(async () => {
    const reply = await requestUntilAnswered(event, data);
    if (!reply.ok) return notify(reply.error);
    const place = placeOf(reply.view);
    ready.set(keyOf(place), reply.view);
    // An address with no step, or with one past the end, becomes that of the screen it led to.
    if (keyOf(data) === wanted) want(place, "replaceState");
    if (keyOf(place) === wanted) show(reply.view);
  });
  return sending.then(() => drawing);
}

/** @param {Place} place @param {"pushState" | "replaceState"} how */
function want(place, how) {
  wanted = keyOf(place);
  if (location.href !== addressOf(place)) history[how](null, "", addressOf(place));
}

/** @param {Place} place @param {"pushState" | "replaceState"} how */
function go(place, how) {
  want(place, how);
  const known = ready.get(wanted);
  if (known) show(known);
  return send("course:go", place);
}

/** @param {CourseView} view */
function show(view) {
  drawing = drawing.then(() => draw(view)).catch(reportError);
}

/** @param {CourseView} view */
async function draw(view) {
  const before = shown;
  const moved = !before || keyOf(placeOf(before)) !== keyOf(placeOf(view));
  shown = view;
  leaveContents();
  showPlace(view);
  if (view.step) {
    await stepper.show({ ...view, step: view.step, alone: true }, contextOf(view));
  } else if (moved || JSON.stringify(before.end) !== JSON.stringify(view.end)) {
    stepper.clear();
    showEnding(view, moves);
    focusTitle();
  }
  showControls(view, exploring, moves);
  screen.dataset.place = `${view.place}`;
  if (!moved && view.done && !before.done) bringIntoView(ownResult());
  if (moved || view.end) fetchAhead(view);
}

/** @param {CourseView} view */
function fetchAhead({ lesson, place, end }) {
  const following = end ? end.next && { lesson: end.next.lesson, step: 1 } : undefined;
  const beside = [end ? following : { lesson, step: place + 1 }, { lesson, step: place - 1 }];
  for (const near of beside) if (near?.step) prepare(near);
}

/** @param {Place} place */
async function prepare(place) {
  if (ready.has(keyOf(place))) return;
  const { view } = await requestUntilAnswered("course:view", place);
  // What an answer has since brought is newer.
  if (view && !ready.has(keyOf(place))) ready.set(keyOf(place), view);
  if (view?.step?.board) await loadGame(view.step.board.game);
}

function followAddress() {
  const place = placeAt(location);
  // Back has led to the contents, which must say what has been done since.
  return place ? go(place, "replaceState") : location.reload();
}

onKeys((key, { repeat }) => {
  const id = { ArrowLeft: "#back", ArrowRight: "#onward" }[key];
  const control = id && screen.dataset.kind !== "exhibit" && document.querySelector(id);
  return control instanceof HTMLElement && !repeat && (() => control.click());
});
addEventListener("popstate", followAddress);
// Another tab or device may have gone on meanwhile.
const catchUp = () => shown && !document.hidden && send("course:view", placeOf(shown));
document.addEventListener("visibilitychange", catchUp);
listen("connect", catchUp);
if (placeAt(location)) followAddress();
else followContents(prepare, moves.go);
