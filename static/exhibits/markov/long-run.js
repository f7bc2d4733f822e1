// What a chain does in the end, found one idea at a time.

import { button, fill, h } from "../../core/dom.js";
import { colour } from "../../core/theme.js";
import { stack } from "../common/layout.js";
import { createForecast } from "../common/prediction.js";
import { numberSetting } from "../common/settings.js";
import { chainDrafts } from "./chains.js";
import { mountChain } from "./diagram.js";
import { matrixTable } from "./figures.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Figure } from "./figures.js" */
/** @typedef {{states: string[], closed: boolean, period: number | null}} StateClass */

/**
 * @typedef {object} Answer
 * @property {string[]} states
 * @property {StateClass[]} classes
 * @property {Figure[][]} stationary
 * @property {string | null} why_no_limit
 * @property {Figure[][]} averages
 * @property {Figure[][]} absorption
 * @property {Figure[]} absorption_time
 * @property {Figure[][]} passage
 */

/** @param {number} index */
const classColour = (index) => `oklch(0.87 0.1 ${240 + 137 * index})`;
/** @param {Answer} answer */
const closedNames = ({ classes }) =>
  classes.flatMap(({ closed }, i) => (closed ? [`class ${i + 1}`] : []));
/** @param {string} text */
const note = (text) => h("p", { class: "muted" }, text);

/** @type {Record<string, (answer: Answer) => Child[]>} */
const FINDINGS = {
  "Classes and periods": ({ classes }) => [
    note(
      "States that can reach each other form a class. It is closed if no arrow leaves it. Returns come only at multiples of its period.",
    ),
    ...classes.map(({ states, closed, period }, i) => {
      const number = h("span", { class: "class-number" }, i + 1);
      number.style.background = classColour(i);
      const rhythm = period ? `period ${period}` : "no return";
      return h(
        "p",
        {},
        number,
        h("b", {}, states.join(", ")),
        `: ${closed ? "closed" : "transient"}, ${rhythm}`,
      );
    }),
  ],
  "Stationary distributions": (answer) => [
    note(
      `A step leaves these chances as they are. ${answer.stationary.length > 1 ? "The same goes for any mixture of them." : "That is true of no others."}`,
    ),
    matrixTable("Stationary distributions", closedNames(answer), answer.states, answer.stationary),
  ],
  "The limit of Pⁿ": ({ why_no_limit: why, states, averages }) => [
    note(
      why
        ? `There is none. ${why} The time average still settles, to this.`
        : "No closed class is periodic, so Pⁿ tends to this.",
    ),
    matrixTable(why ? "The time average" : "The limit", states, states, averages),
  ],
  Absorption(answer) {
    const { states, classes, absorption, absorption_time: times } = answer;
    const transient = classes.flatMap((each) => (each.closed ? [] : each.states));
    if (!transient.length) return [note("Every state is already in a closed class.")];
    const rows = transient
      .map((name) => states.indexOf(name))
      .map((i) => [...absorption[i], times[i]]);
    return [
      note("The chance of ending in each closed class, and the mean steps until one is reached."),
      matrixTable("Absorption", transient, [...closedNames(answer), "mean steps"], rows),
    ];
  },
  "Mean first-passage times": ({ states, passage }) => [
    note(
      "Steps from each row’s state to each column’s, and on the diagonal to return. ∞ means that the walker may never arrive.",
    ),
    matrixTable("Mean first-passage times", states, states, passage),
  ],
};
const COUNT = Object.keys(FINDINGS).length;

/** @param {import("../common/lab.js").LabScope} lab */
export async function longRunPart(lab) {
  const chains = await chainDrafts(lab);
  let shown = numberSetting(lab.settings.shown, 1, { min: 1, max: COUNT, whole: true });
  /** @type {Answer | undefined} */
  let found;
  const [forecast, exact] = [createForecast(), lab.checkbox("exact", "Exact fractions")];
  const sections = stack();
  const all = button("Show all", () => reveal(shown < COUNT ? COUNT : 1), {
    key: "P",
    class: "primary",
  });
  const step = button(
    "Step",
    () => {
      reveal(shown + 1);
      sections.lastElementChild?.scrollIntoView({ block: "nearest" });
    },
    { key: "S" },
  );
  const chain = mountChain(lab, chains, {
    lead: "Every walk ends up in a closed class and stays there. The rest follows from that.",
    results: [sections],
    controls: [forecast.element, h("div", { class: "tools" }, all, step, exact.element)],
  });
  lab.onChange = () =>
    chain.ask({ ask: "long_run", exact: exact.value }, (answer) => {
      found = answer;
      pose();
      show();
    });
  lab.onChange();

  function pose() {
    forecast.pose("How many stationary distributions has this chain?", [
      "None",
      "One",
      "Infinitely many",
    ]);
  }

  /** @param {number} count */
  function reveal(count) {
    shown = Math.min(count, COUNT);
    lab.save({ shown: `${shown}` });
    if (shown === 1) pose();
    show();
    if (!found) lab.onChange();
  }

  function show() {
    const answer = found;
    if (!answer) return;
    /** @param {string} name */
    const classOf = (name) => answer.classes.findIndex(({ states }) => states.includes(name));
    chain.editor.dress({
      tint: ({ name }) => classColour(classOf(name)),
      labels: ({ name }) => [
        answer.classes[classOf(name)]?.states[0] === name && {
          words: `class ${classOf(name) + 1}`,
          fill: classColour(classOf(name)),
          ink: colour("on-heat"),
        },
      ],
    });
    const findings = Object.entries(FINDINGS).slice(0, shown);
    fill(
      sections,
      findings.map(([title, tell]) => h("section", {}, h("h2", {}, title), tell(answer))),
    );
    all.children[0].textContent = shown < COUNT ? "Show all" : "Start again";
    step.disabled = shown === COUNT;
    if (shown > 1) {
      forecast.settle(
        answer.stationary.length > 1 ? 2 : 1,
        "Each closed class has exactly one, and any mixture of those is another.",
      );
    }
  }
}
