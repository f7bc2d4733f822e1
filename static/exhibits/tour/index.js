// The whirling tour beside random walkers: one count with no luck in it, and a mean that meets it.

import { createLineChart } from "../../charts/lines.js";
import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { clamp, mix, tween } from "../../core/motion.js";
import { announce } from "../../core/site.js";
import { createGraphFigure } from "../common/graph-figure.js";
import { onBoard, vertexChoice, vertexMenu } from "../common/on-board.js";
import { createForecast } from "../forecast.js";
import { numberSetting } from "../mount.js";
import { ask, latest, work } from "../work.js";
import { paintTour, paintWalkers, walkAlong } from "./paint.js";

/** @import { Board, Visit } from "../common/on-board.js" */
/** @import { Walk } from "./paint.js" */
/** @typedef {{rotors: Record<string, number[]>, steps: number, tour: Walk, walks: Walk[]}} Tour */

const STEP_MILLISECONDS = 420;
const LONGEST_RUN_MILLISECONDS = 14_000;
const STRAGGLERS_MILLISECONDS = 2500;

export default onBoard(mount, { usual: "sapling", offer: "trees" });

/** @param {HTMLElement} host @param {Visit} visit */
async function mount(host, visit) {
  const { board, settings, save, signal } = visit;
  let { names, vertex } = vertexChoice(visit);
  let order = numberSetting(settings.order, 0, { min: 0, max: 1e9, whole: true });
  /** @type {Tour | undefined} */
  let shown;
  /** The count in each order of the edges that has been run. @type {Map<number, number>} */
  const counts = new Map();
  const [loading, walking] = [latest(signal), latest(signal)];
  const clock = createClock(show);

  const picking = { pickable: () => names, onPick: startOn };
  const tour = createGraphFigure(
    board.scene,
    (easel) => (shown ? paintTour(easel, shown.rotors, shown.tour, clock.time) : easel.board()),
    picking,
  );
  const crowd = createGraphFigure(
    board.scene,
    (easel) => paintWalkers(easel, shown?.walks ?? [], clock.time),
    picking,
  );
  const [steps, arrivals, figures] = [h("b"), h("b"), h("div")];
  const refusal = h("p", { class: "bad", role: "alert" });
  tour.element.append(h("p", { class: "caption" }, "The tour", steps));
  crowd.element.append(h("p", { class: "caption" }, "Random walkers", arrivals));
  const means = createMeans(board, (mean) => showFigures(mean));
  const starts = vertexMenu(names, startOn);
  const forecast = createForecast();
  forecast.pose("Is the tour quicker than the average random walker?", [
    "Quicker",
    "Just the same",
    "Slower",
  ]);
  const run = button("Run", toggleRun, { key: "P", class: "primary" });
  const controls = h(
    "div",
    { class: "tools" },
    run,
    button("Step", step, { key: "S" }),
    button("Reorder edges", reorder, { key: "O" }),
  );
  const choosers = h("div", { class: "choosers" }, visit.picker, starts.element);
  fill(
    host,
    h(
      "p",
      { class: "lead" },
      "The chip leaves each vertex where its rotor points, and the rotor turns to the next edge. The edge toward the star comes last.",
    ),
    h(
      "div",
      { class: "scene" },
      h("div", { class: "tour-figures" }, tour.element, crowd.element, means.element),
      h("div", { class: "stack" }, refusal, forecast.element, controls, figures, choosers),
    ),
  );
  visit.onLeave(pressByKey(controls), clock.stop, tour.destroy, crowd.destroy, means.destroy);
  await startOn(vertex);

  /** @param {string} name */
  function startOn(name) {
    if (name !== vertex) save({ vertex: name });
    vertex = starts.select.value = name;
    counts.clear();
    walking();
    means.clear();
    return load();
  }

  async function load() {
    clock.stop();
    const [request, current] = [{ board: board.name, start: vertex, order }, loading()];
    const found = await ask("tour", request, current, (error) => fill(refusal, error));
    if (current.aborted) return;
    refusal.hidden = Boolean(found);
    const along = (/** @type {number[]} */ edges) => walkAlong(board.scene, vertex, edges);
    shown = found && { ...found, tour: along(found.tour), walks: found.walks.map(along) };
    for (const control of controls.querySelectorAll("button")) control.disabled = !shown;
    tour.describe(`The tree, with a rotor on each vertex and the chip starting on ${vertex}.`);
    crowd.describe(`The same tree, with random walkers starting on ${vertex}.`);
    clock.go(0, 0);
    showFigures(means.mean());
  }

  function show() {
    tour.redraw();
    crowd.redraw();
    const time = Math.floor(clock.time);
    const done = shown && time >= shown.tour.edges.length;
    const isStar = (/** @type {string} */ name) => board.grades[name] === 0;
    const home = shown?.walks.filter(({ vertices }) => isStar(vertices[time] ?? vertices.at(-1)));
    fill(steps, shown && counted(done ? shown.steps : time, "step"));
    fill(arrivals, home && `${home.length} of ${shown?.walks.length} in`);
    fill(run.children[0], clock.running() ? "Pause" : "Run");
    if (shown && done && !counts.has(order)) finish(shown.steps);
  }

  /** @param {number} count */
  function finish(count) {
    if (!counts.size) means.run(vertex, count, walking());
    counts.set(order, count);
    forecast.settle(
      1,
      "The tour’s length is exactly the hitting time, in any order of the edges. So on a tree that mean is always a whole number.",
    );
    announce(`The tour reached the star in ${counted(count, "step")}.`);
    showFigures(means.mean());
  }

  /** @param {string} mean */
  function showFigures(mean) {
    const tours = [...counts.values()].slice(-4).map((count) => decimal(count));
    const name = tours.length > 1 ? `steps, in ${tours.length} orders` : "steps of the tour";
    fill(figures, readouts({ [name]: tours.join(", ") || "?", "walkers’ mean": mean }));
  }

  function step() {
    if (shown) clock.go(Math.ceil(clock.time) + 1, STEP_MILLISECONDS, Math.ceil(clock.time));
  }

  function toggleRun() {
    if (!shown) return;
    if (clock.running()) return clock.go(Math.ceil(clock.time), 0);
    const end = shown.tour.edges.length;
    const last = Math.max(end, ...shown.walks.map(({ edges }) => edges.length));
    const from = clock.time < end ? clock.time : 0;
    const pace = Math.min(
      STEP_MILLISECONDS,
      LONGEST_RUN_MILLISECONDS / end / (counts.size ? 4 : 1),
    );
    clock.go(end, (end - from) * pace, from, () => clock.go(last, STRAGGLERS_MILLISECONDS));
  }

  async function reorder() {
    save({ order: `${++order}` });
    await load();
    if (counts.size) toggleRun();
  }
}

