// The joint state space against the solver's work, as chips are added.

import { createLineChart } from "../../charts/lines.js";
import { readouts, slider } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { compact, counted, decimal, dollars } from "../../core/format.js";
import { createRenderer } from "../../games/chips/renderer.js";
import { stillFrame } from "../../matches/board.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { createForecast } from "../common/prediction.js";
import { numberSetting } from "../common/settings.js";
import { candidatesAt, solving } from "./solving.js";

/** @import { BoardScope } from "../common/on-board.js" */

/** @param {number} count */
const short = (count) => (count < 1e15 ? compact(count) : count.toExponential(0));

/** @param {BoardScope} scope */
export async function workPart(scope) {
  const { host, board, settings, save } = scope;
  const run = await solving(scope);
  if (!run) return fill(host, scope.picker);
  const { pivots, chips, pars } = run;
  const places = candidatesAt(pivots, 0).size;
  const ratios = pivots.reduce((sum, _, step) => sum + places - step, 0);
  const most = chips.length;
  const first = numberSetting(settings.chips, 1, { min: 1, max: most, whole: true });

  const [picture, figures] = [h("div", { class: "figure" }), h("div", { "aria-live": "polite" })];
  const renderer = scope.own(createRenderer(picture, board.scene, {}));
  const chart = scope.own(createLineChart());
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
        "A grade belongs to a spot, not to a position. Grade the board once, and look each chip up.",
      );
    }
  }

  const control = slider("Chips", { min: 1, max: most, step: 1, value: first }, (count) => {
    save({ chips: `${count}` });
    show(count);
  });
  fill(
    host,
    introduction(
      `Brute force needs a value for every way to put the chips on these ${places} spots. Add chips, and compare.`,
    ),
    twoColumns(
      h("div", { class: "work" }, picture, h("div", { class: "figure" }, chart.element)),
      stack(forecast.element, control.element, figures, scope.picker),
    ),
  );
  show(first);
}
