// Values and switches, in words.

import { decimal, number, signed } from "../../core/format.js";

/** @import { Position, Scene, Switch, Value } from "./types.js" */

/** @param {Value} value */
export const figureOf = (value, digits = 2) => (value === "-inf" ? "−∞" : decimal(value, digits));

/** A state's value as its label shows it. @param {Scene} scene @param {Position} position @param {number} state */
export function valueText({ objective }, { values, bias }, state) {
  const value = values[state];
  if (objective === "parity") return `${Number(value) % 2 ? "Odd" : "Even"} by ${value}`;
  if (bias) return `${figureOf(value)} (${signed(bias[state], 1)})`;
  return objective === "total" && value !== "-inf" ? number(value, 128) : figureOf(value);
}

/** What the labels on the states mean. @param {Scene} scene */
export const valueMeaning = ({ objective, discount }) =>
  ({
    discounted: `Labels show the reward to come, each step counting ${discount} of the one before.`,
    average: "Labels show the gain, or reward a step, and in brackets the bias: a head start.",
    total: "Labels show the total to come.",
    parity: "Even wins from green and Odd from red, by the highest priority on the cycle.",
  })[objective];

/** Why a switch improves. @param {Scene} scene @param {Switch} improving */
export function reason({ objective, player }, { level, profit }) {
  const by = signed((player === "max" ? 1 : -1) * (profit ?? 0));
  return {
    discounted: [by],
    average: [`${by} gain`, `${by} bias`],
    total: [`${by} a step, for ever`, by, "breaks a tie"],
    parity: ["better cycle", "better way there", "better path length"],
  }[objective][level];
}
