// What a student leaves with: their answers and their matches, each with its price.

import { button, fill, h } from "../core/dom.js";
import { loadGame } from "../games/load.js";
import { mountReview } from "../review/review.js";
import { ask } from "./feed.js";
import { mountEstimate } from "./steps/estimate.js";
import { standingSentence } from "./steps/leaderboard.js";
import { mountVote } from "./steps/vote.js";

/** @import { Context, Standing, StepView } from "./types.js" */

/**
 * @param {HTMLElement} host
 * @param {Context} context
 * @returns {() => void} the teardown
 */
export function mountOwnReview(host, context) {
  /** @type {(() => void)[]} */
  const teardowns = [];
  const element = h("div", { class: "own-review" });
  fill(host, element);

  /** A step is drawn when it is first opened: a phone should not paint ten boards at once. @param {StepView} view */
  function entry(view) {
    const body = h("div", { class: "step on-phone" });
    const ontoggle = async () => {
      const ui = await loadGame(view.step.board?.game ?? "");
      if (body.hasChildNodes()) return;
      if (view.you?.matches) return fill(body, matchButtons(view, ui, body));
      const mount = view.step.kind === "estimate" ? mountEstimate : mountVote;
      const mounted = mount(body, view.step, context, ui);
      mounted.show(view);
      teardowns.push(() => mounted.destroy?.());
    };
    return h("details", { ontoggle }, h("summary", {}, view.step.title, mark(view)), body);
  }

  /** @param {StepView} view @param {import("../games/types.js").GameUi} ui @param {HTMLElement} body */
  function matchButtons({ step, you }, ui, body) {
    const review = h("div");
    let close = () => {};
    teardowns.push(() => close());
    const buttons = (you?.matches ?? []).map(({ score }, number) => {
      const open = async () => {
        const reply = await ask("room:play", { room: context.room, step: step.id, number });
        close();
        if (reply) close = mountReview(review, ui, reply.view);
        for (const [i, each] of buttons.entries()) each.ariaPressed = `${i === number}`;
      };
      return button(`Match ${number + 1}`, open, { disabled: score === null });
    });
    if (body.isConnected) buttons[0]?.click();
    return [h("div", { class: "row" }, buttons), review];
  }

  ask("room:review", { room: context.room }).then((reply) => {
    /** @type {{steps: StepView[], standing: Standing | null} | undefined} */
    const review = reply?.review;
    if (!review) return;
    const { steps, standing } = review;
    fill(
      element,
      Boolean(standing?.questions) &&
        standing &&
        h("p", { class: "verdict" }, standingSentence(standing)),
      h("p", { class: "muted" }, steps.length ? KEPT : "Nothing to review yet."),
      steps.map(entry),
    );
  });
  return () => {
    for (const teardown of teardowns) teardown();
  };
}

const KEPT = "Your review. Open this page in this browser again to come back to it.";

/** How a step went, in a few characters. @param {StepView} view */
function mark({ step, you }) {
  const keys = step.results?.questions ?? [];
  const right = you?.matches
    ? you.matches.filter(({ score }) => score !== null).map(({ mistakes }) => mistakes === 0)
    : keys.map(({ best }, index) => best.includes(you?.answers?.[index] ?? ""));
  return right.map((each) => h("b", { class: each ? "good" : "bad" }, each ? " ✓" : " ✗"));
}
