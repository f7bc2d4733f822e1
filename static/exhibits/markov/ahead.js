// The chances after n steps from any start, the matrix P^n, and the probability of a path.

import { tone } from "../../charts/chart.js";
import { createLineChart } from "../../charts/lines.js";
import { field } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, percent } from "../../core/format.js";
import { mix } from "../../core/motion.js";
import { colour } from "../../core/theme.js";
import { stack } from "../common/layout.js";
import { createForecast } from "../common/prediction.js";
import { numberSetting } from "../common/settings.js";
import { chainDrafts } from "./chains.js";
import { mountChain, startMenu } from "./diagram.js";
import { matrixTable, shade, written } from "./figures.js";
import { listed } from "./state-settings.js";

/** @import { Figure } from "./figures.js" */
/** @import { LabScope } from "../common/lab.js" */

/**
 * @typedef {object} Answer
 * @property {string[]} states
 * @property {number} closed_classes
 * @property {boolean} has_limit
 * @property {number[][]} course the distribution after each step so far
 * @property {Figure[]} distribution
 * @property {Figure[][]} power
 * @property {Figure[]} path_steps
 * @property {Figure} path
 */

const [MOST_STEPS, RUN_STEPS, LONGEST_PATH] = [100, 20, 40];
/** More names than this would not fit beside the chart. */
const MOST_LINES = 6;
/** No state's name is empty. */
const MIXED = "";

/** @param {LabScope} lab */
export async function aheadPart(lab) {
  const chains = await chainDrafts(lab);
  const [forecast, chart, player] = [createForecast(), lab.own(createLineChart()), lab.player(run)];
  const [start, weights, path] = [
    startMenu(lab, { [MIXED]: "A mix of states" }),
    createWeights(lab),
    createPath(lab),
  ];
  const steps = lab.slider("n", "Steps, n", 2, { min: 0, max: MOST_STEPS, whole: true });
  const exact = lab.checkbox("exact", "Exact fractions");
  const [title, tables] = [h("h2"), stack()];
  const chain = mountChain(lab, chains, {
    lead: "Where the walker might be is a row of chances. Each step multiplies that row by P.",
    results: [title, h("div", { class: "course" }, chart.element), tables, path.element],
    controls: [
      forecast.element,
      player.tools("Step", step, exact.element),
      steps.element,
      weights.element,
    ],
    start: start.element,
  });
  lab.onChange = () => {
    player.stop();
    load();
  };
  pose();
  load();

  function step() {
    player.stop();
    go(steps.value + 1);
  }

  function run() {
    const from = steps.value % MOST_STEPS;
    player.play(4000, (progress) => go(Math.floor(mix(from, from + RUN_STEPS, progress))));
  }

  /** @param {number} n */
  function go(n) {
    if (n === steps.value) return;
    steps.value = Math.min(n, MOST_STEPS);
    steps.set(steps.value);
    lab.save({ n: `${steps.value}` });
    load();
  }

  function load() {
    const names = chain.names();
    const from = start.among(names);
    weights.element.hidden = from !== MIXED;
    const question = {
      ask: "ahead",
      start: from === MIXED ? weights.among(names) : { [from]: 1 },
      steps: steps.value,
      path: path.among(names),
      exact: exact.value,
    };
    chain.ask(question, show);
  }

  /** @param {Answer} answer */
  function show(answer) {
    const { states, course, distribution, power } = answer;
    const n = course.length - 1;
    const chanceOf = new Map(states.map((name, i) => [name, course[n][i]]));
    chain.editor.dress({
      tint: ({ name }) => shade(chanceOf.get(name) ?? 0),
      labels: ({ name }) => [
        { words: percent(chanceOf.get(name) ?? 0), fill: colour("ink"), ink: colour("surface") },
      ],
    });
    title.textContent = `After ${counted(n, "step")}`;
    const likeliest = [...states.keys()]
      .sort((a, b) => course[n][b] - course[n][a])
      .slice(0, MOST_LINES);
    chart.show({
      description: "The chances of the likeliest states, step by step",
      series: likeliest.map((i) => ({
        label: states[i],
        tone: tone(i + 1),
        points: course.map((row, x) => ({ x, y: row[i] })),
      })),
      x: { domain: [0, Math.max(n, 4)], whole: true },
      y: { domain: [0, 1.02], format: percent },
    });
    fill(
      tables,
      matrixTable(`The distribution after ${counted(n, "step")}`, ["chance"], states, [
        distribution,
      ]),
      h("h3", {}, "P", h("sup", {}, n), ": a row for each start"),
      matrixTable(`P to the power ${n}`, states, states, power),
    );
    path.show(answer);
    const fate = !answer.has_limit ? 2 : answer.closed_classes > 1 ? 1 : 0;
    if (n >= RUN_STEPS / 2) forecast.settle(fate, REASONS[fate]);
    else pose();
  }

  function pose() {
    forecast.pose("As n grows, will the rows of Pⁿ settle?", FATES);
  }
}

