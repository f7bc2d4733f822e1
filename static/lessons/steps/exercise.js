// A question for pencil and paper: a number to type or a move to choose, a reply, and the working.

import { menu } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { dollars, number } from "../../core/format.js";
import { createWorking } from "../../matches/working.js";
import { createBallot, createTurnout } from "../parts/ballot.js";
import { createNumberForm } from "../parts/number-entry.js";
import { asMatch, createPicture, marksOf } from "../parts/picture.js";
import { createReply } from "../parts/reply.js";
import { termsOf } from "../parts/terms.js";
import { createTakeaway, prose } from "../parts/text.js";
import { whenChanged } from "../parts/when-changed.js";

/** @import { Line, Lit } from "../../games/types.js" */
/** @import { Catalogue, MountOnBoard, StepKind, StepResults } from "../types.js" */

/** @param {Catalogue} catalogue @param {string} topic */
const onTopic = ({ topics }, topic) => ({
  topic,
  game: topics[topic][1],
  board: null,
  position: null,
});

/** @type {StepKind} */
export default {
  label: "Exercise",
  mountOnBoard: mountExercise,
  placesOwnText: true,
  peek: ({ exercise }) => [exercise && `${tally(exercise)} ${exercise.reason}`],
  unpriced: true,
  editor: {
    title: "Work it out",
    dealsOwnBoard: true,
    start: (catalogue) => onTopic(catalogue, Object.keys(catalogue.topics)[0]),
    fields({ step, catalogue, reshape, wide }) {
      const titles = Object.entries(catalogue.topics).map(([name, [title]]) => [name, title]);
      const another = { seed: (step.seed ?? 0) + 1, board: null, position: null };
      return [
        wide(
          menu("Topic", Object.fromEntries(titles), step.topic, (topic) =>
            reshape(onTopic(catalogue, topic)),
          ),
        ),
        button("Other numbers", () => reshape(another)),
      ];
    },
  },
};

/** @param {NonNullable<StepResults["exercise"]>} results */
const tally = ({ right, answered }) => `${right} of ${answered} had it right.`;

/** @type {MountOnBoard} */
function mountExercise(host, step, context, ui) {
  const match = asMatch(step, step.questions[0]);
  const byMove = step.unit === null;
  const written = step.unit === "$" ? dollars : number;
  /** @param {string | number} value */
  const send = (value) => context.sendAnswer(step, 0, value);
  const ballot = byMove ? createBallot(ui, send, true) : undefined;
  const question = `${context.name} ${step.id} ${step.run}`;
  const label = step.unit === "$" ? "Your answer, in dollars" : "Your answer";
  const form = byMove ? undefined : createNumberForm(label, question, send);
  const entry = h("div", {}, ballot?.element, form?.element);

  const picture = createPicture(ui, step, { onAction: ballot?.choose });
  /** @param {Lit | null} [line] */
  function paint(line) {
    const actions = byMove && !entry.hidden ? match.actions : [];
    picture.show(match.start, [], { ...marksOf(step), actions, ...(line && { lit: line }) });
  }

  const [reply, point, solution] = [
    createReply(),
    createTakeaway(),
    h("div", { class: "solution" }),
  ];
  const [classResult, turnout] = [h("p", { class: "reason" }), createTurnout("have answered")];
  const parts = [entry, reply.element, classResult, solution, turnout.element, point.element];
  fill(
    host,
    prose(`${step.text}\n\n${step.prompt}`, { class: "prose prompt" }),
    h("div", { class: "question" }, picture.element, h("div", { class: "step-side" }, parts)),
  );

  /** @type {ReturnType<typeof createWorking> | undefined} */
  let working;
  const offerWorking = whenChanged((/** @type {Line[] | undefined} */ lines) => {
    working?.destroy();
    function open() {
      working = createWorking(lines ?? [], paint);
      fill(solution, working.element);
      working.focus();
      picture.element.scrollIntoView({ block: "start" });
    }
    fill(solution, Boolean(lines?.length) && button("Show the working", open, { class: "link" }));
    paint();
  });

  return {
    show(view) {
      const { step: now, you, hall } = view;
      const [own, terms, results] = [you?.answers?.[0], termsOf(view, 0), now.results?.exercise];
      const said = own && (byMove ? ui.label(own) : written(Number(own)));
      entry.hidden = !you || now.revealed;
      ballot?.show(match, own, terms);
      form?.show(said && `Your answer of ${said}`, terms);
      reply.show(now.verdict && { ...now.verdict, given: `You said: ${said}` });
      classResult.hidden = !results || Boolean(now.verdict);
      classResult.textContent = results ? `${results.reason} ${hall ? tally(results) : ""}` : "";
      offerWorking(results?.lines);
      turnout.show(hall, now.revealed);
      point.show(now.takeaway);
    },
    destroy() {
      for (const part of [ballot, working, picture]) part?.destroy();
    },
  };
}
