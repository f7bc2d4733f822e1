// The same values by other roads: a linear program, Karp's cycle and, for the chip game, par.

import { chartKey, keyEntries } from "../../charts/key.js";
import { dataTable } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { withMaths } from "../../core/maths.js";
import { stack, twoColumns } from "../common/layout.js";
import { createFigure } from "./figure.js";
import { figureOf, valueMeaning } from "./words.js";

/** @import { LabScope } from "../common/lab.js" */
/** @import { Position, Scene, Value } from "./types.js" */
/** @typedef {{values?: Value[], gap?: Value, agrees?: boolean, why_not?: string}} Check */
/** @typedef {{position: Position, checks: Record<string, Check>, cycle: number[]}} Checked */

/** @type {Record<string, {title: string, about: string}>} */
const METHODS = {
  program: {
    title: "Linear program",
    about: "HiGHS finds the values at which no action does better, with no policy in sight.",
  },
  karp: {
    title: "Karp’s cycle",
    about: "The best walks of each length give the cycle of best mean, drawn in green.",
  },
  gittins: {
    title: "Par by grades",
    about: "The Gittins strategy’s cost, from one chip’s grades, with no joint model.",
  },
};

const WORKINGS = [
  "The optimal values are the least that no action can beat. That is a linear program: minimise " +
    "\\(\\sum_s v(s)\\), subject to \\(v(s) \\ge r + \\beta \\sum_t p(t)\\,v(t)\\) for every " +
    "action of every state. Making one switch at a time is the simplex method on its dual.",
  "With no chance in the model, every policy ends up going round a cycle. Let \\(D_k(s)\\) be the " +
    "best reward of \\(k\\) steps from \\(s\\), among \\(n\\) states. Karp showed that the best " +
    "mean of any cycle is \\(\\max_s \\min_k (D_n(s) - D_k(s)) / (n - k)\\).",
];

/** @param {LabScope} lab @param {import("./subject.js").OpenSubject} openSubject */
export function checkPart(lab, openSubject) {
  const figure = lab.own(createFigure());
  const [verdicts, legend] = [stack(), chartKey()];
  const table = h("div");
  const workings = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, "Other roads to the same values"),
    WORKINGS.map((paragraph) => h("p", {}, withMaths(paragraph))),
  );
  const drawn = h(
    "div",
    { class: "scene", hidden: true },
    stack(figure.element, legend),
    stack(verdicts, table),
  );
  const ask = lab.job("policy_check", {
    onError() {
      drawn.hidden = true;
    },
  });
  const subject = openSubject((scene) => {
    ask(subject.request(), (checked) => show(scene, checked));
  });
  fill(lab.host, subject.heading, lab.fault, drawn, twoColumns(workings, subject.changes));

  /** @param {Scene} scene @param {Checked} checked */
  function show(scene, { position, checks, cycle }) {
    drawn.hidden = false;
    figure.show({ scene, position, marked: cycle });
    fill(legend, keyEntries({ used: "the optimal policy" }), valueMeaning(scene));
    fill(
      verdicts,
      Object.entries(checks).map(([method, check]) => verdict(method, check, scene)),
    );
    const made = Object.keys(checks).filter((method) => checks[method].values);
    const columns = [position.values, ...made.map((method) => checks[method].values ?? [])];
    const headings = ["State", "Policy iteration", ...made.map((method) => METHODS[method].title)];
    const rows = scene.states.map(({ name }, i) => [
      name,
      ...columns.map((each) => figureOf(each[i], 4)),
    ]);
    fill(table, dataTable("Values by method", headings, rows));
  }
}

/** @param {string} method @param {Check} check @param {Scene} scene */
function verdict(method, { gap, agrees, why_not: whyNot }, { objective }) {
  const { title, about } = METHODS[method];
  if (whyNot)
    return h("div", { class: "policy-unchecked" }, h("strong", {}, `${title}: no check`), whyNot);
  const size = typeof gap === "number" && gap ? gap.toPrecision(1) : figureOf(gap ?? 0);
  const idles = !agrees && objective === "total";
  return h(
    "div",
    { class: agrees ? "takeaway" : "prediction" },
    h("strong", {}, `${title}: ${agrees ? "agrees" : "differs"}`),
    h("p", {}, `${about} The largest difference is ${size}.`),
    idles && h("p", {}, "The program allows only policies that end, and here it pays not to."),
  );
}
