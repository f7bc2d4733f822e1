// Terms that explain themselves where they stand: a press opens a short definition.

import { button, h } from "./dom.js";
import { GLOSSARY } from "./glossary.js";
import { clamp } from "./motion.js";
import { siteUrl } from "./site.js";

/** @import { Definition } from "./glossary.js" */

const MARGIN_PIXELS = 8;

/** @type {{term: HTMLElement, box: HTMLElement} | undefined} */
let open;

/**
 * A sentence as nodes, in which the first mention of each term can be pressed.
 * @param {string} sentence
 * @param {Definition[]} [own] a game's definitions, which outrank the shared ones
 * @param {Definition[]} [shared]
 * @returns {(Node | string)[]}
 */
export function withTerms(sentence, own = [], shared = GLOSSARY) {
  const definitions = new Map(
    [...shared, ...own].flatMap((each) =>
      (each.words ?? []).map((words) => [words.toLowerCase(), each]),
    ),
  );
  const escaped = [...definitions.keys()]
    .sort((a, b) => b.length - a.length)
    .map((words) => words.replace(/[^\w\s]/g, "\\$&"));
  return sentence.split(new RegExp(`\\b(${escaped.join("|")})\\b`, "i")).map((part) => {
    const definition = definitions.get(part.toLowerCase());
    definitions.delete(part.toLowerCase());
    return definition ? createTerm(part, definition) : part;
  });
}

/** A `button` element would not wrap with its sentence. @param {string} words @param {Definition} definition */
function createTerm(words, definition) {
  /** @param {Event} event */
  function toggle(event) {
    event.preventDefault();
    if (open?.term === term) close();
    else explain(term, definition);
  }
  const term = h(
    "span",
    {
      class: "defined",
      role: "button",
      tabindex: 0,
      "aria-haspopup": "dialog",
      "aria-expanded": "false",
      onclick: toggle,
      onkeydown: (event) => ["Enter", " "].includes(event.key) && toggle(event),
    },
    words,
  );
  return term;
}

/** @param {HTMLElement} term @param {Definition} definition */
function explain(term, { question, answer, unit }) {
  close();
  // The course may not be shown in a frame, as a board may.
  const target = window.top !== window && "_blank";
  const box = h(
    "div",
    {
      class: "definition",
      role: "dialog",
      tabindex: -1,
      "aria-label": question,
      "aria-describedby": "definition",
    },
    h("b", {}, question),
    h("p", { id: "definition" }, answer),
    h(
      "p",
      { class: "row" },
      unit && h("a", { href: `${siteUrl(`learn/${unit}`)}`, target }, "Learn it in the course"),
      button("Close", close, { class: "link" }),
    ),
  );
  (term.closest("dialog") ?? document.body).append(box);
  place(box, term);
  open = { term, box };
  term.setAttribute("aria-expanded", "true");
  box.focus({ preventScroll: true });
}

/** Under its term, or over it if only there it fits the screen. @param {HTMLElement} box @param {HTMLElement} term */
function place(box, term) {
  Object.assign(box.style, { left: "0", top: "0" });
  const [origin, at] = [box.getBoundingClientRect(), term.getBoundingClientRect()];
  const rightmost = document.documentElement.clientWidth - origin.width - MARGIN_PIXELS;
  const left = clamp(at.left + (at.width - origin.width) / 2, MARGIN_PIXELS, rightmost);
  const [under, over] = [at.bottom + MARGIN_PIXELS, at.top - MARGIN_PIXELS - origin.height];
  const top = under + origin.height > innerHeight && over > 0 ? over : under;
  Object.assign(box.style, { left: `${left - origin.left}px`, top: `${top - origin.top}px` });
}

function close() {
  if (!open) return;
  const { term, box } = open;
  open = undefined;
  term.setAttribute("aria-expanded", "false");
  if (box.contains(document.activeElement)) term.focus({ preventScroll: true });
  box.remove();
}

addEventListener("pointerdown", (event) => {
  if (!event.composedPath().some((each) => each === open?.term || each === open?.box)) close();
});
addEventListener("resize", () => open && place(open.box, open.term));
addEventListener("popstate", close);
// The box lies at the page's end, so a Tab that leaves it must go on from its term.
addEventListener(
  "keydown",
  (event) => {
    if (!open || ["Shift", "Enter", " ", "ArrowUp", "ArrowDown"].includes(event.key)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Tab") {
      const stops = [open.box, ...open.box.querySelectorAll("a, button")];
      const from = stops.indexOf(/** @type {Element} */ (document.activeElement));
      if (from >= 0 && (event.shiftKey ? from > 1 : from < stops.length - 1)) return;
    }
    if (event.key === "Escape" || (event.key === "Tab" && event.shiftKey)) event.preventDefault();
    close();
  },
  { capture: true },
);
