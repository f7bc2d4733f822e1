// The end of the proof: each strategy's winnings against its charges, worked out exactly.

import { createChart, label } from "../../charts/chart.js";
import { fill, h, svg } from "../../core/dom.js";
import { dollars } from "../../core/format.js";
import { prediction } from "../prediction.js";
import { inCasino, scene } from "./casino.js";
import { STEPS } from "./steps.js";

/** @typedef {{description: string, ledgers: import("./casino.js").Casino["ledgers"], revealed: boolean}} Books */

export const closingArgument = inCasino((host, { ledgers }) => {
  const chart = createChart(drawBooks);
  /** @param {boolean} revealed */
  function show(revealed) {
    const lines = ledgers.map(({ label, reward, charges }) => {
      return `${label} is charged ${dollars(charges)}${revealed ? ` and wins ${dollars(reward)}` : ""}.`;
    });
    chart.show({ description: lines.join(" "), ledgers, revealed });
  }

  const question = prediction(
    "Who wins less than they are charged?",
    ledgers.map(({ label }) => label),
    ledgers.findIndex(({ reward, charges }) => dollars(reward) !== dollars(charges)),
    () => {
      show(true);
      return "Only Random, which leaves bargains behind. Greedy breaks even here, but on a smaller bill.";
    },
  );
  const steps = h(
    "ol",
    { class: "proof-steps" },
    STEPS.map((step) => h("li", {}, step)),
  );
  const chain = h(
    "p",
    { class: "takeaway proof-chain" },
    "anyone’s winnings ≤ their charges ≤ Gittins’s charges = Gittins’s winnings",
  );
  fill(host, scene([chart.element, chain], [steps, question]));
  show(false);
  return chart.destroy;
});

/** @param {Books} books @param {import("../../charts/chart.js").ChartSize} room */
function drawBooks({ ledgers, revealed }, { width, height, em }) {
  const most = ledgers[0].charges;
  const row = height / ledgers.length;
  const thick = Math.min(2.4 * em, (row - 2.4 * em) / 2);
  const bars = ledgers.flatMap(({ label: name, reward, charges }, i) => {
    const top = i * row + 1.8 * em;
    /** @param {number} value @param {number} y @param {string} words @param {string} classes */
    const bar = (value, y, words, classes) => [
      svg("rect", { y, width: (width * value) / most, height: thick - 3, rx: 4, class: classes }),
      label(words, 0.7 * em, y + thick / 2 - 1, "start", "on-bar"),
    ];
    return [
      label(name, 0, top - 0.8 * em, "start", "name heading"),
      ...bar(charges, top, `is charged ${dollars(charges)}`, "charged"),
      ...bar(revealed ? reward : 0, top + thick, `wins ${revealed ? dollars(reward) : "?"}`, "won"),
    ];
  });
  return [...bars, svg("line", { x1: width, x2: width, y1: em, y2: height, class: "reference" })];
}
