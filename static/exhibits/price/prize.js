// Sliding the prize until the reward game from one vertex is a fair bet.

import { createLineChart } from "../../charts/lines.js";
import { slider } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { dollars, number, numeric } from "../../core/format.js";
import { chip } from "../../core/paint.js";
import { colour } from "../../core/theme.js";
import { createGraphFigure } from "../common/graph-figure.js";
import { introduction, stack } from "../common/layout.js";
import { vertexChoice, vertexMenu } from "../common/on-board.js";
import { createForecast } from "../common/prediction.js";
import { numberSetting } from "../common/settings.js";
import { profitAt, regionOf } from "./profit.js";

/** @import { GraphPainter } from "../common/graph-figure.js" */
/** @import { BoardScope } from "../common/on-board.js" */
/** @import { Curve } from "./profit.js" */

const REGIONS = {
  play: { fill: "best-soft", ink: "best" },
  fair: { fill: "gold-soft", ink: "ink" },
  quit: { fill: "mistake-soft", ink: "mistake" },
};

/** @param {BoardScope} scope */
export async function prizePart(scope) {
  const { host, board, settings, save } = scope;
  const gradeOf = (/** @type {string} */ name) => numeric(board.grades[name]);
  let { names, vertex } = vertexChoice(scope);
  let prize = numberSetting(settings.prize, 0, { min: 0, max: Infinity });
  let top = 1;
  /** @type {Curve | undefined} */
  let curve;
  /** The vertices whose fair prize has been found. @type {Set<string>} */
  const found = new Set();
  const profits = scope.job("profit");

  const figure = scope.own(
    createGraphFigure(board.scene, paint, { pickable: () => names, onPick: startOn }),
  );
  const chart = scope.own(createLineChart());
  const [control, verdict] = [h("div"), h("p", { class: "price-verdict", "aria-live": "polite" })];
  const starts = vertexMenu(names, startOn);
  const forecast = createForecast();
  forecast.pose("How does the fair prize compare with the whole walk’s average cost?", [
    "Never more",
    "Equal",
    "Never less",
  ]);
  fill(
    host,
    introduction(
      "You pay for each random step, win the prize at the star, and may quit at any time. Find the prize that makes it a fair bet.",
    ),
    h(
      "div",
      { class: "scene fair-prize" },
      stack(figure.element, control, verdict),
      stack(
        forecast.element,
        h("div", { class: "figure profit" }, chart.element),
        h("div", { class: "choosers" }, scope.picker, starts.element),
      ),
    ),
  );
  await startOn(vertex);

  /** @param {string} name */
  async function startOn(name) {
    const answer = await profits({ board: board.name, vertex: name });
    if (!answer) return;
    if (name !== vertex) save({ vertex: name });
    vertex = starts.select.value = name;
    curve = answer.curve;
    const reach = Math.min(1.1 * Math.max(...names.map(gradeOf)), 6 * gradeOf(name));
    const step = 2 ** Math.floor(Math.log2(reach / 36));
    top = Math.ceil(reach / step) * step;
    prize = Math.min(prize, top);
    // The slider's notches seldom fall on the grade itself, so the nearest one stands for it.
    const snapped = (/** @type {number} */ value) =>
      Math.abs(value - gradeOf(name)) <= step / 2 ? gradeOf(name) : value;
    const format = (/** @type {number} */ value) => dollars(snapped(value));
    const range = slider("Prize", { min: 0, max: top, step, value: prize, format }, (value) => {
      prize = snapped(value);
      save({ prize: `${prize}` });
      show();
    });
    prize = snapped(prize);
    fill(control, range.element);
    show();
  }

  function show() {
    if (!curve) return;
    const region = regionOf(gradeOf(vertex), prize);
    const profit = region === "fair" ? 0 : profitAt(curve, prize);
    if (region === "fair") {
      found.add(vertex);
      const whole = dollars(board.hitting_times[vertex]);
      forecast.settle(
        0,
        `From ${vertex} the whole walk costs ${whole}, and ${dollars(prize)} is fair. Quitting can only help you.`,
      );
    }
    const [headline, detail] = {
      quit: ["Too little.", `Playing loses ${dollars(-profit)} on average, so quit at once.`],
      fair: ["A fair bet!", `This prize is the grade of ${vertex}. Now pick another spot.`],
      play: ["Too generous.", `Playing wins ${dollars(profit)} on average.`],
    }[region];
    verdict.dataset.region = region;
    fill(verdict, h("strong", {}, headline), " ", detail);
    const points = [...curve.filter(([x]) => x < prize), [prize, profit]].map(([x, y]) => ({
      x,
      y,
    }));
    const tone = { quit: "tone-1", fair: "tone-4", play: "tone-0" }[region];
    chart.show({
      description: `With a prize of ${dollars(prize)}, a step is worth ${dollars(profit)}.`,
      series: [{ label: dollars(profit).padEnd(6, "\u00a0"), tone, points }],
      x: { title: "average profit, against the prize", domain: [0, top], format: dollars },
      y: {
        domain: [1.5 * curve[0][1], Math.max(profitAt(curve, top), -curve[0][1])],
        format: dollars,
      },
      reference: { label: "", value: 0 },
    });
    const playing = names.filter((name) => regionOf(gradeOf(name), prize) === "play");
    figure.describe(
      `The chip is on ${vertex}. It pays to play on from: ${playing.join(", ") || "nowhere"}.`,
    );
    figure.redraw();
  }

  /** @param {GraphPainter} painter */
  function paint(painter) {
    const all = board.scene.vertices;
    for (const [region, { fill }] of Object.entries(REGIONS)) {
      const inside = all.filter(({ name, target }) =>
        target ? region === "play" : regionOf(gradeOf(name), prize) === region,
      );
      painter.region(new Set(inside.map(({ name }) => name)), colour(fill));
    }
    painter.board();
    chip(painter.context, "A", painter.at(vertex), Math.max(11, painter.unit * 1.5));
    for (const { name, target } of all) {
      const region = regionOf(gradeOf(name), prize);
      if (target) painter.label(name, dollars(prize), colour("ink"), colour("surface"), 1.5);
      else painter.label(name, region, "transparent", colour(REGIONS[region].ink));
    }
    for (const name of found) {
      painter.label(name, `grade ${number(gradeOf(name))}`, colour("gold-soft"), colour("ink"));
    }
    painter.captions();
  }
}
