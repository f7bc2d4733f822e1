// What the server says of a match, and what the page asks of a game's renderer.
// A game's folder holds an `index.js` whose default export is its `GameUi`, and a `style.css`.

/** @import { Figure } from "../core/format.js" */
/** @import { Definition } from "../core/glossary.js" */
/** @import { Point } from "../core/surface.js" */

/** @typedef {"before" | "after" | "end"} CoachMode */
/** @typedef {"max" | "min"} Side */

/**
 * @typedef {object} Advice
 * @property {string[]} best
 * @property {number} par
 * @property {Record<string, {expected: Figure} & Record<string, Figure>>} options by action
 * @property {string} why
 */

/** @typedef {Advice & {mistake: number, luck: number}} Verdict */

/**
 * @template [Position=any]
 * @typedef {object} Move
 * @property {number} turn
 * @property {Side} side
 * @property {string} action
 * @property {string} outcome
 * @property {number} points
 * @property {Position} position after the move
 * @property {boolean} [forced]
 * @property {Verdict} [verdict] once the coach mode allows it
 */

/** Terms that add up to the expected score. @typedef {{par: number, mistakes: number, luck: number, opponent?: number}} Split */
/** @typedef {Split & {score: number, replay: {score: number, over: boolean, moves: Move[]}}} Review */

/**
 * A match as it stands. In a whole view `moves` is the entire log; in an update, the new part.
 * @template [Position=any]
 * @typedef {object} View
 * @property {string} match
 * @property {number} turn
 * @property {boolean} over
 * @property {CoachMode} coach
 * @property {Side | null} mover
 * @property {string[]} actions
 * @property {Record<string, Record<string, number>>} chances by action, then by outcome
 * @property {Position} position
 * @property {number} score
 * @property {Move<Position>[]} moves
 * @property {boolean} practice
 * @property {"position" | "seed" | "help" | null} [why_practice]
 * @property {"open" | "earned" | "missed" | null} [star] null if none is at stake
 * @property {Split} [split]
 * @property {Advice} [advice]
 * @property {Review} [review]
 * @property {string} [teaches]
 */

/**
 * What a whole view adds.
 * @template [Scene=any]
 * @template [Position=any]
 * @typedef {object} MatchSetUp
 * @property {string} game
 * @property {string | null} board its name, if it has one
 * @property {string} title
 * @property {string} intro
 * @property {Scene} scene
 * @property {Position} start
 * @property {number} par
 * @property {Side} side the player's
 * @property {"perfect" | "careless" | "friend"} opponent
 * @property {boolean} yours
 * @property {boolean} [sealed] whether it is played for marks, and so has no par and no review yet
 * @property {{event: string, data: object}} [working] how to ask for it, if not in the usual way
 * @property {boolean} [has_link] false if it has no page of its own
 * @property {boolean} [has_working] whether its moves can be worked out by hand
 */

/**
 * @template [Scene=any]
 * @template [Position=any]
 * @typedef {View<Position> & MatchSetUp<Scene, Position>} Match
 */

/** A label to pin on an action's chip, ball or coin. @typedef {{action: string, text: string, tone: "yours" | "best"}} Tag */

/** The parts of a board that some words are about. @typedef {{places: string[], actions: string[]}} Lit */
/** One line of a worked solution. @typedef {Lit & {text: string}} Line */

/**
 * All that a renderer is told. It is shown again whenever any part changes.
 * @template [Position=any]
 * @typedef {object} Frame
 * @property {Position} position
 * @property {Position} start
 * @property {Move<Position>[]} path the moves from `start` to `position`
 * @property {number} fresh how many moves at the end of `path` have just happened, to be animated
 * @property {boolean} over
 * @property {string[]} actions those that the viewer may take now
 * @property {Record<string, Record<string, number>>} chances
 * @property {string | null} pointed the action under the pointer or the focus
 * @property {string | null} pending the action sent but not yet answered
 * @property {Tag[]} tags
 * @property {{name: string, data: any} | null} overlay the one chosen, and all of the game's overlay data
 * @property {Lit | null} [lit] the parts to bring forward, while the rest is dimmed
 */