const FATES = ["Yes, all alike", "Yes, but not alike", "No"];
const REASONS = [
  "The walker forgets where it began.",
  "Where the walker ends depends on where it began.",
  "Part of the chain keeps a rhythm for ever.",
];

/** A weight for each state, to start from a mix of them. @param {LabScope} lab */
function createWeights(lab) {
  const range = { min: 0, max: 1000, whole: true };
  const element = h("div", { class: "weights", role: "group", "aria-label": "Starting weights" });
  let built = "";
  return {
    element,
    /** @param {string[]} names */
    among(names) {
      const given = () =>
        names.map((_, i) => numberSetting(listed(lab.settings.weights)[i], 1, range));
      if (built !== `${names}`) {
        const fields = names.map((name, i) => {
          const input = h("input", {
            type: "number",
            min: 0,
            max: 1000,
            required: true,
            value: given()[i],
          });
          input.addEventListener("input", () => {
            if (!input.validity.valid) return;
            lab.save({ weights: given().with(i, input.valueAsNumber).join("*") });
            lab.onChange();
          });
          input.addEventListener("change", () => input.reportValidity());
          return field(name, input);
        });
        fill(element, fields);
        built = `${names}`;
      }
      return Object.fromEntries(names.map((name, i) => [name, given()[i]]));
    },
  };
}

/** A path, made by pressing its states in turn. @param {LabScope} lab */
function createPath(lab) {
  /** @type {number[]} */
  let places = [];
  const [buttons, sum] = [h("div", { class: "tools" }), h("p", { role: "status" })];
  /** @type {string[]} */
  let states = [];
  /** @param {number[]} changed */
  function change(changed) {
    lab.save({ path: changed.slice(0, LONGEST_PATH).join("*") });
    lab.onChange();
  }
  const named = () => places.map((place) => states[place]);
  return {
    element: h(
      "div",
      { class: "stack", role: "group", "aria-label": "A path" },
      h("h3", {}, "The chance of a path"),
      buttons,
      sum,
    ),
    /** @param {string[]} names */
    among(names) {
      if (JSON.stringify(names) !== JSON.stringify(states)) {
        const adders = names.map((name, i) => button(`+ ${name}`, () => change([...places, i])));
        fill(
          buttons,
          adders,
          button("Clear", () => change([])),
        );
      }
      states = names;
      places = listed(lab.settings.path ?? "0*1*2")
        .map(Number)
        .filter((place) => place in names)
        .slice(0, LONGEST_PATH);
      return named();
    },
    /** @param {Answer} answer */
    show({ path, path_steps: factors }) {
      if (!factors.length) return fill(sum, `${named()[0] ?? "Press a state to start from"}…`);
      const product = factors.length > 1 && `${factors.map(written).join(" × ")} = `;
      fill(sum, `${named().join(" → ")}: `, product, h("b", {}, written(path)));
    },
  };
}
