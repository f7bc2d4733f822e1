// The plane and space: a heat map to explore, beside the grades along an axis and their formula.

import { readouts, slider } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { decimal, number } from "../../core/format.js";
import { onKeys, pressByKey } from "../../core/keys.js";
import { numberSetting } from "../common/settings.js";
import { createHeatMap } from "./heat-map.js";
import { createPlot, createSurvey, fillPart } from "./survey.js";

/** @import { Point } from "../../core/surface.js" */
/** @import { Survey, Words } from "./survey.js" */

const FARTHEST = 200;
const SLICES = { min: 0, max: 28, whole: true };
const CLOSE_UP = 7;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {Words & {world: "plane" | "space", formula: string}} words
 * @returns {import("../common/scope.js").Exhibit}
 */
export const latticePart = (words) => (scope) => {
  const { host, settings, save } = scope;
  const { world } = words;
  const linked = (settings[world] ?? "").split(",");
  const place = { min: -FARTHEST, max: FARTHEST, whole: true };
  let picked = { x: numberSetting(linked[0], 2, place), y: numberSetting(linked[1], 1, place) };
  let z = world === "space" ? numberSetting(settings.slice, 0, SLICES) : 0;
  const across = numberSetting(linked[2], CLOSE_UP, { min: 1, max: 5 * FARTHEST });
  let revealed = across > 2 * CLOSE_UP;
  /** @type {Survey | undefined} */
  let found;

  const [figures, count] = [h("div", { role: "status" }), h("p", { class: "muted" }, "Grading…")];
  const plot = scope.own(createPlot());
  const middle = settings[world] ? picked : { x: 0, y: 0 };
  const map = scope.own(createHeatMap({ ...middle, across }, { onPick: pick, onZoom: keep }));

  function keep() {
    save({ [world]: [picked.x, picked.y, Math.round(map.across())].join() });
  }

  /** @param {Point} point */
  function pick(point) {
    if (map.gradeAt(point) === undefined) return;
    picked = point;
    keep();
    show();
  }

  function show() {
    if (!found) return;
    const grade = map.gradeAt(picked);
    const at = world === "space" ? [picked.x, picked.y, z] : [picked.x, picked.y];
    const r = Math.hypot(...at);
    const [point, shown] = [`(${at.join(", ")})`, grade === undefined ? "–" : number(grade, 40)];
    map.mark(picked, `A heat map of grades. The point ${point} has grade ${shown}.`);
    const samples = found.axis.filter((sample) => revealed || sample.r <= Math.max(r, 3));
    plot.plot(samples, grade ? { x: r, y: grade } : { x: 0, y: 0 }, {
      formula: revealed ? words.formula : null,
    });
    fill(figures, readouts({ point, distance: decimal(r), grade: shown }));
  }

  function reslice() {
    if (!found) return;
    map.show(sliceOf(found, z));
    count.textContent = `${decimal(found.count)} points graded${found.more ? " so far…" : "."} Drag, zoom, and pick one. The colours span whatever is in view.`;
    show();
  }

  function showAll() {
    revealed = true;
    map.fit();
    show();
  }

  const zooms = h(
    "div",
    { class: "tools" },
    button("+", () => map.zoom(2), { "aria-label": "Zoom in", "aria-keyshortcuts": "+" }),
    button("−", () => map.zoom(1 / 2), { "aria-label": "Zoom out", "aria-keyshortcuts": "-" }),
    button("Centre", () => map.flyTo({ x: 0, y: 0, across: CLOSE_UP }), { key: "C" }),
    button("All", showAll, { key: "A" }),
  );
  map.element.append(zooms);
  const height = slider("Slice at height", { min: 0, max: SLICES.max, value: z }, (value) => {
    z = value;
    save({ slice: `${z}` });
    reslice();
  });
  fillPart(host, words, {
    map: map.element,
    plot: plot.element,
    controls: [world === "space" && height.element, figures, count],
    onAnswer: showAll,
  });

  const survey = createSurvey(scope, (update) => {
    found = update;
    reslice();
  });
  survey({ world });
  scope.onClose(
    pressByKey(zooms),
    onKeys((key) => {
      if (!Object.hasOwn(ARROWS, key) || !map.element.contains(document.activeElement))
        return false;
      return () => {
        pick({ x: picked.x + ARROWS[key][0], y: picked.y + ARROWS[key][1] });
        map.keepInView(picked);
      };
    }),
  );
};

/**
 * The grades at height `z`, spread out by symmetry over one quarter of the slice.
 * @param {Survey} survey
 * @param {number} z
 * @returns {import("./grade-image.js").Field}
 */
function sliceOf({ coordinates, grades, axis }, z) {
  const side = axis.length + 3;
  const quarter = new Float64Array(side * side).fill(Number.NaN);
  if (z === 0) quarter[0] = 0;
  for (const [k, grade] of grades.entries()) {
    const point = [0, 1, 2].map((i) => coordinates[i]?.[k] ?? 0);
    if (!point.includes(z)) continue;
    const [x, y] = point.toSpliced(point.indexOf(z), 1);
    quarter[x * side + y] = quarter[y * side + x] = grade;
  }
  return { side, quarter, highest: grades[grades.length - 1], dimension: coordinates.length };
}
