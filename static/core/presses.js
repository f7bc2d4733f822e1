// A press acts only on what the person could see when they made it. When one press puts a different
// control under the finger, or under the focus, a second that comes too soon does nothing.

import { h } from "./dom.js";

/** The time it takes to notice that something has changed. */
const REACTION_MILLISECONDS = 500;
/** How long after a press its result may still arrive, as when a ball has to land. */
const WATCH_MILLISECONDS = 5000;
/** A browser gives a tap that lands on no control to one within about this many pixels. */
const TAP_REACH = 16;
const CONTROLS = "button, a, summary, label, input, select, canvas";

const shield = h("div", { class: "press-shield" });
/** @type {{x: number, y: number, reach: number, control: Element | null, meaning: unknown, at: number} | undefined} */
let last;
let lifting = 0;
/** @type {Element | null} */
let pointedAt = null;

/** Whether an element has the focus only because it was clicked. @param {Element} element */
export const focusedByPointer = (element) => pointedAt?.contains(element) ?? false;

/** A button that is rebuilt with the same words is the same button. @param {Element | null} control */
const meaningOf = (control) =>
  control?.matches("button, a")
    ? (control.getAttribute("aria-label") ?? control.textContent)
    : control;

/** @param {EventTarget | null | undefined} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {number} x @param {number} y */
const controlAt = (x, y) =>
  controlOf(document.elementsFromPoint(x, y).find((each) => each !== shield));

/** The control that a press here would go to. @param {{x: number, y: number, reach: number}} press */
function controlFor({ x, y, reach }) {
  const control = controlAt(x, y);
  if (control || !reach) return control;
  return (
    controlAt(x, y + reach) ??
    controlAt(x, y - reach) ??
    controlAt(x + reach, y) ??
    controlAt(x - reach, y)
  );
}

const changes = new MutationObserver(() => {
  if (!last || performance.now() - last.at > WATCH_MILLISECONDS) return changes.disconnect();
  const control = controlFor(last);
  if (!control || control === last.control || meaningOf(control) === last.meaning) return;
  Object.assign(last, { control, meaning: meaningOf(control) });
  Object.assign(shield.style, { left: `${last.x}px`, top: `${last.y}px` });
  (control.closest("dialog") ?? document.body).append(shield);
  clearTimeout(lifting);
  lifting = setTimeout(() => shield.remove(), REACTION_MILLISECONDS);
});

addEventListener(
  "pointerdown",
  ({ target, pointerType, clientX: x, clientY: y }) => {
    if (target === shield) return;
    pointedAt = controlOf(target);
    const press = { x, y, reach: pointerType === "touch" ? TAP_REACH : 0 };
    const control = pointedAt ?? controlFor(press);
    last = { ...press, control, meaning: meaningOf(control), at: performance.now() };
    changes.observe(document.body, {
      childList: true,
      subtree: true,
      attributeFilter: ["hidden", "open"],
    });
  },
  { capture: true },
);
// The press that is held back must not take the focus, or close a dialog, either.
for (const type of ["mousedown", "click"]) {
  shield.addEventListener(type, (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @type {{control: Element, at: number} | undefined} */
let keyed;
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Tab") [pointedAt, keyed] = [null, undefined];
    const { target: control, timeStamp: at } = event;
    if (!["Enter", " "].includes(event.key) || !(control instanceof HTMLButtonElement)) return;
    const isNew =
      keyed && !keyed.control.isConnected && meaningOf(keyed.control) !== meaningOf(control);
    if (keyed && isNew && at - keyed.at < REACTION_MILLISECONDS) event.preventDefault();
    else keyed = { control, at };
  },
  { capture: true },
);
