// What the policy jobs send. States and actions are known by their places in the scene's lists.

/** @typedef {number | "inf" | "-inf"} Value */
/** @typedef {"discounted" | "average" | "total"} Objective */
/** @typedef {{name: string, at: [number, number] | null, kind: "max" | "min" | "chance" | "end", priority?: number}} State */
/**
 * @typedef {object} Action
 * @property {number} state
 * @property {string} name
 * @property {number | null} reward
 * @property {[number, number][]} to each state that it may lead to, and the chance
 * @property {[number, number] | null} fork where its arrow parts, if it is chosen and then left to chance
 * @property {[number, number] | null} exit where it reaches an end that has no place of its own
 */
/**
 * @typedef {object} Scene
 * @property {string} story
 * @property {string} moral
 * @property {[number, number, number] | null} sizes a family's least, usual and greatest
 * @property {Objective | "parity"} objective
 * @property {number} discount
 * @property {"max" | "min"} player whose policy is being improved
 * @property {number | null} puzzle the state to predict the best action of
 * @property {State[]} states
 * @property {Action[]} actions
 * @property {string[]} warnings
 * @property {Record<string, string>} examples
 * @property {Record<string, {title: string, about: string}>} rules
 */
/** It wins on the first thing compared (level 0), or on a later one after a tie. @typedef {{action: number, level: number, profit: number | null}} Switch */
/**
 * A policy, evaluated.
 * @typedef {object} Position
 * @property {number[]} policy each state's action
 * @property {Value[]} values in a parity game, the highest priority that keeps coming round
 * @property {number[] | null} bias
 * @property {Switch[]} switches all that improve
 * @property {number[]} best the best of them in each state
 */

export {};
