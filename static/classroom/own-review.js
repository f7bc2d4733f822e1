// What a student leaves with: their answers and their matches, each with its price.

import { dataTable } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { counted, decimal } from "../core/format.js";
import { loadGame } from "../games/load.js";
import { kindOf, mountStep } from "../lessons/kinds.js";
import { prose, standingSentence } from "../lessons/parts/text.js";
import { mountReview } from "../matches/review/review.js";
import { nameOf } from "../matches/verdicts.js";
import { ask } from "./feed.js";

/** @import { GameUi } from "../games/types.js" */
/** @import { Context } from "../lessons/types.js" */
/** @import { MarkedAnswer, MarkedMatch, Review, ReviewedStep, DecisionTally } from "./types.js" */

const KEPT = "Your review. Open this page in this browser again to come back to it.";

/**
 * @param {HTMLElement} host
 * @param {string} room
 * @param {Context} context
 * @returns {() => void} the teardown
 */
export function mountOwnReview(host, room, context) {
  /** @type {(() => void)[]} */
  const teardowns = [];
  const element = h("div", { class: "own-review" });
  fill(host, element);

  /** A step is drawn when it is first opened: a phone should not paint ten boards at once. @param {ReviewedStep} view */
  function entry(view) {
    const { step, you } = view;
    const body = h("div", { class: "step on-phone" });
    let drawn = false;
    const ontoggle = async () => {
      if (drawn) return;
      drawn = true;
      if (you.matches) {
        const ui = await loadGame(step.board?.game ?? "");
        const { matches, marks } = you;
        return fill(
          body,
          marks.length > 0 && crowdVotes(ui, marks),
          matches.length > 0 && ownMatches(ui, step.id, matches),
        );
      }
      const mounted = await mountStep(body, step, context);
      if (step.text && !kindOf(step).placesOwnText) body.before(prose(step.text));
      mounted.show(view);
      teardowns.push(() => mounted.destroy?.());
    };
    return h("details", { ontoggle }, h("summary", {}, step.title, outcome(view)), body);
  }

  /** @param {GameUi} ui @param {number} step @param {MarkedMatch[]} matches */
  function ownMatches(ui, step, matches) {
    const review = h("div");
    let close = () => {};
    teardowns.push(() => close());
    const buttons = matches.map(({ score }, number) => {
      const open = async () => {
        const reply = await ask("room:play", { room, step, number });
        close();
        if (reply) close = mountReview(review, ui, reply.view);
        for (const [i, each] of buttons.entries()) each.ariaPressed = `${i === number}`;
      };
      return button(`Match ${number + 1}`, open, { disabled: score === null });
    });
    const rows = matches.map((match, i) => {
      const notes = [
        match.score === null && "Unfinished.",
        `${match.decisions - match.wrong} of ${counted(match.decisions, "move")} right.`,
        match.wrong > 0 && `Mistakes cost ${ui.amount(match.mistakes)}.`,
        match.counts_as !== "play"
          ? "It does not count for rank."
          : match.late > 0 &&
            `Not counted for rank: ${counted(match.late, "move")} after the reveal.`,
      ];
      return h("li", {}, buttons[i], h("span", {}, notes.filter(Boolean).join(" ")));
    });
    buttons[0].click();
    return [h("ul", { class: "own-match-list" }, rows), review];
  }

  ask("room:review", { room }).then((reply) => {
    /** @type {Review | undefined} */
    const review = reply?.review;
    if (!review) return;
    const { steps, standing, play } = review;
    fill(
      element,
      standing &&
        standing.questions > 0 &&
        h("p", { class: "verdict" }, standingSentence(standing)),
      play.decisions > 0 && h("p", {}, playSentence(play)),
      h("p", { class: "muted" }, steps.length ? KEPT : "Nothing to review yet."),
      steps.map(entry),
    );
  });
  return () => {
    for (const teardown of teardowns) teardown();
  };
}

/** @param {DecisionTally} play */
function playSentence({ decisions, wrong, mistakes }) {
  const made = `In your own matches you made ${counted(decisions, "move")}`;
  if (!wrong) return `${made}, and no mistake.`;
  const price = `${decimal(mistakes)}, or ${decimal(mistakes / decisions, 3)} a move`;
  return `${made}. The price of ${counted(wrong, "mistake")} was ${price}.`;
}

/** @param {GameUi} ui @param {MarkedAnswer[]} marks */
function crowdVotes(ui, marks) {
  const rows = marks.map(({ round, choice, best, mistake }) => [
    round + 1,
    nameOf(ui, choice),
    best.map((action) => nameOf(ui, action)).join(" or "),
    mistake ? h("b", { class: "bad" }, ui.amount(mistake)) : h("b", { class: "good" }, "✓"),
  ]);
  return [
    dataTable("Your votes", ["Move", "Your vote", "Best", "Price"], rows),
    h("p", { class: "muted" }, "Votes in crowd play do not count for rank."),
  ];
}

/** How a step went, in a few characters. What does not count for rank is grey. @param {ReviewedStep} view */
function outcome({ step, you: { marks, matches = [] } }) {
  const { unpriced, unanswered } = kindOf(step);
  if (step.verdict) return [h("b", { class: "muted" }, step.verdict.right ? " ✓" : " ✗")];
  if (unpriced) return [];
  const results = [
    ...marks.map(({ mistake, counts_as }) => ({ wrong: Boolean(mistake), counts_as })),
    ...matches.filter(({ decisions }) => decisions > 0),
  ];
  if (!results.length) return [h("small", { class: "muted" }, " no answer")];
  const signs = results.map(({ wrong, counts_as }) => {
    const tone = wrong ? "bad" : "good";
    const ranked = counts_as === "common" || counts_as === "play";
    return h("b", { class: ranked ? tone : "muted" }, wrong ? " ✗" : " ✓");
  });
  const rounds = marks.map(({ round }) => round);
  const leftOut = unanswered?.(step, rounds);
  return [...signs, leftOut && h("small", { class: "muted" }, ` ${leftOut}`)];
}
