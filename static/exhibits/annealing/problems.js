// The two problems, their controls, and the controls of a schedule.

import { createBarChart } from "../../charts/bars.js";
import { button, h } from "../../core/dom.js";
import { decimal, percent } from "../../core/format.js";
import { createSquare } from "./square.js";

/** @import { Workbench } from "../common/workbench.js" */
/** @import { Marked } from "./square.js" */
/** @typedef {{temperature: number, cooling: number, moves: number}} Schedule */

/**
 * @typedef {object} Problem
 * @property {string} name
 * @property {string} lead
 * @property {string} goal as in "Will it reach ...?"
 * @property {Schedule} usual
 * @property {(bench: Workbench) => {element: HTMLElement, request: () => object}} controls
 * @property {() => {element: HTMLElement, show: (state: any, marked?: Marked) => void, destroy: () => void}} figure
 * @property {(marked: Marked, before: any) => string} proposal in words
 */

export const MAX_MOVES = 50_000_000;

/** @type {Problem} */
export const SQUARE = {
  name: "square",
  lead: "Propose a swap. Take it if the energy falls; if it rises, take it with a chance that shrinks as the square cools.",
  goal: "a magic square",
  usual: { temperature: 2, cooling: 0.999996, moves: 1_000_000 },
  controls(bench) {
    const format = (/** @type {number} */ n) => `${n} × ${n}`;
    const size = bench.slider("size", "Size", 5, { min: 3, max: 10, whole: true, format });
    const deviation = bench.menu("deviation", "Energy", {
      mean: "Mean miss",
      largest: "Largest miss",
    });
    const mix = bench.slider("mix", "Moves that swap whole rows or columns", 0, {
      min: 0,
      max: 1,
      step: 0.05,
      format: percent,
    });
    mix.element.classList.add("wide");
    return {
      element: h("div", { class: "dials" }, size.element, deviation.element, mix.element),
      request: () => ({
        kind: "square",
        size: size.value,
        deviation: deviation.value,
        line_swaps: mix.value,
      }),
    };
  },
  figure: createSquare,
  proposal: ({ kind, places: [a, b] }, before) =>
    kind === "cells"
      ? `Swap ${before.flat()[a]} and ${before.flat()[b]}?`
      : `Swap ${kind} ${a + 1} and ${b + 1}?`,
};

/** @type {Problem} */
export const TERMS = {
  name: "terms",
  lead: "Split a total into terms with the greatest product, or the least squares. A move passes one unit between two terms.",
  goal: "the best split",
  usual: { temperature: 0.1, cooling: 0.9999, moves: 30_000 },
  controls(bench) {
    const total = bench.number("total", "Total, N", 100, { min: 0, max: 1_000_000, whole: true });
    const terms = bench.number("terms", "Terms, k", 10, { min: 1, max: 200, whole: true });
    const objective = bench.menu("objective", "Energy", {
      product: "−log(product + 0.001) / k",
      squares: "Mean of the squares",
    });
    objective.element.classList.add("wide");
    return {
      element: h("div", { class: "dials" }, total.element, terms.element, objective.element),
      request: () => ({
        kind: "terms",
        total: total.value,
        terms: terms.value,
        objective: objective.value,
      }),
    };
  },
  figure() {
    const chart = createBarChart();
    return {
      element: h("div", { class: "terms tone-2" }, chart.element),
      /** @param {number[]} terms */
      show(terms, marked) {
        const mean = terms.reduce((sum, term) => sum + term) / terms.length;
        const bars = terms.map((value, i) => ({
          label: `${i + 1}`,
          value,
          tone: marked?.places.includes(i) ? "tone-1" : Math.abs(value - mean) < 1 ? "tone-0" : "",
        }));
        const top = Math.max(2 * mean, ...terms, 1);
        chart.show({ description: `The terms: ${terms.join(", ")}`, bars, top, format: decimal });
      },
      destroy: chart.destroy,
    };
  },
  proposal: ({ places: [giver, taker] }, before) =>
    `Pass a unit from term ${giver + 1}${before[giver] ? "" : ", which has none,"} to term ${taker + 1}?`,
};

/** Three digits, however small the number. @param {number} value */
export function brief(value) {
  if (!value || Math.abs(value) >= 1e-4) return decimal(Number(value.toPrecision(3)), 6);
  const [digits, power] = value.toExponential(1).split("e-");
  return `${digits}×10⁻${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])}`;
}

/**
 * The fields of a schedule, and a button that leaves them to the server until one is edited.
 * @param {Workbench} bench
 * @param {Problem} problem
 */
export function scheduleControls(bench, { name, usual }) {
  let suggested = bench.settings[`${name}-schedule`] === "suggested";
  /** @param {keyof Schedule} part @param {string} label @param {import("../common/workbench.js").Range} range */
  const dial = (part, label, range) =>
    bench.number(`${name}-${part}`, label, usual[part], range, () => suggest(false));
  const dials = {
    temperature: dial("temperature", "Start temperature", { min: 0, max: 1e9 }),
    cooling: dial("cooling", "Cooling factor", { min: 0.001, max: 1 }),
    moves: dial("moves", "Moves", { min: 1, max: MAX_MOVES, whole: true }),
  };
  const typed = () => ({
    temperature: dials.temperature.value,
    cooling: dials.cooling.value,
    moves: dials.moves.value,
  });
  const ending = h("span", { class: "muted" });
  const ask = button(
    "Find a schedule that works",
    () => {
      suggest(!suggested);
      bench.onChange();
    },
    { "aria-pressed": `${suggested}` },
  );

  /** @param {boolean} on */
  function suggest(on) {
    suggested = on;
    ask.ariaPressed = `${on}`;
    const parts = Object.entries(typed()).map(([part, value]) => [`${name}-${part}`, `${value}`]);
    bench.save({ ...Object.fromEntries(parts), [`${name}-schedule`]: on ? "suggested" : null });
  }

  const fields = Object.values(dials).map(({ element }) => element);
  return {
    element: h("div", { class: "schedule" }, fields, h("div", { class: "tools" }, ask, ending)),
    /** @returns {Schedule | null} */
    request: () => (suggested ? null : typed()),
    /** @param {Schedule} schedule as the server took it */
    show({ temperature, cooling, moves }) {
      if (suggested) {
        dials.temperature.set(Number(temperature.toPrecision(3)));
        dials.cooling.set(Number((1 - Number((1 - cooling).toPrecision(3))).toPrecision(14)));
        dials.moves.set(moves);
      }
      ending.textContent = `Ends at ${brief(temperature * cooling ** moves)}`;
    },
  };
}