/** Time, in steps, that glides from one value to another. @param {() => void} onTick */
function createClock(onTick) {
  let request = 0;
  const clock = {
    time: 0,
    running: () => request > 0,
    stop() {
      cancelAnimationFrame(request);
      request = 0;
    },
    /** @param {number} to @param {number} milliseconds @param {number} [start] @param {() => void} [then] */
    go(to, milliseconds, start, then) {
      const from = start ?? clock.time;
      const progress = milliseconds ? tween(milliseconds) : () => 1;
      const tick = () => {
        const t = progress();
        clock.time = t < 1 ? mix(from, to, t) : to;
        request = t < 1 ? requestAnimationFrame(tick) : 0;
        onTick();
        if (t === 1) then?.();
      };
      clock.stop();
      tick();
    },
  };
  return clock;
}

/**
 * The running mean of a great many walkers, against the tour's count.
 * @param {Board} board
 * @param {(mean: string) => void} onMean
 */
function createMeans({ name }, onMean) {
  const chart = createLineChart();
  const waiting = h("p", { class: "muted" });
  let mean = "?";

  /** @param {[number, number, number | null][]} running @param {number} steps */
  function plot(running, steps) {
    const points = running.map(([x, y, stderr]) => ({ x, y, margin: 2 * (stderr ?? 0) }));
    const { x, y, margin } = points[points.length - 1];
    mean = `${decimal(y)} ± ${decimal(margin)}`;
    waiting.hidden = true;
    chart.show({
      description: `The mean of ${counted(x, "walker")} is ${mean}. The tour takes ${steps} steps.`,
      series: [{ label: "walkers’ mean", tone: "tone-1", points }],
      x: { title: "walkers", log: true },
      y: { domain: [0.5 * steps, 1.5 * steps] },
      reference: { label: `the tour: ${decimal(steps)}`, value: steps },
    });
    onMean(mean);
  }

  return {
    element: h("div", { class: "figure means" }, chart.element, waiting),
    mean: () => mean,
    destroy: chart.destroy,
    clear() {
      mean = "?";
      chart.show(null);
      waiting.hidden = false;
      fill(waiting, "When the tour ends, thousands more walkers set out.");
    },
    /** @param {string} start @param {number} steps @param {AbortSignal} signal */
    async run(start, steps, signal) {
      fill(waiting, "The walkers are setting out…");
      const walks = Math.round(clamp(2e8 / steps, 100, 1e6));
      await work(
        "walkers",
        { board: name, start, walks },
        ({ running }) => plot(running, steps),
        signal,
      );
    },
  };
}