/**
 * @template [Position=any]
 * @typedef {object} Renderer
 * @property {(frame: Frame<Position>) => void} show
 * @property {(action: string, direction: Point) => Position | undefined} [nudged] dragging by
 *   keyboard: the position with that action's piece on the next place in that direction, if there
 *   is one. Only games whose pieces can be placed have it
 * @property {() => void} destroy
 */

/**
 * @typedef {object} RendererOptions
 * @property {(action: string, event?: MouseEvent) => void} [onAction]
 * @property {(action: string | null) => void} [onPoint]
 * @property {(name: string | null) => unknown} [onOverlay] ask for an overlay, or for none
 * @property {(position: any) => unknown} [onPlace] if given, pieces can be dragged. It is told the
 *   position that a drop asks for; the picture changes only when a frame shows that position
 * @property {boolean} [plain] beside a question that states the rules itself, and has no score
 * @property {boolean} [compact] a small picture to look at, as in the review
 */

/**
 * What `start` takes; see docs/reference/protocol.md.
 * @typedef {object} StartRequest
 * @property {string} [game]
 * @property {string | object} [board]
 * @property {string} [like]
 * @property {CoachMode} [coach]
 * @property {number | string} [seed]
 * @property {object} [position]
 * @property {"max" | "min"} [side]
 * @property {"perfect" | "careless" | "friend"} [opponent]
 */

/**
 * What a game's own panels may do with the page's match.
 * @typedef {object} MatchControl
 * @property {Match | null} match
 * @property {(listener: (match: Match) => void) => () => void} subscribe gives its teardown
 * @property {(listener: (match: Match) => void) => () => void} onNewView the same, but not for pointing
 * @property {(request: StartRequest) => Promise<boolean>} start whether a new match began
 * @property {(position?: any) => Promise<boolean>} again starts one on the same board
 */

/**
 * @template [Scene=any]
 * @template [Position=any]
 * @typedef {object} GameUi
 * @property {(host: HTMLElement, scene: Scene, options: RendererOptions) => Renderer<Position>} createRenderer
 *   `host` is positioned and has a size
 * @property {boolean} [upright] whether its picture can stand in half the width of a phone, as a
 *   graph can. If not, the review stacks its two pictures there
 * @property {(match: Match<Scene, Position>) => string} rules one sentence
 * @property {string} expert who knows best: "Gittins" or "Best", as in "Gittins move"
 * @property {(action: string) => string} label the name of its button, as in "Move chip A"
 * @property {(action: string, match: Match<Scene, Position>) => string} [detail] a few words under that
 * @property {(action: string) => string} [key] its key and badge, if the action is not a letter itself
 * @property {(action: string) => string} [name] what a sentence calls it, if not by its key
 * @property {Record<string, string>} facts labels for the coach's figures, `expected` among them
 * @property {(value: number) => string} [figure] how those and the split read, if not as plain numbers
 * @property {Record<string, string>} overlays labels by name
 * @property {(data: any, position: any) => boolean} [outruns] whether play is at the end of its overlays' data
 * @property {(value: number) => string} amount a score or a price with its unit
 * @property {(expected: number) => string} [prospect] what a move leads to, in plain words that follow
 *   "Choosing A". The default is as in "averages $3"
 * @property {(move: Move<Position>, match: Match<Scene, Position>) => string} narrate a sentence
 * @property {(score: number, match: Match<Scene, Position>) => string} result as in "Finished for $4"
 * @property {(match: Match<Scene, Position>) => number} [standing] the score so far, if it should
 *   count something in hand that is paid only at the end
 * @property {(match: Match<Scene, Position>) => string} [runningScore] to show on the board, as in "3 strokes"
 * @property {(match: Match<Scene, Position>, fresh: number) => number} [airtime] how many milliseconds
 *   the picture takes to show what came of the last `fresh` moves. The words around it wait as long
 * @property {Definition[]} glossary its own terms and questions, on top of those in core/glossary.js
 * @property {(host: HTMLElement, client: MatchControl) => unknown} [mountExtras] a scorecard, settings, a tally
 */

export {};
