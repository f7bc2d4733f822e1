// A demonstration: its script, how much of the answer is showing, and every way to change them.

import { createClock } from "../core/clock.js";
import { notify } from "../core/site.js";
import { perform, Refusal, scripted } from "./line.js";

/** @import { GameUi } from "../games/types.js" */
/** @import { ScriptedMove, Line } from "./line.js" */

/** @typedef {{game: string, board?: string, match?: string}} PresentedBoard */
/**
 * @typedef {object} Take one run through a board
 * @property {string} [seed] without one, the presented match's own
 * @property {object} [position] without one, where the board or the match starts
 * @property {ScriptedMove[]} moves those past `turn` have been taken back, and Next makes them again
 * @property {number} turn
 */
/**
 * All that a reload must bring back.
 * @typedef {object} DemoState
 * @property {Take} take
 * @property {Take[]} earlier the takes that going back returns to
 * @property {number} beat
 * @property {"board" | "duel" | "race"} scene
 * @property {string | null} overlay one that stays up from move to move
 * @property {string} player the strategy that makes the moves
 * @property {string[]} rivals
 * @property {number} duelTurn
 * @property {number} speed
 */

/** Each turn is a question, then its figures, then its answer. */
export const [ASK, FIGURES, BEST] = [0, 1, 2];
export const SPEEDS = [
  { name: "slow", milliseconds: 3500 },
  { name: "steady", milliseconds: 1800 },
  { name: "brisk", milliseconds: 900 },
  { name: "fast", milliseconds: 400 },
];
const TAKES_KEPT = 50;

export const newSeed = () => `${Math.floor(Math.random() * 1e6)}`;

export class Demo {
  /** The two lines of the duel, once it has been shown. @type {Line[]} */
  duel = [];
  /** Told of every change, and whether a move has just been made. @type {(fresh: boolean) => void} */
  onChange = () => {};

  #clock = createClock();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {GameUi} ui
   * @param {PresentedBoard} source
   * @param {{seed?: string, position?: object}} setUp
   * @param {DemoState | null} saved
   */
  static async open(ui, source, setUp, saved) {
    const script = saved ? { ...scriptOf(saved.take), strategy: saved.player } : setUp;
    const line = await perform({ ...source, ...script });
    const names = line.strategies.map(({ name }) => name);
    const take = { ...setUp, moves: line.moves.map(scripted), turn: line.turn };
    const cast = { player: names[0], rivals: names.slice(0, 2), duelTurn: 0, speed: 1 };
    const state = saved ?? { take, earlier: [], beat: ASK, scene: "board", overlay: null, ...cast };
    const demo = new Demo(ui, source, line, state);
    await demo.set({});
    return demo;
  }

  /** @param {GameUi} ui @param {PresentedBoard} source @param {Line} line @param {DemoState} state */
  constructor(ui, source, line, state) {
    this.ui = ui;
    this.source = source;
    this.line = line;
    this.state = state;
  }

