// Everyone plays: a student's own matches on a phone, and the class's on the projector.

import { button, fill, h } from "../../core/dom.js";
import { counted } from "../../core/format.js";
import { MatchClient } from "../../matches/match-client.js";
import { mountMatch } from "../../matches/match-view.js";
import { createTurnout } from "../parts/ballot.js";
import { createPicture } from "../parts/picture.js";
import { createMistake, createScores } from "../parts/scores.js";
import { createSolution } from "../parts/solution.js";
import { createTakeaway } from "../parts/text.js";
import { whenChanged } from "../parts/when-changed.js";

/** @import { GameUi, Match } from "../../games/types.js" */
/** @import { MountOnBoard, Context, Mistake, Step, StepKind } from "../types.js" */

const LATE =
  "The results have been shown. You can play on, but further moves do not count for rank.";

/** Which of its player's matches in the step this is, from 0. @param {Match | null} match */
export const numberOf = (match) => (match && "number" in match ? Number(match.number) : 0);

/** @type {StepKind} */
export default {
  label: "Everyone plays",
  mountOnBoard: mountPlay,
  peek({ mistake }) {
    if (!mistake) return [];
    const wrong = mistake.moves.at(-1);
    return [
      `${counted(mistake.students, "student")} chose ${wrong?.action}. ${wrong?.verdict?.why}`,
    ];
  },
  commandLabel: (command) => ({ reveal: "Show the costliest mistake" })[command],
  editor: {
    title: "Everyone plays",
    ofGame: ["side"],
    fields: (form) => [
      form.amount("Matches each", "matches", { value: 3, min: 1, max: 50 }),
      form.coach("end"),
    ],
  },
};

/** @type {MountOnBoard} */
function mountPlay(host, step, context, ui) {
  const scores = createScores(ui);
  const turnout = createTurnout("have finished");
  const picture = createPicture(ui, step, { compact: true });
  picture.show(step.questions[0].position, []);
  const [lesson, point] = [h("div", { class: "play-lesson" }), createTakeaway()];
  const main = h("div", { class: "play-chart" }, scores.figures, scores.element);
  const side = h(
    "div",
    { class: "step-side" },
    picture.element,
    turnout.element,
    lesson,
    point.element,
  );
  const results = h("div", { class: "question" }, main, side);
  const solution = createSolution(ui, step);
  const unplayed = h("div", { class: "muted" }, "You did not play this one.", solution.element);
  const closed = h("p", { class: "muted", role: "status" });
  fill(host, closed, unplayed, results);

  /** @type {ReturnType<typeof createMistake> | undefined} */
  let mistake;
  /** @type {ReturnType<typeof mountOwnMatches> | undefined} */
  let own;
  const showScores = whenChanged(scores.show);
  const showMistake = whenChanged((/** @type {Mistake | null | undefined} */ found) => {
    mistake?.destroy();
    mistake = found ? createMistake(ui, step, found) : undefined;
    const none = found === null && h("p", { class: "verdict good" }, "No mistakes so far.");
    fill(lesson, mistake?.element, none);
  });

  return {
    show({ step: now, you, hall, alone }) {
      if (you && !own && (!now.revealed || you.matches?.length)) {
        own = mountOwnMatches(ui, step, context, alone && now.revealed ? you.matches?.length : 0);
        // In class the results are what is being talked about; at home, their own review is.
        host[alone ? "prepend" : "append"](own.element);
      }
      own?.setClosed(now.revealed || Boolean(you?.marked?.closed));
      closed.textContent = (!now.revealed && you?.marked?.closed) || "";
      closed.hidden = !closed.textContent;
      own?.setLate(!alone && (now.revealed || now.reopened.length > 0));
      unplayed.hidden = Boolean(own || !alone);
      results.hidden = !now.results;
      main.hidden = !now.results?.scores;
      picture.element.hidden = !hall || now.revealed;
      turnout.show(hall, now.revealed);
      if (now.results?.scores) showScores(now.results.scores);
      showMistake(now.results?.mistake);
      point.show(now.takeaway);
    },
    destroy() {
      for (const part of [scores, picture, mistake, own, solution]) part?.destroy();
    },
  };
}

/** @param {GameUi} ui @param {Step} step @param {Context} context @param {number} [played] how many to offer for review */
function mountOwnMatches(ui, step, context, played = 0) {
  const due = step.matches ?? 1;
  const client = new MatchClient(ui, { send: context.sendToMatch?.bind(null, step) });
  const [count, host] = [h("b"), h("div")];
  const words = h("span", { class: "muted" });
  const warning = h("p", { class: "muted", hidden: true }, LATE);
  const element = h("div", { class: "own-matches" }, h("p", {}, count, " ", words), warning, host);
  let late = false;

  function showWarning() {
    warning.hidden = !late || !client.match || client.match.over || client.match.practice;
  }

  /** @param {number} [number] */
  const open = (number) => context.openMatch(client, step, number);
  const next = button("Next match", () => open(numberOf(client.match) + 1), { class: "primary" });
  const view = mountMatch(host, client, {
    help: false,
    afterwards: (match) => [numberOf(match) + 1 < due && next],
  });
  if (played > 1) {
    const each = Array.from({ length: played }, (_, i) => button(`Match ${i + 1}`, () => open(i)));
    host.before(h("div", { class: "row" }, each));
  }
  client.subscribe((match, fresh) => {
    const finished = match.over && numberOf(match) + 1 === due;
    const unranked = match.practice ? " It does not count for rank." : "";
    const place = `Match ${numberOf(match) + 1} of ${due}.${unranked}`;
    count.textContent = finished ? "All done." : place;
    const review = match.sealed ? "" : "Your review is below.";
    words.textContent = finished ? review : ui.rules(match);
    showWarning();
    if (finished && fresh) context.refresh();
  });
  open();

  return {
    element,
    /** Once a step is revealed, a match can be ended but not begun. @param {boolean} closed */
    setClosed(closed) {
      next.hidden = closed;
    },
    /** @param {boolean} shown whether the class has been shown the step's results */
    setLate(shown) {
      late = shown;
      showWarning();
    },
    destroy() {
      view.destroy();
      client.destroy();
    },
  };
}
