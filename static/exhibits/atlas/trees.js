// Regular trees, drawn in rings around the target. The line is the tree with two edges a vertex.

import { readouts, slider } from "../../core/controls.js";
import { fill, h, segmented } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { disc, pill, star, TURN, text } from "../../core/paint.js";
import { createSurface } from "../../core/surface.js";
import { colour } from "../../core/theme.js";
import { numberSetting } from "../common/settings.js";
import { createPlot, createSurvey, fillPart, glow, inkOn } from "./survey.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Size } from "../../core/surface.js" */
/** @import { Sample, Words } from "./survey.js" */

const FARTHEST = 12;
/** Before the prediction, only so many grades are shown. */
const GIVEN = 3;
const MOST_LEAVES = 200;

/**
 * @param {Words & {degrees: number[], answerAt: number}} words
 * @returns {import("../common/scope.js").Exhibit}
 */
export const treesPart = (words) => (scope) => {
  const { host, settings, save } = scope;
  const { degrees } = words;
  let degree = degrees.find((each) => `${each}` === settings.degree) ?? degrees[0];
  const isLine = degree === 2;
  const setting = isLine ? "distance" : "level";
  const range = { min: 1, max: FARTHEST, whole: true };
  let r = numberSetting(settings[setting], GIVEN, range);
  let revealed = r > GIVEN;
  /** @type {Sample[]} */
  let samples = [];

  const [map, figures] = [h("div", { class: "atlas-map" }), h("div")];
  const plot = scope.own(createPlot());
  const known = () => samples.slice(0, revealed ? FARTHEST : GIVEN);
  const surface = createSurface(map, (context, size) => {
    (isLine ? paintLine : paintTree)(context, size, known(), r, degree);
    return false;
  });
  scope.own(surface);

  function show() {
    const here = samples[r - 1];
    if (!here) return;
    const formula = revealed ? (isLine ? "r² + r" : "formula") : null;
    plot.plot(known(), { x: r, y: here.grade }, { formula, log: !isLine });
    const ratio = r > 1 && !isLine ? decimal(here.grade / samples[r - 2].grade) : null;
    fill(
      figures,
      readouts({
        computed: decimal(here.grade),
        ...(revealed && { formula: decimal(here.formula) }),
        ...(revealed && ratio && { "times the last": ratio }),
      }),
    );
    const grades = known().map(({ grade }) => decimal(grade));
    surface.describe(`Grades outward from the target: ${grades.join("; ")}.`);
    surface.redraw();
  }

  const survey = createSurvey(scope, ({ axis }) => {
    samples = axis;
    show();
  });
  const load = () => survey(isLine ? { world: "line" } : { world: "tree", degree });

  /** @param {number} distance */
  function goTo(distance) {
    [r, revealed] = [distance, revealed || distance > GIVEN];
    save({ [setting]: `${r}` });
    reach.set(r);
    show();
  }

  const reach = slider("Distance", { min: 1, max: FARTHEST, value: r }, goTo);
  const edges = segmented("Edges, d", Object.fromEntries(degrees.map((d) => [d, `${d}`])), (d) => {
    degree = Number(d);
    save({ degree: d });
    load();
  });
  edges.select(`${degree}`);
  fillPart(host, words, {
    map,
    plot: plot.element,
    controls: [!isLine && edges.element, reach.element, figures],
    onAnswer: () => goTo(words.answerAt),
  });
  load();
};

/** @param {Context} context @param {{x: number, y: number}} at @param {number} radius */
function paintTarget(context, at, radius) {
  disc(context, at, radius, { fill: colour("gold-soft"), stroke: colour("gold") });
  star(context, at, radius * 0.62, colour("gold"));
}

/** @param {Context} context @param {Size} size @param {Sample[]} known @param {number} r */
function paintLine(context, { width, height, rem }, known, r) {
  // A narrow screen shows the stretch around the chosen vertex.
  const gap = Math.max(width / (FARTHEST + 1.6), 2.8 * rem);
  const left = Math.min(0.8 * gap, width - (r + 1.2) * gap);
  const [y, radius] = [height * 0.45, gap * 0.37];
  context.fillStyle = colour("edge");
  context.fillRect(0, y - 1.5, width, 3);
  paintTarget(context, { x: left, y }, radius);
  for (let distance = 1; distance <= FARTHEST + 1; distance++) {
    const [at, t] = [{ x: left + distance * gap, y }, distance / FARTHEST];
    const sample = known[distance - 1];
    const fill = sample ? `rgb(${glow(t)})` : colour("surface");
    disc(context, at, radius, { fill, stroke: colour("edge-strong"), width: 1 });
    if (distance === r) disc(context, at, radius + 4, { stroke: colour("ink"), width: 3 });
    const ink = sample ? inkOn(t) : colour("muted");
    text(context, sample ? decimal(sample.grade) : "?", at, { size: radius * 0.8, ink });
    const under = { x: at.x, y: y + radius + rem };
    text(context, `${distance}`, under, { size: 0.8 * rem, ink: colour("muted"), weight: 500 });
  }
}

/** @param {Context} context @param {Size} size @param {Sample[]} known @param {number} r @param {number} degree */
function paintTree(context, { width, height, rem }, known, r, degree) {
  const depth = 1 + Math.floor(Math.log(MOST_LEAVES / degree) / Math.log(degree - 1));
  const gap = (Math.min(width, height) / 2 - 0.8 * rem) / depth;
  const count = (/** @type {number} */ level) => degree * (degree - 1) ** (level - 1);
  /** @param {number} level @param {number} turns */
  const polar = (level, turns) => ({
    x: width / 2 + level * gap * Math.sin(turns * TURN),
    y: height / 2 - level * gap * Math.cos(turns * TURN),
  });
  /** @param {number} level @param {number} i */
  const vertex = (level, i) => polar(level, (i + 0.5) / count(level));

  if (r <= depth) disc(context, polar(0, 0), r * gap, { stroke: colour("sunken"), width: gap / 2 });
  for (let level = depth; level >= 1; level--) {
    const radius = Math.min(gap * 0.2, (0.42 * TURN * level * gap) / count(level));
    context.beginPath();
    for (let i = 0; i < count(level); i++) {
      const [from, to] = [vertex(level - 1, Math.floor(i / (degree - 1))), vertex(level, i)];
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    }
    Object.assign(context, { strokeStyle: colour("edge"), lineWidth: Math.max(0.7, radius / 4) });
    context.stroke();
    const style = { fill: `rgb(${glow(level / (depth + 1))})` };
    for (let i = 0; i < count(level); i++) disc(context, vertex(level, i), radius, style);
  }
  paintTarget(context, polar(0, 0), gap * 0.4);
  for (let level = 1; level <= depth; level++) {
    const [sample, t] = [known[level - 1], level / (depth + 1)];
    const style = { size: Math.min(0.85 * rem, gap / 2), fill: `rgb(${glow(t)})`, ink: inkOn(t) };
    pill(context, sample ? decimal(sample.grade) : "?", polar(level, 0), style);
  }
}
