// The whirling tour beside random walkers: one count with no luck in it, and a mean that meets it.

import { createLineChart } from "../../charts/lines.js";
import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { clamp, mix } from "../../core/motion.js";
import { announce } from "../../core/site.js";
import { createGraphFigure } from "../common/graph-figure.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { onBoard, vertexChoice, vertexMenu } from "../common/on-board.js";
import { createForecast } from "../common/prediction.js";
import { numberSetting } from "../common/settings.js";
import { paintTour, paintWalkers, walkAlong } from "./paint.js";

/** @import { BoardScope } from "../common/on-board.js" */
/** @import { Walk } from "./paint.js" */
/** @typedef {{rotors: Record<string, number[]>, steps: number, tour: Walk, walks: Walk[]}} Tour */

const STEP_MILLISECONDS = 420;
const LONGEST_RUN_MILLISECONDS = 14_000;
const STRAGGLERS_MILLISECONDS = 2500;

export default onBoard(tourPart, { usual: "sapling", offer: "trees" });

/** @param {BoardScope} scope */
async function tourPart(scope) {
  const { host, board, settings, save } = scope;
  let { names, vertex } = vertexChoice(scope);
  let order = numberSetting(settings.order, 0, { min: 0, max: 1e9, whole: true });
  /** @type {Tour | undefined} */
  let shown;
  /** The count in each order of the edges that has been run. @type {Map<number, number>} */
  const counts = new Map();
  const tours = scope.job("tour", {
    onError(error) {
      fill(refusal, error);
      begin(undefined);
    },
  });
  const clock = scope.clock();
  /** In steps; between whole numbers the chips are on their edges. */
  let time = 0;

  const picking = { pickable: () => names, onPick: startOn };
  const tour = createGraphFigure(
    board.scene,
    (painter) => (shown ? paintTour(painter, shown.rotors, shown.tour, time) : painter.board()),
    picking,
  );
  const crowd = createGraphFigure(
    board.scene,
    (painter) => paintWalkers(painter, shown?.walks ?? [], time),
    picking,
  );
  const [steps, arrivals, figures] = [h("b"), h("b"), h("div")];
  const refusal = h("p", { class: "bad", role: "alert" });
  tour.element.append(h("p", { class: "caption" }, "The tour", steps));
  crowd.element.append(h("p", { class: "caption" }, "Random walkers", arrivals));
  const means = createMeans(scope, (mean) => showFigures(mean));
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
  const choosers = h("div", { class: "choosers" }, scope.picker, starts.element);
  fill(
    host,
    introduction(
      "The chip leaves each spot where its rotor points, and the rotor turns to the next edge. The edge toward the star comes last.",
    ),
    twoColumns(
      h("div", { class: "tour-figures" }, tour.element, crowd.element, means.element),
      stack(refusal, forecast.element, controls, figures, choosers),
    ),
  );
  scope.onClose(pressByKey(controls), tour.destroy, crowd.destroy);
  await startOn(vertex);

  /** @param {string} name */
  function startOn(name) {
    if (name !== vertex) save({ vertex: name });
    vertex = starts.select.value = name;
    counts.clear();
    means.clear();
    return load();
  }

  function load() {
    clock.stop();
    return tours({ board: board.name, start: vertex, order }, begin);
  }

  /** @param {{rotors: Tour["rotors"], steps: number, tour: number[], walks: number[][]} | undefined} found */
  function begin(found) {
    refusal.hidden = Boolean(found);
    const along = (/** @type {number[]} */ edges) => walkAlong(board.scene, vertex, edges);
    shown = found && { ...found, tour: along(found.tour), walks: found.walks.map(along) };
    for (const control of controls.querySelectorAll("button")) control.disabled = !shown;
    tour.describe(`The tree, with a rotor on each spot and the chip starting on ${vertex}.`);
    crowd.describe(`The same tree, with random walkers starting on ${vertex}.`);
    glide(0, 0);
    showFigures(means.mean());
  }

  /** @param {number} to @param {number} milliseconds */
  function glide(to, milliseconds, from = time, then = () => {}) {
    clock.animate(milliseconds, (progress) => {
      time = progress < 1 ? mix(from, to, progress) : to;
      show();
      if (progress === 1) then();
    });
  }

  function show() {
    tour.redraw();
    crowd.redraw();
    const taken = Math.floor(time);
    const done = shown && taken >= shown.tour.edges.length;
    const isStar = (/** @type {string} */ name) => board.grades[name] === 0;
    const home = shown?.walks.filter(({ vertices }) => isStar(vertices[taken] ?? vertices.at(-1)));
    fill(steps, shown && counted(done ? shown.steps : taken, "step"));
    fill(arrivals, home && `${home.length} of ${shown?.walks.length} in`);
    fill(run.children[0], clock.running ? "Pause" : "Run");
    if (shown && done && !counts.has(order)) finish(shown.steps);
  }

  /** @param {number} count */
  function finish(count) {
    if (!counts.size) means.run(vertex, count);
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
    const lengths = [...counts.values()].slice(-4).map((count) => decimal(count));
    const name = lengths.length > 1 ? `steps, in ${lengths.length} orders` : "steps of the tour";
    fill(figures, readouts({ [name]: lengths.join(", ") || "?", "walkers’ mean": mean }));
  }

  function step() {
    if (shown) glide(Math.ceil(time) + 1, STEP_MILLISECONDS, Math.ceil(time));
  }

  function toggleRun() {
    if (!shown) return;
    if (clock.running) return glide(Math.ceil(time), 0);
    const end = shown.tour.edges.length;
    const last = Math.max(end, ...shown.walks.map(({ edges }) => edges.length));
    const from = time < end ? time : 0;
    const pace = Math.min(
      STEP_MILLISECONDS,
      LONGEST_RUN_MILLISECONDS / end / (counts.size ? 4 : 1),
    );
    glide(end, (end - from) * pace, from, () => glide(last, STRAGGLERS_MILLISECONDS));
  }

  async function reorder() {
    save({ order: `${++order}` });
    await load();
    if (counts.size) toggleRun();
  }
}

/**
 * The running mean of a great many walkers, against the tour's count.
 * @param {BoardScope} scope
 * @param {(mean: string) => void} onMean
 */
function createMeans(scope, onMean) {
  const [chart, walkers] = [scope.own(createLineChart()), scope.job("walkers")];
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
    clear() {
      walkers(null);
      mean = "?";
      chart.show(null);
      waiting.hidden = false;
      fill(waiting, "When the tour ends, thousands more walkers set out.");
    },
    /** @param {string} start @param {number} steps */
    run(start, steps) {
      fill(waiting, "The walkers are setting out…");
      const walks = Math.round(clamp(2e8 / steps, 100, 1e6));
      walkers({ board: scope.board.name, start, walks }, ({ running }) => plot(running, steps));
    },
  };
}
