// What the server says of a step, and what a page asks of each kind of step.

/** @import { Child } from "../core/dom.js" */
/** @import { Figure } from "../core/format.js" */
/** @import { GameUi, Line, Match, Move, Side } from "../games/types.js" */
/** @import { MatchClient } from "../matches/match-client.js" */

/** @typedef {"lowest" | "highest"} Direction */
/** Votes by action. @typedef {Record<string, number>} Split */
/** @typedef {{position: any, mover: Side, chances: Record<string, Record<string, number>>}} Question */

/**
 * @typedef {object} AnswerKey the answer to a question, and the class's
 * @property {string[]} best
 * @property {Record<string, number>} prices
 * @property {Record<string, Record<string, Figure>>} figures
 * @property {string} why
 * @property {Direction | null} direction in a vote by a figure, the end of it that is right
 * @property {Split[]} splits one for each round of voting
 */

/** @typedef {{truth: number, count: number, median: number | null, dots: number[]}} Estimates */

/**
 * @typedef {object} Scores
 * @property {number} games
 * @property {number | null} mean
 * @property {number | null} stderr
 * @property {number} mistakes their price in an average match
 * @property {number} par
 * @property {Side} side
 * @property {{from: number, count: number, theory: number | null}[]} bars
 * @property {number} width
 * @property {boolean} whole
 * @property {boolean} tail
 */

/** @typedef {{students: number, times: number, total: number, moves: Move[]}} Mistake */
/** @typedef {{rank: number, name: string, right: number, questions: number, price: number | null, per_decision: number | null}} Standing */

/**
 * @typedef {object} StepResults
 * @property {AnswerKey[]} [questions]
 * @property {Estimates} [estimates]
 * @property {Scores} [scores]
 * @property {Mistake | null} [mistake]
 * @property {Standing[]} [leaders]
 * @property {number} [more_tied] how many more share the last leader's rank
 * @property {{game: string, more_tied: number, rows: {rank: number, name: string, mean: number, fair_rank: number}[]}} [luckiest]
 * @property {Split} [split]
 * @property {{reason: string, lines: Line[], answered: number, right: number}} [exercise]
 */

/** With the votes on its latest move, and whether the instructor chose that. @typedef {Match & {split_votes: Split, by_hand: boolean}} CrowdMatch */

/**
 * A step as a view has it. Which fields it has depends on its kind.
 * @typedef {object} Step
 * @property {number} id
 * @property {string} kind
 * @property {string} title
 * @property {string} text
 * @property {number} round
 * @property {boolean} revealed
 * @property {number[]} reopened the rounds that take answers again after their results were shown
 * @property {number} run changes when the room's work is erased
 * @property {number} line how far Next has walked through an exhibit
 * @property {{hash: string, game: string, scene: any}} [board] `hash` names it in this room only
 * @property {Question[]} questions
 * @property {StepResults} [results]
 * @property {string} [takeaway]
 * @property {Split} [first_vote]
 * @property {CrowdMatch} [crowd]
 * @property {string | null} [by]
 * @property {string} [figure]
 * @property {string | null} [action]
 * @property {number} [matches]
 * @property {string | null} [overlay]
 * @property {string} [path]
 * @property {Record<string, string>} [settings]
 * @property {object | null} [overlays] what `overlay` draws
 * @property {string[]} [places] to light
 * @property {Line[]} [lines]
 * @property {string[]} [options]
 * @property {string[]} [replies]
 * @property {number | null} [right] the right option, from 1
 * @property {string} [prompt]
 * @property {string | null} [unit] of an exercise's answer; null if that is a move, or has parts
 * @property {{event: string, data: object}} [working] how to ask for the working of its solution
 * @property {Part[]} [parts]
 * @property {Table[]} [tables]
 * @property {boolean} [pictured] false if those stand in for its board
 * @property {{right: boolean, reply: string}} [verdict] on the viewer's own answer
 * @property {{label: string, scores: number[]}[]} [trials]
 * @property {{curve: [number, number][], grades: Record<string, Figure>}} [prize]
 * @property {string} [conclusion]
 */

/**
 * @typedef {object} Work a student's own part in a step
 * @property {Record<number, string>} [answers] by round
 * @property {number[]} [late] the rounds that they answered after the result was shown
 * @property {{score: number | null, mistakes: number | null}[]} [matches]
 * @property {Standing | null} [standing]
 * @property {Marked} [marked] in an assignment
 */

/**
 * @typedef {object} Marked
 * @property {number[]} left tries, by round
 * @property {string | null} closed why it takes no more work, if it does not
 * @property {boolean} told whether an answer is said to be right or wrong at once
 * @property {boolean | null} right what has been said of the last one
 * @property {string} marking how it earns points
 */

