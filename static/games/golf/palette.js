// The hole by day and at dusk.

const DAY = {
  rough: "#5f9f4b",
  tuft: ["#4f8d3f", "#72b05a"],
  firstCut: "#74b458",
  fairway: "#8cc865",
  fringe: "#7fc261",
  green: "#a9df7f",
  stripe: "rgb(255 255 220 / 0.13)",
  sand: "#f3e4b6",
  lip: "rgb(120 90 30 / 0.5)",
  rake: "rgb(170 135 70 / 0.2)",
  water: "#3d95cc",
  shallows: "rgb(170 228 240 / 0.17)",
  bank: "#cfd3a0",
  ripple: "rgb(255 255 255 / 0.35)",
  trees: "#2f6236",
  crowns: [
    ["#245a31", "#34773f", "#4f9450"],
    ["#1f5134", "#2c6b42", "#448756"],
    ["#2f632c", "#44823a", "#65a04b"],
    ["#28602f", "#3b7d3c", "#5a9c52"],
  ],
  shadow: "rgb(8 32 18 / 0.34)",
  contour: "rgb(40 90 30 / 0.4)",
};

/** @type {typeof DAY} */
const DUSK = {
  rough: "#2c5c3c",
  tuft: ["#234e33", "#376c46"],
  firstCut: "#366d45",
  fairway: "#44814f",
  fringe: "#40804f",
  green: "#5ca266",
  stripe: "rgb(220 255 235 / 0.08)",
  sand: "#bcae88",
  lip: "rgb(50 35 15 / 0.6)",
  rake: "rgb(80 60 30 / 0.2)",
  water: "#1b4a78",
  shallows: "rgb(90 170 210 / 0.13)",
  bank: "#6d7f62",
  ripple: "rgb(200 225 255 / 0.25)",
  trees: "#112c21",
  crowns: [
    ["#0f2e21", "#18422e", "#26593c"],
    ["#0d2a25", "#153b32", "#215043"],
    ["#15321f", "#20472b", "#315e38"],
    ["#113023", "#1b4531", "#2a5d42"],
  ],
  shadow: "rgb(0 8 8 / 0.4)",
  contour: "rgb(10 45 25 / 0.5)",
};

/** @typedef {typeof DAY} Palette */

/** @param {boolean} dark */
export const palette = (dark) => (dark ? DUSK : DAY);