  /**
   * Do `command` after those before it, so that a quick thumb on the clicker loses no press.
   * @param {() => unknown} command
   */
  run(command) {
    const done = this.#queue.then(command).catch((error) => {
      if (!(error instanceof Refusal)) return reportError(error);
      this.pause();
      notify(error.message);
    });
    this.#queue = done;
    return done;
  }

  /** Whether moves are being made by the clock. */
  get playing() {
    return this.#clock.running;
  }

  /** Whether there is no move left to make in the scene on show. */
  get finished() {
    if (this.state.scene === "duel") return this.duel.every(({ over }) => over);
    return this.state.scene === "race" || this.line.over;
  }

  /** The move that Next will come to. @returns {ScriptedMove} */
  get upcoming() {
    const { moves, turn } = this.state.take;
    return moves[turn] ?? { action: this.line.planned ?? "" };
  }

  /** The name of the overlay on show. */
  get overlay() {
    const { overlay, beat } = this.state;
    return overlay ?? (beat >= FIGURES ? Object.keys(this.ui.overlays)[0] : undefined);
  }

  next() {
    const { scene, beat } = this.state;
    if (this.playing) return this.pause();
    if (scene === "race") return this.startAgain({ seed: newSeed() });
    if (this.finished) return this.set({ scene: "race" });
    return scene === "board" && beat < BEST ? this.set({ beat: beat + 1 }) : this.step();
  }

  back() {
    const { scene, beat, take, earlier, duelTurn } = this.state;
    if (this.playing) return this.pause();
    if (scene === "duel" && duelTurn) return this.set({ duelTurn: duelTurn - 1 });
    if (scene !== "board") return this.set({ scene: "board" });
    if (beat > ASK) return this.set({ beat: beat - 1 });
    if (take.turn) return this.set({ take: { ...take, turn: take.turn - 1 }, beat: BEST });
    return earlier.length && this.set({ take: earlier.at(-1), earlier: earlier.slice(0, -1) });
  }

  /** Make the coming move, with no more ado. */
  step() {
    const { scene, take, duelTurn } = this.state;
    if (this.finished) return undefined;
    if (scene === "duel") return this.set({ duelTurn: duelTurn + 1 }, true);
    if (take.turn === take.moves.length) return this.move(this.upcoming);
    return this.set({ take: { ...take, turn: take.turn + 1 }, beat: ASK }, true);
  }

  /** @param {ScriptedMove} move */
  move(move) {
    const { take } = this.state;
    if (!this.line.actions.includes(move.action)) return undefined;
    const moves = [...take.moves.slice(0, take.turn), move];
    return this.set({ take: { ...take, moves, turn: moves.length }, beat: ASK }, true);
  }

  /** Make the coming move, and have it turn out as badly as it can. */
  goWrong() {
    const { action } = this.upcoming;
    return this.move({ action, force: this.line.suppose[action]?.at(-1)?.outcome });
  }

  /** Begin a new take, which differs from this one by `changes`. @param {Partial<Take>} changes */
  startAgain(changes) {
    const { take, earlier, scene, beat } = this.state;
    return this.set({
      take: { ...take, moves: [], turn: 0, ...changes },
      earlier: [...earlier, take].slice(-TAKES_KEPT),
      // With the answer showing, dragging a chip about shows where the answer changes.
      beat: changes.position ? beat : ASK,
      scene: scene === "duel" ? scene : "board",
      duelTurn: 0,
    });
  }

  /** @param {"duel" | "race"} scene */
  toggle(scene) {
    this.pause();
    return this.set({ scene: this.state.scene === scene ? "board" : scene, duelTurn: 0 });
  }

  async play() {
    if (this.finished) await this.startAgain({ seed: newSeed() });
    // Not awaited: its moves queue behind the command that called this.
    this.#clock.repeat(
      () => this.run(() => this.playing && this.step()),
      () => SPEEDS[this.state.speed].milliseconds,
    );
  }

  pause() {
    this.#clock.stop();
    this.onChange(false);
  }

  /**
   * Change the state, once the server has shown what that leads to. A refusal changes nothing.
   * @param {Partial<DemoState>} changes
   * @param {boolean} [fresh] whether the change is a move, to be animated
   */
  async set(changes, fresh = false) {
    const state = { ...this.state, ...changes };
    const { take, player, rivals, duelTurn } = state;
    // A move leaves the earlier ones as they were, so they need not be sent again.
    const kept = (/** @type {Line} */ line) => (fresh ? line.turn : 0);
    let { line, duel } = this;
    if (take !== this.state.take || player !== this.state.player) {
      const script = { ...this.source, ...scriptOf(take), strategy: player };
      line = await perform(script, line, kept(line));
    }
    if (state.scene === "duel") {
      const script = { ...this.source, ...scriptOf(take), moves: [], more: duelTurn };
      duel = await Promise.all(
        rivals.map((strategy, i) => {
          const known = duel[i] ?? line;
          return perform({ ...script, strategy }, known, kept(known));
        }),
      );
    }
    Object.assign(this, { state, line, duel });
    if (this.finished) this.#clock.stop();
    this.onChange(fresh);
  }
}

/** @param {Take} take */
const scriptOf = ({ seed, position, moves, turn }) => ({
  seed,
  position,
  moves: moves.slice(0, turn),
});
