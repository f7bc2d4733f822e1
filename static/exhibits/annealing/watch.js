// One run of the annealer, a move at a time or as a film. The server makes every frame.

import { fill, h } from "../../core/dom.js";
import { counted, decimal, percent } from "../../core/format.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { createForecast } from "../common/prediction.js";
import { createPlots } from "./plots.js";
import { brief, MAX_MOVES, scheduleControls } from "./problems.js";

/** @import { Frame } from "./plots.js" */
/** @typedef {{frames: Frame[], best: {state: unknown, energy: number, optimal: boolean, moves: number}}} Film */

const FRAME_MILLISECONDS = 35;

/**
 * @param {import("../common/lab.js").LabScope} lab
 * @param {import("./problems.js").Problem} problem
 */
export function watchPart(lab, problem) {
  const [controls, schedule] = [problem.controls(lab), scheduleControls(lab, problem)];
  const [figure, plots, player] = [
    lab.own(problem.figure()),
    lab.own(createPlots()),
    lab.player(run, () => fill(said, "Paused.")),
  ];
  const seed = lab.seed("New start");
  const [filming, stepping] = [lab.job("anneal"), lab.job("anneal")];
  const [forecast, said] = [createForecast(), h("p", { class: "said", role: "status" })];
  /** What has been shown, from the start. @type {Frame[]} */
  let trail = [];
  /** Single moves that follow it. @type {Frame[]} */
  let upcoming = [];
  /** @type {Promise<Film | undefined>} */
  let filmed;
  let [optimum, shortened] = [0, false];

  fill(
    lab.host,
    introduction(problem.lead),
    twoColumns(
      h(
        "div",
        { class: "annealer" },
        h("div", { class: "figure hero" }, figure.element),
        plots.element,
      ),
      stack(
        forecast.element,
        player.tools("Step", step, seed.element),
        said,
        lab.fault,
        controls.element,
        schedule.element,
      ),
    ),
  );
  lab.onChange = () => {
    filmed = film();
  };
  lab.onChange();

  function request() {
    return { problem: controls.request(), schedule: schedule.request(), seed: seed.value };
  }

  async function film() {
    player.stop();
    stepping(null);
    trail = [];
    /** @type {Film | undefined} */
    let whole;
    forecast.pose(`Will this run reach ${problem.goal}?`, ["Yes", "No"]);
    await filming(request(), (update) => {
      if (update.best) whole = update;
      if (!update.start) return;
      ({ optimum, shortened } = update);
      schedule.show(update.schedule);
      rewind(update.start);
    });
    return whole;
  }

  /** @param {Frame} start */
  function rewind(start) {
    [trail, upcoming] = [[], []];
    show([start]);
    said.textContent = shortened
      ? `This may need more than the lab’s ${decimal(MAX_MOVES)} moves.`
      : `The lowest energy possible is ${decimal(optimum, 4)}.`;
  }

  /** @param {Frame[]} frames */
  function show(frames) {
    trail.push(...frames);
    const { state, proposal } = trail[trail.length - 1];
    figure.show(state, proposal);
    plots.show(trail);
  }

  /** The film, once it is here, unless the settings changed meanwhile. A run that is over starts again. */
  async function ready() {
    const first = filmed;
    // The last request may have met a dropped connection.
    if (!(await first) && first === filmed) lab.onChange();
    const awaited = filmed;
    const whole = await awaited;
    if (!whole || awaited !== filmed) return undefined;
    if (trail[trail.length - 1].moves === whole.best.moves) rewind(trail[0]);
    return whole;
  }

  async function run() {
    const whole = await ready();
    if (!whole) return;
    stepping(null);
    upcoming = [];
    const rest = whole.frames.filter(({ moves }) => moves > trail[trail.length - 1].moves);
    let shown = 0;
    said.textContent = "Cooling…";
    player.play(rest.length * FRAME_MILLISECONDS, (progress) => {
      const due = Math.floor(progress * rest.length);
      if (due > shown) show(rest.slice(shown, due));
      shown = due;
      if (progress === 1) finish(whole);
    });
  }

  async function step() {
    player.stop();
    const whole = await ready();
    if (!whole) return;
    if (!whole.best.moves) return finish(whole);
    if (!upcoming.length) {
      const after = trail[trail.length - 1].moves;
      await stepping({ ...request(), after }, ({ frames = [] }) => {
        upcoming = frames;
      });
    }
    const [before, frame] = [trail.at(-1), upcoming.shift()];
    if (!before || !frame?.proposal) return;
    const { rise, chance, accepted } = frame.proposal;
    const change = explained(rise, before.temperature, chance);
    show([frame]);
    fill(
      said,
      `${problem.proposal(frame.proposal, before.state)} ${change} `,
      h("b", { class: accepted ? "good" : "bad" }, accepted ? "Accepted." : "Refused."),
    );
    if (frame.moves === whole.best.moves) finish(whole);
  }

  /** @param {Film} whole */
  function finish({ best, frames }) {
    figure.show(best.state);
    said.textContent = best.optimal
      ? `Stopped at the optimum, after ${counted(best.moves, "move")}.`
      : `Out of moves. This is the best state seen, with energy ${decimal(best.energy, 4)}.`;
    const [late, last] = [frames[Math.floor(frames.length * 0.9)], frames[frames.length - 1]];
    const restless =
      !best.optimal && last.accepted - late.accepted > (last.moves - late.moves) / 10;
    forecast.settle(
      best.optimal ? 0 : 1,
      best.optimal
        ? "Now cool it faster, or make it larger."
        : restless
          ? "It was still wandering at the end."
          : "By the end it had all but frozen.",
    );
  }
}

/** @param {number} rise @param {number} temperature @param {number} chance of accepting it */
function explained(rise, temperature, chance) {
  if (rise <= 0) return rise ? `Energy down ${brief(-rise)}.` : "No change in energy.";
  if (!temperature) return `Energy up ${brief(rise)}, which temperature 0 never allows.`;
  const odds = chance < 1e-6 ? ", under one in a million" : ` = ${percent(chance)}`;
  return `Energy up ${brief(rise)}, so the chance is exp(−${brief(rise)}/${brief(temperature)})${odds}.`;
}
