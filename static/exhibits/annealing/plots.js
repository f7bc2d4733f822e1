// Energy, temperature and acceptance along a run.

import { createLineChart } from "../../charts/lines.js";
import { extent } from "../../charts/scales.js";
import { fill, h } from "../../core/dom.js";
import { decimal, percent } from "../../core/format.js";
import { brief } from "./problems.js";

/**
 * @typedef {object} Frame
 * @property {number} moves
 * @property {number} accepted
 * @property {number} temperature
 * @property {number} energy
 * @property {number} least
 * @property {unknown} state
 * @property {import("./square.js").Marked & {rise: number, chance: number, accepted: boolean}} [proposal]
 */

/** Acceptance is a share of at least this many moves, once there are so many. */
const WINDOW = 50;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });

export function createPlots() {
  const plots = ["Energy", "Temperature", "Accepted"].map((title) => {
    const [chart, now] = [createLineChart(), h("b")];
    return { chart, now, element: h("div", {}, h("p", {}, title, now), chart.element) };
  });
  const [energy, temperature, acceptance] = plots;

  return {
    element: h(
      "div",
      { class: "panel plots" },
      plots.map(({ element }) => element),
    ),
    /** @param {Frame[]} frames from the start to now */
    show(frames) {
      const last = frames[frames.length - 1];
      const x = {
        domain: /** @type {[number, number]} */ ([0, Math.max(10, last.moves)]),
        format: compact.format,
        whole: true,
      };
      /** @param {"energy" | "least" | "temperature"} key */
      const along = (key) => frames.map((frame) => ({ x: frame.moves, y: frame[key] }));
      const shares = frames.slice(1).map(({ moves, accepted }) => {
        const since = frames.findLast((frame) => frame.moves <= moves - WINDOW) ?? frames[0];
        return { x: moves, y: (accepted - since.accepted) / (moves - since.moves) };
      });
      // The plunge from a random start would flatten all that follows it.
      const settled = frames.slice(frames.length > 20 ? 1 + Math.floor(frames.length / 50) : 0);
      const rates = shares.slice(frames.length - settled.length).map(({ y }) => y);
      const share = shares.at(-1)?.y;
      fill(
        energy.now,
        `${decimal(last.energy, 4)}, `,
        h("span", { class: "good" }, `best ${decimal(last.least, 4)}`),
      );
      temperature.now.textContent = brief(last.temperature);
      acceptance.now.textContent = `${share === undefined ? "" : `${percent(share)}, `}move ${decimal(last.moves)}`;
      energy.chart.show({
        description: `Energy by move, now ${decimal(last.energy, 4)}`,
        series: [
          { label: "", tone: "tone-0", points: along("least") },
          { label: "", tone: "tone-2", points: along("energy") },
        ],
        x,
        y: {
          domain: extent(
            settled.flatMap((frame) => [frame.energy, frame.least]),
            0.05,
          ),
        },
      });
      temperature.chart.show({
        description: `Temperature by move, now ${brief(last.temperature)}`,
        series: [{ label: "", tone: "tone-1", points: along("temperature") }],
        x,
        y: { domain: [0, frames[0].temperature || 1], format: brief },
      });
      acceptance.chart.show({
        description: "The share of proposals accepted, by move",
        series: [{ label: "", tone: "tone-3", points: shares }],
        x,
        y: { domain: [0, 1.05 * (Math.max(0, ...rates) || 1)], format: percent },
      });
    },
    destroy() {
      for (const { chart } of plots) chart.destroy();
    },
  };
}
