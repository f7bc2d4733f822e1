// What the server says of a room, around its step.

/** @import { Standing, Step, StepResults, Turnout, Work } from "../lessons/types.js" */

/** @typedef {{decisions: number, wrong: number, mistakes: number}} DecisionTally */
/** An answer as it was marked. @typedef {{round: number, choice: string, best: string[], mistake: number | null, counts_as: string}} MarkedAnswer */
/** `late` is how many of its moves came after the reveal. @typedef {DecisionTally & {score: number | null, counts_as: string, late: number}} MarkedMatch */
/** @typedef {{step: Step, you: Omit<Work, "matches"> & {marks: MarkedAnswer[], matches?: MarkedMatch[]}}} ReviewedStep */
/** @typedef {{steps: ReviewedStep[], standing: Standing | null, play: DecisionTally}} Review */

/** @typedef {[id: string, name: string, studentId: string, simulated: boolean, done: boolean]} RosterRow */

/**
 * @typedef {object} Console
 * @property {string} notes
 * @property {number} seconds spent on this step
 * @property {StepResults} peek
 * @property {{id: number, kind: string, title: string, minutes: number}[]} outline
 * @property {RosterRow[]} roster
 * @property {number} idle how many students have yet to answer, move, or give a name or an ID
 */

/**
 * @typedef {object} RoomView
 * @property {string} code
 * @property {number} version
 * @property {string} title
 * @property {boolean} locked
 * @property {number} simulated
 * @property {number} place from 0, the welcome, to one past `length`, the farewell
 * @property {number} length
 * @property {Step} step
 * @property {Work & {name: string, student_id: string}} [you] for a student
 * @property {Turnout} [hall] for the projector and the instructor
 * @property {Console} [console] for the instructor
 */

export {};
