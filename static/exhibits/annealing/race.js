// Schedules side by side on the same seeds: one mark a run, and the share that reach the optimum.

import { button, fill, h } from "../../core/dom.js";
import { counted, decimal, percent } from "../../core/format.js";
import { offerPicture } from "../../core/picture-button.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { createForecast } from "../common/prediction.js";
import { brief, SQUARE, scheduleControls, TERMS } from "./problems.js";

/** @import { Schedule } from "./problems.js" */
/** @typedef {{optimal: boolean, energy: number, moves: number}} Result */

const [RUNS_AT_A_TIME, MOST_RUNS] = [20, 200];

/** Each rival, made from the student's schedule. Null is the suggested one. @type {Record<string, (own: Schedule) => Schedule | null>} */
const RIVALS = {
  Yours: (own) => own,
  "Plain descent": ({ moves }) => ({ temperature: 0, cooling: 1, moves }),
  "Cooled 100 times faster": (own) => ({ ...own, cooling: own.cooling ** 100 }),
  "Never cooled": (own) => ({ ...own, cooling: 1 }),
  Suggested: () => null,
};

/** @param {import("../common/lab.js").LabScope} lab */
export function racePart(lab) {
  const kind = lab.menu("problem", "Problem", { square: "Magic square", terms: "Composition" });
  const [square, terms] = [SQUARE, TERMS].map((problem) => ({
    controls: problem.controls(lab),
    schedule: scheduleControls(lab, problem),
  }));
  const chosen = () => ({ square, terms })[kind.value];
  const ask = lab.job("anneal_race");
  const lanes = Object.keys(RIVALS).map(createLane);
  const [forecast, inputs] = [createForecast(), stack()];
  const step = button("One more seed", () => run(1), { key: "S" });
  const more = button(`Run ${RUNS_AT_A_TIME} seeds`, () => run(RUNS_AT_A_TIME), {
    key: "P",
    class: "primary",
  });
  const stop = button("Stop", () => ask(null), { hidden: true });
  /** @type {(Schedule | null)[]} */
  let schedules = [];
  /** @type {Result[][]} */
  let results = [];
  const wins = () => results.map((each) => each.filter(({ optimal }) => optimal).length);
  const seeds = () => Math.min(...results.map((each) => each.length));

  const list = h(
    "ul",
    { class: "rivals" },
    lanes.map(({ element }) => element),
  );
  const figure = h("div", { class: "panel schedules hero pictured" }, list);
  offerPicture(figure);
  fill(
    lab.host,
    introduction(
      "One run proves little. Each schedule gets the same starts; a filled mark is a run that reached the optimum.",
    ),
    twoColumns(
      figure,
      stack(
        forecast.element,
        h("div", { class: "tools" }, more, step, stop),
        lab.fault,
        kind.element,
        inputs,
      ),
    ),
  );
  lab.onChange = reset;
  reset();

  async function reset() {
    const { controls, schedule } = chosen();
    if (!inputs.contains(controls.element)) fill(inputs, controls.element, schedule.element);
    forecast.pose("Which reaches the optimum more often?", ["Yours", "Plain descent", "A tie"]);
    [schedules, results] = [[], lanes.map(() => [])];
    show(false);
    const request = { problem: controls.request(), schedules: [schedule.request(), null], runs: 0 };
    await ask(request, ({ schedules: [own, suggested] }) => {
      schedule.show(own);
      schedules = Object.values(RIVALS).map((rival) => rival(own) ?? suggested);
      show(false);
    });
  }

  /** @param {number} count */
  async function run(count) {
    if (!schedules.length) await reset();
    if (!schedules.length) return;
    const seed = seeds();
    const tallies = results.map((each) => each.slice(0, seed));
    results = tallies;
    show(true);
    const runs = Math.min(count, MOST_RUNS - seed);
    await ask({ problem: chosen().controls.request(), schedules, seed, runs }, (update) => {
      for (const [i, each] of (update.runs ?? []).entries()) tallies[i].push(...each);
      show(true);
    });
    if (results !== tallies) return;
    show(false);
    const [own, descent] = wins();
    const right = [1, 2, 0][Math.sign(own - descent) + 1];
    if (seeds())
      forecast.settle(right, `${own} to ${descent}, in ${counted(seeds(), "run")} each.`);
  }

  /** @param {boolean} running */
  function show(running) {
    stop.hidden = !running;
    step.disabled = more.disabled = running || seeds() >= MOST_RUNS;
    for (const [i, lane] of lanes.entries()) lane.show(schedules[i], results[i]);
  }
}

/** @param {string} name */
function createLane(name) {
  const [about, rate, means] = [h("small"), h("b"), h("small")];
  const marks = h("div", { class: "marks", "aria-hidden": "true" });
  return {
    element: h(
      "li",
      {},
      h("div", {}, h("strong", {}, name), about),
      marks,
      h("div", {}, rate, means),
    ),
    /** @param {Schedule | null | undefined} schedule @param {Result[]} results */
    show(schedule, results) {
      const { temperature = 0, cooling = 1, moves = 0 } = schedule ?? {};
      const heat = [...new Set([temperature, temperature * cooling ** moves].map(brief))].join(
        " → ",
      );
      fill(about, schedule && `T = ${heat}, ${counted(moves, "move")}`);
      const places = RUNS_AT_A_TIME * Math.max(1, Math.ceil(results.length / RUNS_AT_A_TIME));
      fill(
        marks,
        Array.from({ length: places }, (_, i) =>
          h("i", { class: results[i] && (results[i].optimal ? "won" : "lost") }),
        ),
      );
      /** @param {(result: Result) => number} figure */
      const mean = (figure) =>
        results.reduce((sum, each) => sum + figure(each), 0) / results.length;
      fill(
        rate,
        results.length
          ? percent(
              mean(({ optimal }) => Number(optimal)),
              0,
            )
          : "–",
      );
      fill(
        means,
        results.length > 0 &&
          `mean best ${decimal(
            mean(({ energy }) => energy),
            4,
          )}`,
      );
    },
  };
}
