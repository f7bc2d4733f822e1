// A question for pencil and paper: numbers to type or a move to choose, a reply, and the working.

import { dataTable, menu } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { dollars, number } from "../../core/format.js";
import { loadGame } from "../../games/load.js";
import { createWorking } from "../../matches/working.js";
import { createBallot, createTurnout } from "../parts/ballot.js";
import { createNumberForm } from "../parts/number-entry.js";
import { asMatch, createPicture, marksOf } from "../parts/picture.js";
import { createReply } from "../parts/reply.js";
import { termsOf } from "../parts/terms.js";
import { createTakeaway, prose } from "../parts/text.js";
import { whenChanged } from "../parts/when-changed.js";

/** @import { GameUi, Line, Lit } from "../../games/types.js" */
/** @import { Catalogue, Context, Mounted, Part, Step, StepKind, StepResults, Table } from "../types.js" */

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
  mount: async (host, step, context) =>
    mountExercise(
      host,
      step,
      context,
      step.pictured && step.board ? await loadGame(step.board.game) : undefined,
    ),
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

/** @param {Table} table */
const givenTable = ({ caption, header, rows }) =>
  h(
    "div",
    { class: "given" },
    h("p", { class: "muted" }, caption),
    dataTable(caption, header, rows),
  );

/** For a screen reader, where a picture shows the same numbers. @param {Table} table */
const spokenTable = ({ caption, header, rows }) =>
  h(
    "div",
    { class: "visually-hidden" },
    h("p", {}, caption),
    dataTable(caption, header, rows).querySelector("table"),
  );

/** @param {Step} step @returns {Part[]} none if the answer is a move */
function partsOf({ parts = [], unit }) {
  const asked = typeof unit === "string" ? [{ label: "Your answer", unit }] : parts;
  return asked.map((part) =>
    part.unit === "$" ? { ...part, label: `${part.label}, in dollars` } : part,
  );
}

/** A stored answer, as its student reads it. @param {Part[]} parts @param {string} stored */
const inWords = (parts, stored) =>
  stored
    .split(";")
    .map((value, i) =>
      parts[i].options ? value : (parts[i].unit === "$" ? dollars : number)(Number(value)),
    )
    .join(", ");

/**
 * @param {HTMLElement} host
 * @param {Step} step
 * @param {Context} context
 * @param {GameUi} [ui] none for a question that is given in tables
 * @returns {Mounted}
 */
function mountExercise(host, step, context, ui) {
  const [match, asked] = [ui && asMatch(step, step.questions[0]), partsOf(step)];
  /** @param {string | number} value */
  const send = (value) => context.sendAnswer(step, 0, value);
  const ballot = ui && !asked.length ? createBallot(ui, send, true) : undefined;
  const question = `${context.name} ${step.id} ${step.run}`;
  const form = ballot ? undefined : createNumberForm(asked, question, send);
  const entry = h("div", {}, ballot?.element, form?.element);

  const picture = ui && createPicture(ui, step, { plain: true, onAction: ballot?.choose });
  /** @param {Lit | null} [line] */
  function paint(line) {
    const actions = (ballot && !entry.hidden && match?.actions) || [];
    picture?.show(match?.start, [], { ...marksOf(step), actions, ...(line && { lit: line }) });
  }

  const [reply, point, solution] = [
    createReply(),
    createTakeaway(),
    h("div", { class: "solution" }),
  ];
  const [classResult, turnout] = [h("p", { class: "reason" }), createTurnout("have answered")];
  const subject = picture?.element ?? h("div", { class: "givens" }, step.tables?.map(givenTable));
  const parts = [entry, reply.element, classResult, solution, turnout.element, point.element];
  fill(
    host,
    prose(`${step.text}\n\n${step.prompt}`, { class: "prose prompt" }),
    picture && step.tables?.map(spokenTable),
    h("div", { class: "question" }, subject, h("div", { class: "step-side" }, parts)),
  );

  /** @type {ReturnType<typeof createWorking> | undefined} */
  let working;
  const offerWorking = whenChanged((/** @type {Line[] | undefined} */ lines) => {
    working?.destroy();
    function open() {
      working = createWorking(lines ?? [], paint);
      fill(solution, working.element);
      working.focus();
      subject.scrollIntoView({ block: "start" });
    }
    fill(solution, Boolean(lines?.length) && button("Show the working", open, { class: "link" }));
    paint();
  });

  return {
    show(view) {
      const { step: now, you, hall } = view;
      const [own, terms, results] = [you?.answers?.[0], termsOf(view, 0), now.results?.exercise];
      const said = own && (ballot ? ui?.label(own) : inWords(asked, own));
      entry.hidden = !you || now.revealed;
      if (match) ballot?.show(match, own, terms);
      form?.show(said && `Your answer of ${said}`, terms);
      const right = you?.marked?.right ?? null;
      const verdict = now.verdict ?? (right === null ? undefined : { right });
      reply.show(verdict && { ...verdict, given: `You said: ${said}` });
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
