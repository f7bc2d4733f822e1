// The student's rounds beside each rule's.

import { fill, h } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { offerPicture } from "../../core/picture-button.js";

/** @import { Scene } from "./types.js" */
/** A rule is missing until it has been counted, and null if it takes too long. @typedef {{rounds: Record<string, number | null>, runs: number}} Counts */

export function createTally() {
  const [body, note] = [h("tbody"), h("small", { class: "muted" })];
  const element = h(
    "section",
    { class: "panel stack pictured" },
    h("h2", {}, "Rounds to the best policy"),
    h("table", { class: "policy-tally", "aria-label": "Rounds by rule" }, body),
    note,
  );
  offerPicture(element);

  /** @param {Scene} scene @param {Counts | null} counts @param {number} yours @param {boolean} done */
  function show({ rules }, counts, yours, done) {
    const most = Math.max(1, yours, ...Object.values(counts?.rounds ?? {}).map(Number));
    /** @param {string} title @param {string} about @param {number | null | undefined} rounds */
    function row(title, about, rounds, mine = false) {
      const bar = h("i");
      bar.style.width = `${(100 * (rounds ?? 0)) / most}%`;
      const figure = rounds === null ? "too slow" : rounds === undefined ? "…" : decimal(rounds, 1);
      return h(
        "tr",
        { class: mine && "yours" },
        h("th", { scope: "row" }, title, h("small", {}, about)),
        h("td", {}, bar),
        h("td", {}, figure),
      );
    }
    fill(
      body,
      row("You", done ? "Finished." : "So far.", yours, true),
      Object.entries(rules).map(([name, each]) =>
        row(each.title, each.about, counts?.rounds[name]),
      ),
    );
    fill(note, counts && `A random rule shows its mean over ${counts.runs} runs.`);
  }
  return { element, show };
}
