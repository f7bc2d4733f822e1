// Gambler's ruin: a fan of sample paths beside the exact chance of reaching the goal.

import { createLineChart } from "../../charts/lines.js";
import { readouts } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { decimal, dollars, percent } from "../../core/format.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { createForecast } from "../common/prediction.js";
import { written } from "./figures.js";

/** @import { Figure } from "./figures.js" */
/** @typedef {{states: number[], chances: number[], wins: Figure, rounds: Figure, paths: [number, number][][]}} Answer */

const MOST_DOLLARS = 200;
const FIRST_PATHS = 3;

/** An exact answer may run to hundreds of digits. @param {string} figure */
const fitted = (figure) => (figure.length > 15 ? h("small", { class: "long" }, figure) : figure);

/** @param {import("../common/lab.js").LabScope} lab */
export function ruinPart(lab) {
  const money = { min: 1, max: MOST_DOLLARS, whole: true, format: dollars };
  const fortune = lab.slider("fortune", "Fortune", 50, money);
  const goal = lab.slider("goal", "Goal", 100, { ...money, min: 2 });
  const stake = lab.slider("stake", "Stake", 5, { ...money, max: MOST_DOLLARS / 2 });
  const win = lab.slider("win", "Chance of a win", 0.47, {
    min: 0,
    max: 1,
    step: 0.01,
    format: percent,
  });
  const [exact, seed] = [lab.checkbox("exact", "Exact fractions"), lab.seed("New luck")];
  const [forecast, player, ask] = [
    createForecast(),
    lab.player(run),
    lab.job("markov", { letFinish: true }),
  ];
  const [fan, curve, figures, tally] = [
    lab.own(createLineChart()),
    lab.own(createLineChart()),
    h("div"),
    h("span", { class: "muted" }),
  ];
  /** @type {Answer | undefined} */
  let found;
  /** How many paths are drawn. The exact answers wait until all are, or a setting is changed. */
  let drawn = FIRST_PATHS;

  fill(
    lab.host,
    introduction(
      "Bet the stake at even money until you reach the goal or go broke, but never bet more than you have or need.",
    ),
    twoColumns(
      h(
        "div",
        { class: "panel ruin-charts hero" },
        h(
          "div",
          { class: "fan" },
          h("p", {}, h("b", {}, "Fortune, bet by bet "), tally),
          fan.element,
        ),
        h("div", {}, h("p", {}, h("b", {}, "Chance of the goal")), curve.element),
      ),
      stack(
        forecast.element,
        player.tools("One more", step, seed.element),
        h(
          "div",
          { class: "control-grid" },
          [fortune, goal, stake, win].map(({ element }) => element),
        ),
        figures,
        exact.element,
        lab.fault,
      ),
    ),
  );
  forecast.pose("What is the chance of reaching the goal?", [
    "Under 1/3",
    "1/3 to 2/3",
    "Over 2/3",
  ]);
  lab.onChange = () => {
    drawn = Infinity;
    load();
  };
  load();

  function load() {
    player.stop();
    if (fortune.value >= goal.value) {
      fortune.value = goal.value - 1;
      fortune.set(fortune.value);
      lab.save({ fortune: `${fortune.value}` });
    }
    const inputs = Object.entries({ fortune, stake, goal, win, exact, seed });
    const question = {
      ask: "ruin",
      ...Object.fromEntries(inputs.map(([name, { value }]) => [name, value])),
    };
    ask({ question }, (answer) => {
      found = answer;
      show();
    });
  }

  function step() {
    player.stop();
    drawn = drawn < (found?.paths.length ?? 0) ? drawn + 1 : 1;
    show();
  }

  function run() {
    if (!found) load();
    player.play(5000, (progress) => {
      drawn = Infinity;
      show(progress);
    });
  }

  /** @param {number} [progress] how much of the longest path has been played */
  function show(progress = 1) {
    if (!found) return;
    const { states, chances, wins, rounds } = found;
    const top = states[states.length - 1];
    const longest = Math.max(
      ...found.paths.slice(0, drawn).map((path) => path[path.length - 1][0]),
    );
    const paths = found.paths
      .slice(0, drawn)
      .map((path) => path.filter(([round]) => round <= progress * longest));
    const ends = paths.map((path) => path[path.length - 1][1]);
    const [rich, broke] = [top, 0].map((end) => ends.filter((each) => each === end).length);
    const playing = paths.length - rich - broke;
    tally.textContent = `${rich} reached the goal, ${broke} went broke${playing ? `, ${playing} still playing` : ""}`;
    fan.element.classList.toggle("crowded", paths.length > 10);
    fan.show({
      description: `${paths.length} gamblers: ${tally.textContent}`,
      series: paths.map((path, i) => ({
        label: "",
        tone: { [top]: "tone-0", 0: "tone-1" }[ends[i]] ?? "tone-5",
        points: path.map(([x, y]) => ({ x, y })),
      })),
      x: { title: "bets", domain: [0, longest], whole: true },
      y: { domain: [0, top], format: dollars },
    });

    const known = progress === 1 && drawn >= found.paths.length;
    const chance = chances[states.indexOf(found.paths[0][0][1])];
    curve.show({
      description: "The chance of reaching the goal, by starting fortune",
      series: [
        {
          label: "",
          tone: "tone-0",
          points: known ? states.map((x, i) => ({ x, y: chances[i] })) : [],
        },
      ],
      x: { title: "starting fortune", domain: [0, top], format: dollars },
      y: { domain: [0, 1], format: percent },
      reference: known ? { label: "", value: chance } : undefined,
    });
    const [exactChance, exactRounds] = [
      written(wins),
      typeof rounds === "number" ? decimal(rounds) : rounds,
    ];
    fill(
      figures,
      readouts({
        "chance of the goal": known ? fitted(exactChance) : "?",
        "bets, on average": known ? fitted(exactRounds) : "?",
      }),
    );
    const third = chance < 1 / 3 - 1e-12 ? 0 : chance <= 2 / 3 + 1e-12 ? 1 : 2;
    if (known) forecast.settle(third, `It is ${percent(chance)}. What stake makes it greatest?`);
  }
}
