// What the server says of a lesson that is taken alone.

/** @import { Step, Work } from "../lessons/types.js" */

/** A screen. With no `step`, the one where the learner left off. @typedef {{lesson: string, step?: number}} Place */

/**
 * @typedef {object} Ending
 * @property {boolean} passed
 * @property {number | null} check the place of the step that passes it
 * @property {string} recap
 * @property {{lesson: string, title: string} | null} next
 * @property {Record<string, string>} deeper titles, by path
 * @property {boolean[]} units whether each of the course's is passed
 */

/**
 * Either a step, with how the learner stands in it, or the `end`.
 * @typedef {object} CourseView
 * @property {string} lesson
 * @property {string} title
 * @property {number | null} unit its number, if it is one of the course's
 * @property {number} place
 * @property {number} length
 * @property {Step} [step]
 * @property {Work} [you]
 * @property {boolean} [done] whether all that it asks has been answered or played
 * @property {number} [streak] right answers in a row
 * @property {number} [due] how many of those it asks for
 * @property {Ending} [end]
 */

/**
 * @typedef {object} Moves
 * @property {(place: Place) => unknown} go
 * @property {(view: CourseView) => unknown} again the same step, on new numbers
 * @property {(view: CourseView) => unknown} restart
 */

export {};
