// What the server tells an instructor; see assignments/marking.py.

/**
 * @typedef {{at: number, local: string}} Time seconds since 1970, and as the assignment's zone reads it
 *
 * @typedef {object} Terms
 * @property {string} title
 * @property {"open" | "closed" | "solutions"} phase for a student with no extension
 * @property {number} extended how many extensions have not ended
 * @property {Time} now
 * @property {number} tries
 * @property {number} out_of
 * @property {string} zone
 * @property {Time} deadline
 * @property {Time & {fixed: boolean}} solutions
 *
 * @typedef {Time & {student_id: string, student: string | null}} Extension
 *
 * @typedef {object} Question
 * @property {string} title
 * @property {string} marking
 * @property {number} points
 * @property {boolean} varies
 * @property {boolean} void
 * @property {number} begun
 * @property {number} full
 * @property {number | null} mean the share of its points, among those who have begun it
 * @property {{students: number, example: string}[]} faults
 *
 * @typedef {object} Student
 * @property {string} student
 * @property {string} student_id
 * @property {string} name
 * @property {boolean} released
 * @property {number} done
 * @property {boolean} finished
 * @property {number[]} marks
 * @property {number[]} begun the questions that they have tried
 * @property {number[]} changed the questions whose mark the instructor gave
 * @property {number} seen
 * @property {number} total
 *
 * @typedef {Terms & {extensions: Extension[], questions: Question[], students: Student[]}} Results
 *
 * @typedef {object} Work one student's, on one question
 * @property {number} mark
 * @property {number} earned
 * @property {boolean} changed
 * @property {boolean} seen
 * @property {string} prompt
 * @property {(Time & {round: number, answer: string, credit: number, fault: string | null})[]} tries
 * @property {{moves: number, credit: number | null, fault: string | null}[]} matches
 *
 * @typedef {object} Assignment what each part of the results page is given
 * @property {string} id
 * @property {Results} results the latest
 * @property {(event: string, data: object) => Promise<string | undefined>} command gives back any error
 */

export {};
