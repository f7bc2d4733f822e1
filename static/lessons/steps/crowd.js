// Crowd play: the majority moves, beside the best move.

import { fill, h } from "../../core/dom.js";
import { counted } from "../../core/format.js";
import { equation } from "../../matches/coach-cards.js";
import { badge, expertName, headline, lastOwnMove, nameOf } from "../../matches/verdicts.js";
import { createBallot, createTurnout, listVotes } from "../parts/ballot.js";
import { createPicture, groupTags } from "../parts/picture.js";
import { termsOf } from "../parts/terms.js";
import { takeaway } from "../parts/text.js";
import { whenChanged } from "../parts/when-changed.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { GameUi, Move } from "../../games/types.js" */
/** @import { MountOnBoard, CrowdMatch, StepKind } from "../types.js" */

/** @type {StepKind} */
export default {
  label: "Crowd play",
  mountOnBoard: mountCrowd,
  peek: ({ split }) => (split ? [`${listVotes(split)}.`] : []),
  commandLabel(command, { hall }) {
    const move = hall?.done ? "Play the majority’s move" : "No votes: play the best move";
    return { move, take_back: "Undo the move" }[command];
  },
  otherCommands: ({ step }) =>
    (step.crowd?.actions ?? []).map((action) => ({
      label: `Play ${action}`,
      command: "move",
      action,
    })),
  editor: { title: "The majority moves" },
};

/** @type {MountOnBoard} */
function mountCrowd(host, step, context, ui) {
  let turn = step.round;
  const ballot = createBallot(ui, (value) => context.sendAnswer(step, turn, value), true);
  const picture = createPicture(ui, step, { onAction: ballot.choose });
  const turnout = createTurnout("have voted on the next move");
  const story = h("div", { class: "outcome" });
  const side = h("div", { class: "step-side" }, ballot.element, story, turnout.element);
  fill(host, h("div", { class: "question" }, picture.element, side));

  /** @type {(match: CrowdMatch, voter: boolean, point: HTMLElement | null) => void} */
  const draw = (match, voter, point) => {
    const move = lastOwnMove(match);
    // During a vote, the last move's marks on the board would read as advice for this one.
    const who = chooser(match);
    const tags = move && who && match.over ? groupTags(ui, move, `The ${who}`) : [];
    const [fresh, { over, chances }] = [Math.max(0, match.turn - turn), match];
    const actions = voter ? match.actions : [];
    picture.show(match.start, match.moves, { fresh, over, tags, actions, chances });
    const split = match.review ?? match.split;
    fill(
      story,
      move ? lastMove(ui, move, match) : h("p", { class: "reason" }, ui.rules(match)),
      over && h("p", { class: "verdict" }, ui.result(match.score, match)),
      move && split && equation(split, over ? "score" : "on course for", ui.figure),
      point,
    );
  };
  let redraw = () => {};
  const showTurn = whenChanged((/** @type {unknown} */ _moves) => redraw());

  return {
    show(view) {
      const { step: now, you, hall } = view;
      if (!now.crowd) return;
      const match = { ...now.crowd, scene: now.board?.scene, yours: true };
      redraw = () => draw(match, Boolean(you), takeaway(now.takeaway));
      showTurn(match.moves.map(({ action }) => action));
      turn = match.turn;
      ballot.element.hidden = !you || match.over;
      ballot.show(match, you?.answers?.[turn], termsOf(view, turn));
      turnout.show(hall, match.over);
    },
    destroy() {
      ballot.destroy();
      picture.destroy();
    },
  };
}

/** Who chose the latest move, if anyone did. @param {CrowdMatch} match */
function chooser({ by_hand, split_votes }) {
  if (by_hand) return "instructor";
  return Object.keys(split_votes).length ? "crowd" : null;
}

/** @param {GameUi} ui @param {Move} move @param {CrowdMatch} match */
function lastMove(ui, move, match) {
  const { action, verdict } = move;
  const { split_votes: votes, over } = match;
  /** @param {Child[]} content */
  const section = (...content) =>
    h(
      "section",
      { class: "outcome", "aria-label": "Coach" },
      h("small", { class: "muted" }, "The last move"),
      content,
    );
  const why = !over && ` ${verdict?.why}`;
  if (!chooser(match)) {
    const played = `Nobody voted, so ${expertName(ui)} chose ${nameOf(ui, action)}.`;
    return section(h("p", { class: "reason" }, h("strong", {}, played), why));
  }
  const total = Object.values(votes).reduce((sum, count) => sum + count, 0);
  const right = verdict?.best.includes(action);
  /** @param {string} tone @param {string} title @param {string} chosen */
  const card = (tone, title, chosen) =>
    h(
      "div",
      { class: `crowd-card ${tone}` },
      badge(ui, chosen),
      h("b", {}, title),
      h("small", {}, total ? `${votes[chosen] ?? 0} of ${counted(total, "vote")}` : "no votes"),
    );
  return section(
    h(
      "div",
      { class: "side-by-side" },
      card(right ? "best" : "", match.by_hand ? "Instructor’s move" : "Crowd’s move", action),
      card("best", `${ui.expert} move`, right ? action : (verdict?.best[0] ?? action)),
    ),
    h(
      "p",
      { class: "reason" },
      h("strong", { class: right ? "good" : "bad" }, headline(ui, move)),
      why,
    ),
  );
}
