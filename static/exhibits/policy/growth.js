// How the number of rounds grows with the size of the game, for each rule.

import { tone } from "../../charts/chart.js";
import { createLineChart } from "../../charts/lines.js";
import { dataTable } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { stack, twoColumns } from "../common/layout.js";
import { prediction } from "../common/prediction.js";

/** @import { LabScope } from "../common/lab.js" */
/** @typedef {{points: Record<string, [number, number][]>, titles: Record<string, string>, largest: number, runs: number}} Growth */

const FAMILIES = {
  mdp: {
    title: "Random MDPs",
    size: "States",
    about:
      "Each state has two actions, with random rewards and two random successors. One switch at a " +
      "time takes about as many rounds as there are states. Switching all hardly notices the size.",
  },
  game: {
    title: "Random stochastic games",
    size: "Your states (min has as many)",
    about:
      "An opponent changes little. Each round now hides a whole policy iteration for the best " +
      "reply, but there are no more rounds.",
  },
  "melekopoglou-condon": {
    title: "Melekopoglou–Condon",
    size: "States with a choice, n",
    about:
      "Built against the lowest-numbered rule, which visits all 2ⁿ policies, as the simplex method " +
      "does on a Klee–Minty cube. Switching all takes n rounds.",
  },
  friedmann: {
    title: "Friedmann’s counter",
    size: "Bits, n (10n + 5 vertices)",
    about:
      "A parity game built against switching all, which takes 9 × 2ⁿ − 9 rounds. No rule is known " +
      "to be quick on every game.",
  },
};

/** @param {LabScope} lab */
export function growthPart(lab) {
  const titles = Object.entries(FAMILIES).map(([name, { title }]) => [name, title]);
  const family = lab.menu(
    "family",
    "Games",
    /** @type {Record<keyof typeof FAMILIES, string>} */ (Object.fromEntries(titles)),
  );
  const [seed, log] = [lab.seed("New luck"), lab.checkbox("log", "Logarithmic scale")];
  const [chart, ask] = [lab.own(createLineChart()), lab.job("policy_growth")];
  const [about, note, table] = [h("p"), h("small", { class: "muted" }), h("div")];
  const question = prediction(
    "Switching all is quick on random games. Is it quick on every game?",
    ["Yes", "No"],
    1,
    () => "It was long hoped so, but no. Try Friedmann’s counter.",
  );
  const picture = h("div", { class: "figure policy-growth" }, h("b", {}, "Rounds"), chart.element);
  const controls = [family.element, about, h("div", { class: "row" }, seed.element, log.element)];
  fill(
    lab.host,
    twoColumns(
      stack(picture, h("details", {}, h("summary", {}, "As a table"), table)),
      stack(question, controls, note, lab.fault),
    ),
  );
  /** @type {Growth | null} */
  let growth = null;
  let asked = "";

  function load() {
    const request = { family: family.value, seed: seed.value };
    if (asked === JSON.stringify(request)) return draw();
    [asked, growth, about.textContent] = [
      JSON.stringify(request),
      null,
      FAMILIES[family.value].about,
    ];
    draw();
    ask(request, (update) => {
      growth = update;
      draw();
    });
  }

  function draw() {
    if (!growth) return chart.show(null);
    const { points, titles, largest, runs } = growth;
    const rules = Object.keys(points);
    const series = rules.map((rule, i) => ({
      label: titles[rule],
      tone: tone(i),
      points: points[rule].filter(([, y]) => y > 0 || !log.value).map(([x, y]) => ({ x, y })),
    }));
    const { title, size } = FAMILIES[family.value];
    const sizes = points.all.map(([x]) => x);
    const most = Math.max(1, ...series.flatMap((each) => each.points.map(({ y }) => y)));
    chart.show({
      description: `Rounds against size, for each rule, on ${title}. The table below has the figures.`,
      series,
      x: { title: size, domain: [sizes[0] ?? 0, largest], format: (x) => (x % 1 ? "" : `${x}`) },
      y: { log: log.value, domain: [log.value ? 0.8 : 0, 1.05 * most] },
    });
    const rows = rules.map((rule) => [
      titles[rule],
      ...sizes.map((_, i) => (points[rule][i] ? decimal(points[rule][i][1], 1) : "–")),
    ]);
    fill(table, dataTable("Rounds by size", [size, ...sizes], rows));
    note.textContent = `Where luck comes in, a point is the mean of ${runs} runs. A line stops where its rule gets too slow to count.`;
  }

  lab.onChange = load;
  load();
}
