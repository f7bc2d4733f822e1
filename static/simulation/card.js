// One strategy in a race: whether it takes part, and how it is doing.

import { createBarChart } from "../charts/bars.js";
import { fill, h } from "../core/dom.js";
import { counted, percent } from "../core/format.js";
import { withTerms } from "../core/terms.js";
import { benchmark, CONFIDENCE, histogram, toPrecisionOf } from "./results.js";

/** @import { Definition } from "../core/glossary.js" */
/** @import { ScoreWriter, Performance, RaceResults, Strategy } from "./results.js" */

/**
 * @param {Strategy} strategy
 * @param {Strategy[]} offered
 * @param {ScoreWriter} amount
 * @param {Definition[]} [glossary] the game's own
 */
export function createCard({ name, label, about, tone }, offered, amount, glossary) {
  const box = h("input", { type: "checkbox", checked: true, value: name });
  const [average, versus] = [h("p", { class: "average" }), h("p", { class: "versus" })];
  const chart = createBarChart();
  const element = h(
    "li",
    { class: tone },
    h("label", {}, box, label),
    h("p", { class: "about" }, withTerms(about, glossary)),
    average,
    chart.element,
    versus,
  );

  /** @param {RaceResults | null} results */
  function show(results) {
    const own = results?.strategies.find((each) => each.name === name);
    fill(average, results && own ? averageOf(own, results, amount) : []);
    fill(versus, results && own ? standing(own, results, offered) : []);
    chart.show(results && own ? histogram(own, results) : null);
  }

  return { element, box, show, destroy: chart.destroy };
}

/** @param {Performance} performance @param {RaceResults} results @param {ScoreWriter} amount */
function averageOf({ mean, stderr, trapped, overlong }, { strategies }, amount) {
  if (typeof mean === "number") {
    const margin = CONFIDENCE * (stderr ?? 0);
    if (!margin) return [h("b", {}, amount(mean))];
    const widest = Math.max(...strategies.map((each) => each.stderr ?? 0));
    const figure = toPrecisionOf(amount, Math.min(widest, margin));
    return [h("b", {}, figure(mean)), " ", h("span", {}, `± ${figure(margin)}`)];
  }
  const why =
    mean === null
      ? ` ${counted(overlong, "game")} ran too long`
      : ` trapped in ${counted(trapped, "game")}`;
  return [h("b", { class: "bad" }, "No average:"), why];
}

/** @param {Performance} own @param {RaceResults} results @param {Strategy[]} offered */
function standing(own, results, offered) {
  const best = benchmark(results, offered);
  if (own === best)
    return [own.name === offered[0].name ? "None is better on average" : "Best so far"];
  const [won, lost] = [own.wins[best.name], best.wins[own.name]];
  const rival = offered.find(({ name }) => name === best.name)?.label;
  if (!won && !lost) return [`Level with ${rival} in every game`];
  return [
    `Beats ${rival} in `,
    h("b", {}, percent(won)),
    ", ",
    h("span", {}, `loses in ${percent(lost)}`),
  ];
}
