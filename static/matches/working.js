// A worked solution, shown a line at a time. Its importer awaits `stylesLoaded`.

import { button, h, loadStyle } from "../core/dom.js";

/** @import { Line } from "../games/types.js" */

loadStyle(new URL("./working.css", import.meta.url));

/** Numbers joined by signs, and what they come to. */
const EQUATION = /((?:[(−$]*\d[\d.,/]*\)? [+−×÷] )+[(−$]*\d[\d.,/]*\)? [=≈] [−$]*\d+(?:[.,/]\d+)*)/;

/**
 * @param {Line[]} lines
 * @param {(line: Line | null) => unknown} onLight told of the line being read: at once of the
 *   first, and of none when the working is destroyed
 */
export function createWorking(lines, onLight) {
  let [current, reached, whole] = [0, 0, false];
  const buttons = lines.map(({ text }, i) =>
    h("button", { type: "button", onclick: () => go(i) }, h("span", {}, marked(text))),
  );
  const items = buttons.map((each) => h("li", {}, each));
  const list = h("ol", { class: "working-lines", onkeydown: stepByKey }, items);
  const spoken = h("p", { class: "visually-hidden", "aria-live": "polite" });
  const count = h("span", { class: "working-count muted", "aria-hidden": "true" });
  const previous = button("Previous", () => step(-1), { "aria-label": "Previous line" });
  const next = button("Next line", () => step(1), { class: "primary" });
  const all = button("Show all", showAll, { class: "link", "aria-pressed": "false" });
  const element = h(
    "section",
    { class: "working", "aria-label": "The working" },
    h("div", { class: "working-controls", hidden: lines.length < 2 }, previous, next, count, all),
    list,
    spoken,
  );

  /** @param {number} line */
  function go(line) {
    current = Math.max(0, Math.min(line, lines.length - 1));
    reached = Math.max(reached, current);
    for (const [i, item] of items.entries()) {
      item.hidden = !whole && i > reached;
      buttons[i].tabIndex = i === current ? 0 : -1;
      buttons[i].setAttribute("aria-current", i === current ? "step" : "false");
    }
    // A button that is truly disabled would drop the keyboard's focus.
    previous.setAttribute("aria-disabled", `${current === 0}`);
    next.setAttribute("aria-disabled", `${current === lines.length - 1}`);
    count.textContent = `${current + 1} of ${lines.length}`;
    // Only the list scrolls, so that the board stays where it is.
    const { offsetTop, offsetHeight } = items[current];
    const least = offsetTop + offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, least));
    onLight(lines[current]);
  }

  /** @param {number} by */
  function step(by) {
    go(current + by);
    spoken.textContent = `Line ${count.textContent}. ${lines[current].text}`;
  }

  function showAll() {
    whole = !whole;
    all.setAttribute("aria-pressed", `${whole}`);
    element.classList.toggle("whole", whole);
    go(current);
  }

  /** @param {KeyboardEvent} event */
  function stepByKey(event) {
    const by = { ArrowUp: -1, ArrowDown: 1, Home: -lines.length, End: lines.length }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    go(current + by);
    buttons[current].focus({ preventScroll: true });
  }

  go(0);
  return {
    element,
    /** Put the keyboard on Next line, and have the line in hand read out. */
    focus() {
      next.focus({ preventScroll: true });
      step(0);
    },
    destroy() {
      element.remove();
      onLight(null);
    },
  };
}

/** A line's text, with its equations set apart. @param {string} text */
const marked = (text) =>
  text.split(EQUATION).map((part, i) => (i % 2 ? h("span", { class: "working-sum" }, part) : part));
