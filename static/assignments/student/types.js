// What the server tells a student of an assignment. Times are seconds since 1970.

/** @import { Step, Work } from "../../lessons/types.js" */

/** A question from 1, its solution or some practice on it. Step 0 is the list. @typedef {{step: number, solution?: true, practice?: number}} Place */
/** @typedef {{title: string, points: number, varies: boolean, void: boolean, status: "new" | "begun" | "answered" | "right" | "wrong" | "closed"}} Item */

/**
 * @typedef {object} Overview
 * @property {string} title
 * @property {"open" | "closed" | "solutions"} phase
 * @property {number} now
 * @property {string} zone the instructor's
 * @property {number} deadline
 * @property {boolean} extended
 * @property {number} solutions
 * @property {number} tries
 * @property {number} out_of
 * @property {{id: string, name: string, key: string | null} | null} student
 * @property {Item[]} questions
 * @property {number[]} [marks] once the solutions are open
 * @property {number} [total]
 * @property {number[]} [changed] the questions whose mark the instructor gave
 */

/** @typedef {Overview & {place: number, practice?: number, step?: Step, you?: Work}} View */

/**
 * @typedef {object} Moves
 * @property {(place: Place) => unknown} go
 * @property {(event: string, data?: object) => Promise<{code: string, error: string} | undefined>} become
 *   sends an event that changes whose work this browser shows, and gives back any refusal
 */

export {};
