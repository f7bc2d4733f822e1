// The page on which a lesson is taken alone.

import { required } from "../core/dom.js";
import { onKeys } from "../core/keys.js";
import { notify } from "../core/site.js";
import { listen } from "../core/socket.js";
import { bringIntoView, focusTitle, ownResult } from "../lessons/focus.js";
import { loadKinds } from "../lessons/kinds.js";
import { createStepper } from "../lessons/stepper.js";
import { addressOf, placeAt } from "./address.js";
import { followContents, leaveContents } from "./contents.js";
import { showEnding } from "./ending.js";
import { showControls, showPlace } from "./navigation.js";
import { createScreens } from "./screens.js";
import { explainTaughtTerms } from "./terms.js";

/** @import { Context } from "../lessons/types.js" */
/** @import { CourseView, Moves, Place } from "./types.js" */

const OVERTAKEN =
  "That answer was not marked: this question has moved on in another tab or device.";

explainTaughtTerms();
await loadKinds();

const screen = required("#screen");
/** @type {CourseView | undefined} */
let shown;
/** Whether a step with an end of its own, such as a slider, has yet to reach it. */
let exploring = false;
/** @param {CourseView} view @returns {Place} */
const placeOf = ({ lesson, place }) => ({ lesson, step: place });
const onRefusal = (/** @type {{error: string}} */ { error }) => notify(error);
const screens = createScreens({ addressOf, placeOf, draw, onRefusal });
const { ready, send } = screens;
/** @param {Place} place */
const prepare = (place) => screens.prepare("course:view", place);

const stepper = createStepper((_step, mounted) => {
  exploring = Boolean(mounted.hasOwnEnd);
  focusTitle();
});

/** @type {Moves} */
const moves = {
  go: (place) => screens.go("course:go", place, "pushState"),
  again: (view) => send("course:again", placeOf(view), { run: view.step?.run }),
  restart({ lesson }) {
    ready.clear();
    screens.want({ lesson, step: 1 }, "pushState");
    return send("course:restart", { lesson });
  },
};

/** @param {CourseView} view @returns {Context} */
const contextOf = (view) => ({
  name: view.lesson,
  refresh: () => send("course:view", placeOf(view)),
  async sendAnswer({ run }, round, value) {
    // What the end says may turn on this answer.
    ready.delete(addressOf({ lesson: view.lesson, step: view.length + 1 }));
    await send("course:answer", placeOf(view), { run, round, value });
    const now = ready.get(addressOf(placeOf(view)));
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

/** @param {CourseView} view */
async function draw(view) {
  const before = shown;
  const moved = !before || addressOf(placeOf(before)) !== addressOf(placeOf(view));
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

function followAddress() {
  const place = placeAt(location);
  // Back has led to the contents, which must say what has been done since.
  return place ? screens.go("course:go", place, "replaceState") : location.reload();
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
