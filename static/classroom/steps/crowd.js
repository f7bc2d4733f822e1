// Crowd play: the majority moves, beside the best move.

import { fill, h } from "../../core/dom.js";
import { equation } from "../../play/coach-cards.js";
import { badge, headline, lastOwnMove } from "../../play/verdicts.js";
import { takeaway, whenChanged } from "../parts.js";
import { createBallot, createTurnout, sendAnswer } from "./ballot.js";
import { createPicture, groupTags } from "./picture.js";

/** @import { GameUi, Match, Move } from "../../games/types.js" */
/** @import { BoardStep, Split } from "../types.js" */

/** @type {BoardStep} */
export function mountCrowd(host, step, context, ui) {
  let turn = step.round;
  const ballot = createBallot(
    ui,
    (value) => sendAnswer(context, { step: step.id, round: turn, value }),
    true,
  );
  const picture = createPicture(ui, step, { onAction: ballot.choose });
  const turnout = createTurnout("have voted on the next move");
  const story = h("div", { class: "outcome" });
  const side = h("div", { class: "step-side" }, ballot.element, story, turnout.element);
  fill(host, h("div", { class: "question" }, picture.element, side));

  /** @type {(match: Match, votes: Split, voter: boolean, point: HTMLElement | null) => void} */
  const draw = (match, votes, voter, point) => {
    const move = lastOwnMove(match);
    const tags = move ? groupTags(ui, move, "The crowd") : [];
    const [fresh, { over, chances }] = [Math.max(0, match.turn - turn), match];
    const actions = voter ? match.actions : [];
    picture.show(match.start, match.moves, { fresh, over, tags, actions, chances });
    const split = match.review ?? match.split;
    fill(
      story,
      move ? lastMove(ui, move, votes, over) : h("p", { class: "reason" }, ui.rules(match)),
      over && h("p", { class: "verdict" }, ui.result(match.score, match)),
      move && split && equation(split, over ? "score" : "on course for", ui.figure),
      point,
    );
  };
  let redraw = () => {};
  const showTurn = whenChanged((/** @type {number} */ _turn) => redraw());

  return {
    show({ step: now, you, hall }) {
      if (!now.crowd) return;
      const match = { ...now.crowd, scene: now.board?.scene, yours: true };
      redraw = () => draw(match, match.split_votes, Boolean(you), takeaway(now));
      showTurn(match.turn);
      turn = match.turn;
      ballot.element.hidden = !you || match.over;
      ballot.show(match, you?.answers?.[turn]);
      turnout.element.hidden = !hall || match.over;
      if (hall) turnout.show(hall);
    },
    destroy() {
      ballot.destroy();
      picture.destroy();
    },
  };
}

/** @param {GameUi} ui @param {Move} move @param {Split} votes @param {boolean} over */
function lastMove(ui, move, votes, over) {
  const { action, verdict } = move;
  const total = Object.values(votes).reduce((sum, count) => sum + count, 0);
  const right = verdict?.best.includes(action);
  /** @param {string} tone @param {string} title @param {string} chosen */
  const card = (tone, title, chosen) =>
    h(
      "div",
      { class: `crowd-card ${tone}` },
      badge(ui, chosen),
      h("b", {}, title),
      h("small", {}, total ? `${votes[chosen] ?? 0} of ${total} votes` : "no votes"),
    );
  return h(
    "section",
    { class: "outcome", "aria-label": "Coach" },
    h(
      "div",
      { class: "side-by-side" },
      card(right ? "best" : "", "Crowd’s move", action),
      card("best", `${ui.expert} move`, right ? action : (verdict?.best[0] ?? action)),
    ),
    h(
      "p",
      { class: "reason" },
      h("strong", { class: right ? "good" : "bad" }, headline(ui, move)),
      !over && ` ${verdict?.why}`,
    ),
  );
}
