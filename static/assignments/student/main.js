// The page on which an assignment is taken.

import { followInPage, required } from "../../core/dom.js";
import { notify } from "../../core/site.js";
import { listen, requestUntilAnswered } from "../../core/socket.js";
import { createScreens } from "../../course/screens.js";
import { explainTaughtTerms } from "../../course/terms.js";
import { bringIntoView, focusTitle, ownResult } from "../../lessons/focus.js";
import { loadKinds } from "../../lessons/kinds.js";
import { whenChanged } from "../../lessons/parts/when-changed.js";
import { createStepper } from "../../lessons/stepper.js";
import { addressOf, assignment, placeInAddress, trial } from "./address.js";
import { createCountdown } from "./deadline.js";
import { followLink } from "./identity.js";
import { showList } from "./list.js";
import { showControls, showPlace, showTrial } from "./navigation.js";

/** @import { Context } from "../../lessons/types.js" */
/** @import { Moves, Overview, Place, View } from "./types.js" */

const LIST = { step: 0 };
const SLOW_MILLISECONDS = 1000;

explainTaughtTerms();
await loadKinds();

/** The newest word on the assignment as a whole, whichever screen it came with. @type {Overview | undefined} */
let overview;
/** @type {View | undefined} */
let shown;
/** How many answers and moves are on their way. */
let unsent = 0;

const stepper = createStepper(focusTitle);
const countDown = createCountdown(catchUp);
const screens = createScreens({ addressOf, placeOf, draw, onRefusal, ask });

/** @type {Moves} */
const moves = {
  go: (place) => screens.go(eventFor(place), place, "pushState"),
  async become(event, data) {
    const reply = await ask(event, data ?? {});
    await screens.go("view", LIST, "replaceState");
    return reply.ok ? undefined : reply;
  },
};

/** @param {Place} place */
const eventFor = ({ practice }) => (practice ? "practice" : "view");

/** @param {View} view @returns {Place} */
function placeOf({ place: step, practice, step: asked }) {
  if (practice) return { step, practice };
  return asked?.revealed ? { step, solution: true } : { step };
}

/** @param {string} event @param {object} data */
async function ask(event, data) {
  const reply = await requestUntilAnswered(`assignment:${event}`, { assignment, trial, ...data });
  if (!reply.view?.questions) return reply;
  const { place, practice, step, you, ...news } = reply.view;
  if (!overview || news.now >= overview.now || event !== "view") {
    // What was fetched for another student, or before the deadline, is of no use.
    if (news.student?.key !== overview?.student?.key || news.phase !== overview?.phase) {
      screens.ready.clear();
    }
    overview = news;
    countDown(news);
  }
  return reply;
}

/** Until it is in, every screen says so. @template T @param {Promise<T>} sent */
async function untilStored(sent) {
  const warning = required("#unsent");
  unsent++;
  const timer = setTimeout(() => warning.removeAttribute("hidden"), SLOW_MILLISECONDS);
  const reply = await sent;
  clearTimeout(timer);
  if (--unsent === 0) warning.hidden = true;
  return reply;
}

/** @param {{code: string, error: string}} refusal */
function onRefusal({ code, error }) {
  notify(error);
  if (code === "missing" || code === "forbidden") {
    stepper.clear();
    required("#step-text").textContent = error;
    required("#pace").replaceChildren();
  } else if (!shown || code === "other" || placeInAddress().practice) {
    screens.go("view", LIST, "replaceState");
  } else if (code === "closed" || code === "outside") catchUp();
}

/** @param {View} view @returns {Context} */
const contextOf = (view) => ({
  name: `${assignment} ${view.student?.id} ${view.phase} ${!view.practice && view.step?.revealed}`,
  refresh: () => screens.send("view", placeOf(view)),
  async sendAnswer(_step, round, value) {
    const { place, practice, step } = view;
    const answer = { round, value, student_id: view.student?.id };
    if (practice) await screens.send("practice", placeOf(view), { value });
    else await untilStored(screens.send("answer", { step: place }, answer, { step }));
    if (shown?.place === place) bringIntoView(ownResult());
  },
  async openMatch(client, { id: step }, number) {
    const error = await client.open("assignment:play", { assignment, trial, step, number });
    if (error) notify(error);
    return !error;
  },
  async sendToMatch({ id: step }, event, { match, ...move }) {
    const number = Number(match.split(" ").at(-1));
    if (event !== "move") return ask("play", { step, number });
    const student_id = view.student?.id;
    const reply = await untilStored(ask("move", { step, number, student_id, ...move }));
    if (!reply.ok) onRefusal(reply);
    return reply;
  },
});

const newList = () => whenChanged((/** @type {Overview} */ latest) => showList(latest, moves));
let drawList = newList();

/** @param {View} fetched */
async function draw(fetched) {
  const view = { ...fetched, ...overview };
  const [before, { place, step }] = [shown, view];
  shown = view;
  if (place && before?.student && before.student.id !== view.student?.id) {
    notify(`This browser is now working as ${view.student?.id}.`);
  }
  showPlace(view);
  if (step) await stepper.show({ ...view, step, alone: true }, contextOf(view));
  else {
    if (before?.place) {
      stepper.clear();
      drawList = newList();
    }
    required("#step").dataset.kind = "list";
    drawList({ ...view, now: 0 });
    if (before?.place || before?.student?.id !== view.student?.id) focusTitle();
  }
  showControls(view, moves);
  required("#screen").dataset.place = `${place}`;
  if (view.student && view.phase === "open" && place < view.questions.length) {
    screens.prepare("view", { step: place + 1 });
  }
}

/** The deadline may have passed or moved, and another device may have answered. */
function catchUp() {
  if (shown && !shown.practice && !document.hidden) screens.send("view", placeOf(shown));
}

function followAddress() {
  if (location.hash && !trial) return followLink(moves);
  const place = placeInAddress();
  return screens.go(eventFor(place), place, "replaceState");
}

const toList = /** @type {HTMLAnchorElement} */ (required("#to-list"));
toList.href = addressOf(LIST);
followInPage(toList, () => moves.go(LIST));
addEventListener("popstate", followAddress);
addEventListener("beforeunload", (event) => unsent > 0 && event.preventDefault());
document.addEventListener("visibilitychange", catchUp);
listen("connect", catchUp);
showTrial(moves);
followAddress();
