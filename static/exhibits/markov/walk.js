// One walker on the diagram, and the share of its time that it spends in each state.

import { createBarChart } from "../../charts/bars.js";
import { dataTable } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { counted, percent } from "../../core/format.js";
import { easeInOut, mix } from "../../core/motion.js";
import { chip } from "../../core/paint.js";
import { announce } from "../../core/site.js";
import { pointOf } from "../../graph/picture.js";
import { createForecast } from "../forecast.js";
import { chainDrafts } from "./chains.js";
import { mountChain, startMenu } from "./diagram.js";
import { trail } from "./figures.js";

/** @import { VisibleLayout } from "../../graph/picture.js" */

const [STEP_MILLISECONDS, RUN_MILLISECONDS] = [450, 14_000];
/** A run starts at a walking pace and speeds up by this power of e. */
const SPEED_UP = 8;
const LONG_ENOUGH = 500;

/** @param {import("../common/workbench.js").Workbench} bench */
export async function walk(bench) {
  const chains = await chainDrafts(bench);
  /** @type {{states: string[], walk: number[], average: number[]} | undefined} */
  let found;
  /** In steps; between whole numbers the walker is on an arrow. */
  let [time, heading] = [0, 0];
  const [forecast, chart, start] = [createForecast(), createBarChart(), startMenu(bench)];
  const [player, stepper, seed] = [bench.player(run), bench.player(step), bench.seed("New walk")];
  const [title, recent, shares] = [h("h2"), h("div"), h("div")];
  const chain = mountChain(bench, chains, {
    lead: "The walker takes each arrow with the chance written on it, whatever came before. Edit the diagram or the matrix.",
    results: [title, recent, h("div", { class: "visits tone-2" }, chart.element), shares],
    controls: [forecast.element, player.tools("Step", step, seed.element)],
    start: start.element,
  });
  bench.onClose(chart.destroy);
  bench.onChange = load;
  load();

  function load() {
    player.stop();
    stepper.stop();
    found = undefined;
    const names = chain.names();
    forecast.pose("In the long run, where does a walker spend most time?", names);
    return chain.ask({ ask: "walk", start: start.among(names), seed: seed.value }, (answer) => {
      found = answer;
      heading = 0;
      show(0);
    });
  }

  async function step() {
    if (!found) await load();
    if (!found) return;
    player.stop();
    const from = Math.max(heading, Math.floor(time)) % (found.walk.length - 1);
    heading = from + 1;
    announce(`Step ${heading}: ${found.states[found.walk[heading]]}.`);
    stepper.play(STEP_MILLISECONDS, (progress) => show(from + progress));
  }

  async function run() {
    if (!found) await load();
    if (!found) return;
    stepper.stop();
    heading = 0;
    const last = found.walk.length - 1;
    const from = time % last;
    player.play(RUN_MILLISECONDS, (progress) => {
      show(
        progress < 1
          ? mix(from, last, Math.expm1(SPEED_UP * progress) / Math.expm1(SPEED_UP))
          : last,
      );
    });
  }

  /** @param {number} now */
  function show(now) {
    if (!found) return;
    time = now;
    const { states, walk, average } = found;
    const steps = Math.floor(time);
    const [here, next] = [states[walk[steps]], states[walk[Math.ceil(time)]]];
    chain.editor.dress({
      room: (_, unit) => unit * 1.15,
      over: (context, sight) =>
        chip(context, "A", along(sight, here, next, time - steps), sight.unit * 1.1),
    });
    const visits = states.map(() => 0);
    for (const state of walk.slice(0, steps + 1)) visits[state]++;
    const bars = states.map((label, i) => ({
      label,
      value: visits[i] / (steps + 1),
      expected: steps >= LONG_ENOUGH ? average[i] : undefined,
    }));
    const description = bars.map(({ label, value }) => `${label} ${percent(value)}`).join(", ");
    // The figures go in the table, for over a bar they would meet its dot.
    const top = Math.max(0.5, ...bars.flatMap(({ value, expected = 0 }) => [value, expected]));
    chart.show({ description, bars, top, format: () => "" });
    const inTheory = h("span", { class: "good" }, "● long run");
    const rows = [
      ["this walk", ...bars.map(({ value }) => percent(value))],
      [inTheory, ...bars.map(({ expected }) => (expected === undefined ? "?" : percent(expected)))],
    ];
    fill(shares, dataTable("The share of time in each state", ["", ...states], rows));
    title.textContent = `After ${counted(steps, "step")}`;
    fill(recent, trail(walk.slice(Math.max(0, steps - 20), steps + 1).map((i) => states[i])));
    if (steps < LONG_ENOUGH) return;
    const most = Math.max(...average);
    const favourites = [...average.keys()].filter((i) => average[i] > most - 1e-9);
    const tie = favourites.length > 1 ? ` It is a tie between ${favourites.length} states.` : "";
    forecast.settle(
      favourites,
      `Walks from this start spend ${percent(most)} of their time there.${tie}`,
    );
  }
}

/** Where a walker is, part of the way along a step. @param {VisibleLayout} sight @param {string} from @param {string} to @param {number} part */
function along(sight, from, to, part) {
  const t = easeInOut(part);
  const route = sight.routes.find(({ edge }) => edge.from === from && edge.to === to);
  const [a, b] = [pointOf(sight, from), pointOf(sight, to)];
  return route?.at(t) ?? { x: mix(a.x, b.x, t), y: mix(a.y, b.y, t) };
}
