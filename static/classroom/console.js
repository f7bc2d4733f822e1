// The instructor's page: the projector in small, Next, the notes, the steps and the students.

import { button, enableControls, fill, h, required } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { reachable } from "../core/reachable.js";
import { linkField } from "../core/share.js";
import { notify, siteUrl } from "../core/site.js";
import { NOT_SENT, socket } from "../core/socket.js";
import { kindOf, loadKinds } from "../lessons/kinds.js";
import { prose } from "../lessons/parts/text.js";
import { whenChanged } from "../lessons/parts/when-changed.js";
import { mountClearing } from "./clearing.js";
import { createCommands } from "./commands.js";
import { mountControls } from "./controls.js";
import { openDialog } from "./dialog.js";
import { followRoom } from "./feed.js";
import { mountRehearsal } from "./rehearsal.js";
import { mountRoster } from "./roster.js";
import { createScreen, room, showGone } from "./screen.js";

/** @import { Console, RoomView } from "./types.js" */

await loadKinds();

const commands = createCommands(room);
const controls = mountControls(required("#controls"), commands);
const showRoster = mountRoster(commands);
const showClearing = mountClearing(required("#clear"), commands);
const showRehearsal = mountRehearsal(required("#rehearse"), commands);
const showScreen = createScreen(() => refresh());
const clock = required("#clock");
commands.govern(required("#outline"));
const lock = /** @type {HTMLInputElement} */ (required("#locked"));
lock.addEventListener("change", async () => {
  const { checked } = lock;
  // A tick means the same whatever step the room is on, so it names no version.
  const error = await commands.send("room:set", { locked: checked, version: null });
  if (!error) return;
  lock.checked = !checked;
  notify(error);
});

for (const host of document.querySelectorAll("div[data-link]")) {
  if (host instanceof HTMLElement) {
    fill(host, linkField(host.dataset.label ?? "", host.dataset.link ?? ""));
  }
}
required("#insert").addEventListener("click", insertStep);
required("#restart").addEventListener("click", () => {
  const warning =
    "Every answer and match is erased, and every step is hidden again. Students stay.";
  openDialog("Start the lesson afresh?", h("p", {}, warning), "Erase and start afresh", () =>
    commands.send("room:restart"),
  );
});
required("#delete").addEventListener("click", () => {
  const warning = "Its students, answers and matches go with it, for good. Save the report first.";
  openDialog(`Delete room ${room}?`, h("p", {}, warning), "Delete it", async () => {
    const error = await commands.send("room:delete");
    if (!error) location.assign(siteUrl("teach"));
    return error;
  });
});

let preparingInsert = false;

/** The form takes a moment to load, and must not open twice, or long after it was asked for. */
async function insertStep() {
  if (!socket.connected) return notify(NOT_SENT);
  if (preparingInsert) return;
  preparingInsert = true;
  await openInsertDialog().finally(() => {
    preparingInsert = false;
  });
}

async function openInsertDialog() {
  await reachable();
  const { createStepForm, newStep } = await import("./step-form.js");
  let step = newStep();
  const form = await createStepForm((changed) => {
    step = changed;
  });
  form.show(step);
  const insert = () => commands.send("room:insert", { step });
  const dialog = openDialog("Insert a step", form.element, "Insert it and go there", insert);
  dialog.addEventListener("close", form.destroy);
}

const showNotes = whenChanged((/** @type {string} */ notes, /** @type {number} */ place) => {
  const begin =
    "Open the projector, drag it to the big screen, and press Next when the class is in. " +
    "A clicker, the arrow keys and the space bar work here and on the projector.";
  fill(required("#notes"), prose(notes || (place ? "No notes for this step." : begin)));
});

const showOutline = whenChanged(
  /** @param {Console["outline"]} outline @param {number} current */
  (outline, current) => {
    let planned = 0;
    const items = outline.map(({ id, kind, title, minutes }) => {
      planned += minutes;
      const go = () => controls.drive("go", { step: id });
      const jump = button(title, go, { "aria-current": id === current && "step" });
      jump.append(
        h(
          "small",
          {},
          kindOf({ kind }).label,
          minutes > 0 && ` · ${minutes} min, to minute ${decimal(planned)}`,
        ),
      );
      return h("li", {}, jump);
    });
    const list = required("#outline");
    fill(list, items);
    const here = items[outline.findIndex(({ id }) => id === current)];
    list.scrollTop = here.offsetTop - list.clientHeight / 3;
  },
);

const showPeek = whenChanged((/** @type {string[]} */ lines) => {
  required("#peek-box").hidden = lines.length === 0;
  fill(
    required("#peek"),
    lines.map((line) => h("p", {}, line)),
  );
});

let timing = { began: 0, minutes: 0 };
function showClock() {
  const seconds = Math.max(0, Math.floor((Date.now() - timing.began) / 1000));
  const spent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  clock.textContent = timing.minutes ? `${spent} of ${timing.minutes} min` : "";
  clock.className = seconds > 60 * timing.minutes ? "bad" : "muted";
}
setInterval(showClock, 1000);

const showLock = whenChanged((/** @type {boolean} */ locked) => {
  lock.checked = locked;
});

/** @param {RoomView} view */
async function show(view) {
  if (!view.console) return;
  const { notes, outline, roster, peek, seconds } = view.console;
  const drawing = showScreen(view);
  controls.show(view);
  showRehearsal(view);
  showLock(view.locked);
  showNotes(notes, view.place);
  showOutline(outline, view.step.id);
  showPeek(
    kindOf(view.step)
      .peek?.(peek)
      .filter((line) => typeof line === "string") ?? [],
  );
  showRoster(roster);
  showClearing(view);
  timing = { began: Date.now() - 1000 * seconds, minutes: outline[view.place].minutes };
  showClock();
  enableControls();
  await drawing;
}

/** @type {() => Promise<void>} */
const refresh = followRoom("room:teach", { room }, show, showGone);
