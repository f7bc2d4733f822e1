// The Next button and its few companions, with the keys that clickers send.

import { button, fill, h } from "../core/dom.js";
import { onKeys } from "../core/keys.js";
import { socket } from "../core/socket.js";
import { linesIn } from "../exhibits/lines.js";
import { kindOf } from "../lessons/kinds.js";
import { whenChanged } from "../lessons/parts/when-changed.js";

/** @import { Commands } from "./commands.js" */
/** @import { RoomView } from "./types.js" */

/** @type {Record<string, string>} */
const KEYS = { ArrowRight: "next", " ": "next", ArrowLeft: "back" };
/** @type {Record<string, string>} */
const CLICKER = { PageDown: "next", PageUp: "back" };
/** For the commands that every kind of step has. @type {Record<string, string>} */
const LABELS = { reveal: "Reveal the answer", hide: "Hide the answer" };

/**
 * @param {HTMLElement} host
 * @param {Commands} commands
 */
export function mountControls(host, commands) {
  /** @type {RoomView | undefined} */
  let view;

  /** @param {string} command */
  async function drive(command, more = {}) {
    if (!view) return;
    const line = lineFor(command);
    const request = line === undefined ? { command, ...more } : { command: "line", line };
    const done = await commands.press("room:drive", request);
    // The room may be on that line already, if this screen's exhibit was moved by hand.
    if (done && line !== undefined) linesIn(document)?.goTo(line);
  }

  const [doing, undoing] = [h("small"), h("small")];
  const next = button("", () => drive("next"), { class: "primary next" });
  const back = button("", () => drive("back"), { class: "back" });
  fill(next, h("b", {}, "Next"), doing);
  fill(back, "Back", undoing);
  next.disabled = back.disabled = true;
  const skip = button("Skip", () => drive("skip"), { hidden: true });
  const others = h("span", { class: "row" });
  const row = h("div", { class: "row driving", role: "group" }, back, next, skip, others);
  host.append(row);
  commands.govern(row);

  onKeys((key, { repeat }) => key in KEYS && (() => repeat || drive(KEYS[key])));
  // A clicker must work even when a checkbox or a slider was the last thing touched.
  addEventListener(
    "keydown",
    (event) => {
      const plain = !(event.ctrlKey || event.metaKey || document.querySelector("dialog[open]"));
      if (!plain || !(event.key in CLICKER)) return;
      event.preventDefault();
      if (!event.repeat) drive(CLICKER[event.key]);
    },
    { capture: true },
  );
  const showOthers = whenChanged((/** @type {{label: string, command: string}[]} */ offered) => {
    fill(
      others,
      offered.map(({ label, command, ...more }) => button(label, () => drive(command, more))),
    );
  });

  function draw() {
    if (!view?.hall) return;
    const { step, place, length, hall } = view;
    const unfolding = lineFor("next") !== undefined;
    const label = unfolding ? "Go on with the exhibit" : nextLabel(view);
    doing.textContent = socket.connected ? label : "Offline: wait for the connection";
    undoing.textContent =
      lineFor("back") === undefined ? labelOf(hall.back, view) : "In the exhibit";
    back.disabled = place === 0;
    next.disabled = place > length;
    skip.hidden = hall.next === "skip" && !unfolding;
    showOthers(kindOf(step).otherCommands?.(view) ?? []);
  }
  addEventListener("lines", draw);
  socket.on("disconnect", draw);

  return {
    drive,
    /** Call this after the last step's exhibit has left the screen. @param {RoomView} latest */
    show(latest) {
      view = latest;
      commands.see(view.version);
      draw();
    },
  };
}

/** The line of the exhibit on screen that a command goes to, if it has one there. @param {string} command */
function lineFor(command) {
  const lines = linesIn(document);
  if (command === "next" && lines && lines.at < lines.last) return lines.at + 1;
  return command === "back" && lines && lines.at > 0 ? lines.at - 1 : undefined;
}

/** @param {string} command @param {RoomView} view */
const labelOf = (command, view) =>
  kindOf(view.step).commandLabel?.(command, view) ?? LABELS[command] ?? "";

/** What Next will do. @param {RoomView} view */
function nextLabel(view) {
  const { hall, place, length } = view;
  if (hall && hall.next !== "skip") return labelOf(hall.next, view);
  if (place >= length) return place > length ? "The lesson is over" : "End the lesson";
  return place ? `On to step ${place + 1} of ${length}` : "Begin the lesson";
}
