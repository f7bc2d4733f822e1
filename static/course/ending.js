// The screen after a lesson's last step: what it taught, and where to go from there.

import { button, fill, h, required } from "../core/dom.js";
import { earn, PARTS } from "../core/earned.js";
import { siteUrl } from "../core/site.js";
import { prose, takeaway } from "../lessons/parts/text.js";

/** @import { Part } from "../core/earned.js" */
/** @import { CourseView, Moves } from "./types.js" */

/** What the play page may show once a unit has explained it. @type {Record<string, readonly Part[]>} */
const EARNS = { "lowest-grade-first": ["boards", "score", "figures"], "by-hand": PARTS };

/** @param {CourseView} view @param {Moves} moves */
export function showEnding(view, moves) {
  if (!view.end) return;
  const { passed, recap, next, deeper, units } = view.end;
  earn(...(EARNS[view.lesson] ?? []));
  const noun = view.unit ? `Unit ${view.unit}` : "Lesson";
  required("#step-title").textContent = passed ? `${noun} done ✓` : "The check is still to pass";
  const status = passed ? "" : "You can take it now, or go on and come back to it.";
  fill(required("#step-text"), prose(status));
  const links = Object.entries(deeper).map(([path, title]) =>
    h("li", {}, h("a", { href: siteUrl(path).href }, title)),
  );
  fill(
    required("#step"),
    takeaway(recap),
    view.unit && track(units, view.unit),
    next && h("p", {}, "Next: ", h("b", {}, next.title)),
    links.length > 0 &&
      h("div", { class: "deeper" }, h("h2", {}, "If you want more"), h("ul", {}, links)),
    h(
      "p",
      {},
      button("Start this one again", () => moves.restart(view), { class: "link muted" }),
    ),
  );
}

/** How far along the course they are. @param {boolean[]} units @param {number} current from 1 */
function track(units, current) {
  const marks = units.map((passed, i) =>
    h(
      "i",
      { class: `${passed ? "passed" : ""} ${i + 1 === current ? "current" : ""}` },
      passed ? "✓" : i + 1,
    ),
  );
  const count = `${units.filter(Boolean).length} of ${units.length} units done`;
  return h(
    "div",
    { class: "track" },
    h("div", { "aria-hidden": "true" }, marks),
    h("p", { class: "muted" }, count),
  );
}
