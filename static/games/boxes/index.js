// Pandora's boxes: their words and picture.

import { dollars } from "../../core/format.js";
import { createRenderer, OPENING_MILLISECONDS } from "./renderer.js";
import { prizeIn, STOP, standing } from "./words.js";

/** @import { Position, Scene } from "./words.js" */

/** @type {import("../types.js").GameUi<Scene, Position>} */
export default {
  createRenderer,
  rules: () => "Pay to open boxes, stop when you like, and keep only the best prize.",
  expert: "Best",
  label: (action) => (action === STOP ? "Stop" : `Open box ${action}`),
  detail(action, { scene, position }) {
    if (action !== STOP) return `pay ${dollars(scene.boxes[action].cost)}`;
    return `keep ${dollars(standing(scene, position).held)}`;
  },
  key: (action) => (action === STOP ? "Q" : action),
  name: (action) => (action === STOP ? "Stop" : action),
  facts: {
    reservation_price: "reservation price",
    mean: "average prize",
    expected: "expected win",
  },
  figure: dollars,
  overlays: { reservation_price: "Reservation prices" },
  amount: dollars,
  prospect: (win) => `${win < 0 ? "loses" : "wins"} ${dollars(Math.abs(win))} on average`,
  narrate({ action, position }, { scene }) {
    if (action === STOP) return `Stopped, keeping ${dollars(standing(scene, position).held)}.`;
    const found = dollars(prizeIn(scene, position, action)?.amount ?? 0);
    return `Box ${action} cost ${dollars(scene.boxes[action].cost)}, and held ${found}.`;
  },
  result: (score) =>
    dollars(score) === "$0"
      ? "Broke even"
      : `Finished ${dollars(Math.abs(score))} ${score > 0 ? "up" : "down"}`,
  standing({ scene, position }) {
    const { held, paid } = standing(scene, position);
    return held - paid;
  },
  airtime: ({ moves }) => (moves.at(-1)?.action === STOP ? 0 : OPENING_MILLISECONDS),
  glossary: [
    {
      words: ["reservation price"],
      unit: "what-it-is-for",
      question: "What is a reservation price?",
      answer:
        "The more you already hold, the less a box can add. Its reservation price is the prize in " +
        "hand at which it adds, on average, just what it costs. Open the box with the highest " +
        "one, and stop once you hold at least that. Stopping counts as the prize in hand.",
    },
    {
      words: ["average prize"],
      unit: "what-it-is-for",
      question: "What is the average prize?",
      answer:
        "Each prize in the box, counted as often as it comes. It can mislead, since it counts the " +
        "poor prizes, and you need not keep those when you can open another box.",
    },
    {
      question: "What has this to do with Gittins?",
      answer:
        "A reservation price is a Gittins index: one number for each box, found from that box " +
        "alone, that says which to try next. Martin Weitzman published the rule in 1979.",
    },
  ],
};
