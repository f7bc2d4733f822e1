// The play page for a newcomer: what is held back, how it is earned, and the way into the course.

import { button, h, required } from "../core/dom.js";
import { earn, hasEarned, onEarned, PARTS } from "../core/earned.js";
import { onKeys } from "../core/keys.js";
import { siteUrl } from "../core/site.js";

/** @import { Part } from "../core/earned.js" */
/** @import { MatchClient } from "../matches/match-client.js" */

/** What to say when a part appears. matches/page.css holds each back until then. @type {Record<Part, string>} */
const NEWS = {
  boards: "more boards",
  score: "where your score came from",
  figures: "the figures behind the best move",
  help: "hints and coach modes",
  tools: "tools to simulate and present",
};
/** Where the buttons are that have keys. @type {[Part, string][]} */
const KEYED = [
  ["boards", "#rungs, #restart"],
  ["help", "#play [aria-label=Help]"],
  ["tools", "#page-tools"],
];

/**
 * Each finished match earns one more part. Call this before mounting the match, so that its result
 * knows what it has earned.
 * @param {MatchClient} client
 */
export function earnByPlaying(client) {
  client.subscribe((match, fresh) => {
    if (!match.over) return;
    const next = hasEarned("score") && fresh ? PARTS.filter((part) => !hasEarned(part)) : [];
    earn("boards", "score", ...next.slice(0, 1));
  });
}

/** @param {HTMLElement} aside the column beside the board @param {MatchClient} client */
export function mountFirstVisit(aside, client) {
  if (PARTS.every(hasEarned)) return;
  const news = h("p", { class: "news", role: "status", tabindex: -1 });
  const welcome = h(
    "section",
    { class: "welcome", "aria-label": "Welcome" },
    h(
      "p",
      {},
      "Which drug to test, or which well to drill? The mathematician John Gittins found one " +
        "number for each option, its index, that says which to try next.",
    ),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: `${siteUrl("learn")}` }, "Learn it in half an hour"),
      button("Show everything", () => earn(...PARTS), { class: "link" }),
    ),
  );
  aside.prepend(news);
  required(".coach", aside).after(welcome);

  function show() {
    required("#play").dataset.unearned = PARTS.filter((part) => !hasEarned(part)).join(" ");
    welcome.hidden = PARTS.every(hasEarned);
    client.speakPlainly(!hasEarned("figures"));
  }
  show();

  onEarned((parts) => {
    const focused = document.activeElement;
    show();
    const added =
      parts.length > 2 ? ["every figure, mode and tool"] : parts.map((part) => NEWS[part]);
    const explained = parts.includes("figures") || parts.includes("score");
    news.textContent = `New: ${added.join(", and ")}.${explained ? " Tap a dotted word for its meaning." : ""}`;
    // The button that asked for this has gone: leave a keyboard user at what replaced it.
    if (focused instanceof HTMLButtonElement && !focused.offsetParent) {
      news.focus({ preventScroll: true });
    }
  });

  /** @type {string | undefined} */
  let shown;
  client.subscribe(({ match }) => {
    if (shown && match !== shown) news.replaceChildren();
    shown = match;
  });

  // The key of a control that is held back brings it out, and presses it.
  onKeys((key, { repeat }) => {
    const controls = [...document.querySelectorAll("button")];
    const control = controls.find((each) => each.getAttribute("aria-keyshortcuts") === key);
    const [part] = KEYED.find(([, place]) => control?.closest(place)) ?? [];
    if (repeat || !part || hasEarned(part)) return false;
    return () => {
      earn(part);
      control?.click();
    };
  });
}