/** One field of an answer: a choice among `options`, or else a number. @typedef {{label: string, unit?: string, options?: string[]}} Part */
/** @typedef {{caption: string, header: string[], rows: string[][]}} Table */

/**
 * @typedef {object} Turnout how far the class has got
 * @property {number} joined
 * @property {number} done
 * @property {string} next the command that Next stands for
 * @property {string} back the command that Back stands for
 */

/** What a step is drawn from: with `you` on a phone, with `hall` on the projector, `alone` with no class. @typedef {{step: Step, you?: Work, hall?: Turnout, alone?: boolean}} StepView */

/**
 * @typedef {object} Context what the page around a step does for it
 * @property {string} name tells this run through a lesson from others in the same browser
 * @property {() => Promise<unknown>} refresh asks for the view again
 * @property {(step: Step, round: number, value: string | number) => Promise<unknown>} sendAnswer settles once it is stored or turned down
 * @property {(client: MatchClient, step: Step, number?: number) => Promise<boolean>} openMatch by default the viewer's latest; says why if it fails
 * @property {(step: Step, event: string, data: any) => Promise<any>} [sendToMatch] if its matches are not among the site's own
 * @property {(host: HTMLElement) => () => void} [mountReview] a student's own; returns its teardown
 * @property {(result?: HTMLElement) => void} [onFinished] told when a step that `hasOwnEnd` reaches it, with anything new to read
 */

/** A step `hasOwnEnd` if it takes no answer, but has something to do before Next. @typedef {{show: (view: StepView) => void, destroy?: () => void, hasOwnEnd?: boolean}} Mounted */
/** @typedef {(host: HTMLElement, step: Step, context: Context, ui: GameUi) => Mounted} MountOnBoard */
/** @typedef {(host: HTMLElement, step: Step, context: Context) => Mounted | Promise<Mounted>} Mount */

/** A step as a lesson file has it. @typedef {{kind: string, title: string} & Record<string, any>} WrittenStep */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, Record<string, string>>} boards titles, by game and name
 * @property {Record<string, Record<string, Direction>>} directions by game and figure
 * @property {Record<string, string>} exhibits titles, by path
 * @property {Record<string, [string, string | null]>} topics the title and game of each
 */

/**
 * @typedef {object} Form makes the controls that edit a step's fields, each from a label and the field's name
 * @property {WrittenStep} step
 * @property {Catalogue} catalogue
 * @property {(label: string, name: string, rows?: number) => HTMLElement} text
 * @property {(label: string, name: string, range: {value: number, min: number, max: number}) => HTMLElement} amount
 * @property {(label: string, name: string, choices: Record<string, string>, otherwise?: string) => HTMLElement} choice
 * @property {(label: string, name: string) => HTMLElement} tick
 * @property {(label: string, name: string, placeholder: string) => HTMLElement} json
 * @property {(otherwise: string) => HTMLElement} coach
 * @property {(control: HTMLElement) => HTMLElement} wide
 * @property {(changes: Record<string, unknown>) => unknown} reshape changes fields, and builds the form again
 */

/**
 * @typedef {object} KindEditor a kind's part of the lesson editor's form
 * @property {string} title of a new step
 * @property {(catalogue: Catalogue) => object} [start] the fields that a new step cannot do without
 * @property {(form: Form) => Child[]} [fields]
 * @property {(form: Form, ui: GameUi | undefined, actions: string[]) => Child[]} [gameFields] built again once the game has loaded
 * @property {boolean} [dealsOwnBoard] and so offers no choice of board
 * @property {string[]} [ofGame] the fields that a change of game clears
 * @property {string[]} [ofBoard] those that a change of board clears
 */

/**
 * @typedef {object} KindTraits
 * @property {string} label
 * @property {KindEditor} [editor] for every kind that a lesson may have
 * @property {boolean} [placesOwnText] and so has none under its title
 * @property {(peek: StepResults) => (string | false | undefined)[]} [peek] lines for the instructor
 * @property {(command: string, view: StepView) => string | undefined} [commandLabel] its own words for what Next or Back will do
 * @property {(view: StepView) => {label: string, command: string, action?: string}[]} [otherCommands] the instructor's buttons beside Next
 * @property {boolean} [unpriced] whether its answers are neither right nor wrong
 * @property {(step: Step, rounds: number[]) => string} [unanswered] what a student who answered these rounds left out
 */

/** The default export of `steps/<kind>.js`. @typedef {KindTraits & ({mount: Mount} | {mountOnBoard: MountOnBoard})} StepKind */

export {};
