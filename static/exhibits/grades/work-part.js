// The joint state space against the solver's work, as chips are added.

import { createLineChart } from "../../charts/lines.js";
import { readouts, slider } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { counted, decimal, dollars } from "../../core/format.js";
import { createRenderer } from "../../games/chips/renderer.js";
import { stillFrame } from "../../matches/board.js";
import { createForecast } from "../forecast.js";
import { numberSetting } from "../mount.js";
import { candidatesAt, solving } from "./solving.js";

/** @import { Visit } from "../common/on-board.js" */

const compact = new Intl.NumberFormat("en", { notation: "compact" });
/** @param {number} count */
const short = (count) => (count < 1e15 ? compact.format(count) : count.toExponential(0));

/** @param {HTMLElement} host @param {Visit} visit */
export async function mountWork(host, visit) {
  const { board, settings, save } = visit;
  const run = await solving(visit);
  if (!run) return fill(host, visit.picker);
  const { pivots, chips, pars } = run;
  const places = candidatesAt(pivots, 0).size;
  const ratios = pivots.reduce((sum, _, step) => sum + places - step, 0);
  const most = chips.length;
  const first = numberSetting(settings.chips, 1, { min: 1, max: most, whole: true });

  const [picture, figures] = [h("div", { class: "figure" }), h("div", { "aria-live": "polite" })];
  const renderer = createRenderer(picture, board.scene, {});
  const chart = createLineChart();
  const forecast = createForecast();
  forecast.pose("Each new chip multiplies the positions. What does it do to the work of grading?", [
    "Nothing",
    "Adds to it",
    "Multiplies it",
  ]);

  /** @param {number} count */
  function show(count) {
    const joint = decimal(places ** count);
    renderer.show(stillFrame({ chips: chips.slice(0, count) }, []));
    const upTo = (/** @type {(chips: number) => number} */ y) =>
      Array.from({ length: count + 1 }, (_, x) => ({ x, y: y(x) }));
    chart.show({
      description: `With ${counted(count, "chip")}: ${joint} joint states, against ${ratios} ratios.`,
      series: [
        { label: "joint states", tone: "tone-1", points: upTo((x) => places ** x) },
        { label: "ratios", tone: "tone-0", points: upTo(() => ratios) },
      ],
      x: { title: "chips", domain: [0, most], format: (x) => (Number.isInteger(x) ? `${x}` : "") },
      y: { log: true, domain: [1, Math.max(10, places ** most)], format: short },
    });
    const par = dollars(pars[count - 1]);
    fill(figures, readouts({ "joint states": joint, "ratios compared": decimal(ratios), par }));
    if (count > 2) {
      forecast.settle(
        0,
        "A grade belongs to a vertex, not to a position. Grade the board once, and look each chip up.",
      );
    }
  }

  const control = slider("Chips", { min: 1, max: most, step: 1, value: first }, (count) => {
    save({ chips: `${count}` });
    show(count);
  });
  fill(
    host,
    h(
      "p",
      { class: "lead" },
      `Brute force needs a value for every way to put the chips on these ${places} vertices. Add chips, and compare.`,
    ),
    h(
      "div",
      { class: "scene" },
      h("div", { class: "work" }, picture, h("div", { class: "figure" }, chart.element)),
      h("div", { class: "stack" }, forecast.element, control.element, figures, visit.picker),
    ),
  );
  visit.onLeave(renderer.destroy, chart.destroy);
  show(first);
}
