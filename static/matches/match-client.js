// One match as the page knows it. The server is the authority: this sends actions and keeps views.

import { latest } from "../core/latest.js";
import { lasting } from "../core/motion.js";
import { reachable } from "../core/reachable.js";
import { notify } from "../core/site.js";
import { listen, requestUntilAnswered } from "../core/socket.js";

/** @import { CoachMode, GameUi, Match, StartRequest, View } from "../games/types.js" */

/** `fresh` counts the moves that have just been made. @typedef {(match: Match, fresh: number) => void} Listener */

const WATCH_MILLISECONDS = 1100;

export class MatchClient {
  /** @type {Match | null} */
  match = null;
  /** The action sent and not yet answered. @type {string | null} */
  pending = null;
  /** The action under the pointer or the focus. @type {string | null} */
  pointed = null;
  /** @type {{name: string, data: any} | null} */
  overlay = null;
  /** Whether the coach keeps to plain words, and leaves out figures such as the grade. */
  plain = false;

  /** @type {Set<Listener>} */
  #listeners = new Set();
  /** @type {Set<Listener>} */
  #pictures = new Set();
  /** Moves still in the air, which only pictures know of. @type {{match: Match, fresh: number} | null} */
  #flight = null;
  #flightTimer = 0;
  /** Made when it is first needed. @type {ReturnType<typeof import("../core/clock.js").createClock> | undefined} */
  #autoplay;
  #opening = latest();
  #stop = [
    listen("view", (view) => this.#update(view)),
    listen("connect", () => this.match && this.#catchUp(this.match.match)),
  ];

  /** @param {GameUi} ui @param {{readOnly?: boolean, send?: typeof requestUntilAnswered}} [options] */
  constructor(ui, { readOnly = false, send = requestUntilAnswered } = {}) {
    this.send = send;
    this.ui = ui;
    this.readOnly = readOnly;
  }

  /**
   * Call `listener` on every change, and now if there is a match.
   * A picture hears of a move at once, and all others when it has landed, so that none spoils it.
   * @param {Listener} listener
   * @returns {() => void} its teardown
   */
  subscribe(listener, { picture = false } = {}) {
    const listeners = picture ? this.#pictures : this.#listeners;
    listeners.add(listener);
    if (this.match) listener(this.match, 0);
    return () => listeners.delete(listener);
  }

  /** As `subscribe`, but not for pointing and the like, which leave the match as it is. @param {(match: Match) => unknown} listener */
  onNewView(listener) {
    /** @type {Match | undefined} */
    let shown;
    return this.subscribe((match) => {
      if (match === shown) return;
      shown = match;
      listener(match);
    });
  }

  /** Start a match, by default in the current coach mode. @param {StartRequest} request */
  async start(request) {
    const error = await this.open("start", { coach: this.match?.coach, ...request });
    if (error) notify(error);
    return !error;
  }

  /** The same board again, with fresh luck. @param {any} [position] by default, the board's own start */
  async again(position) {
    return this.match !== null && this.start({ like: this.match.match, position });
  }

  /**
   * Show the match whose whole view an event answers with.
   * @param {string} event
   * @param {object} request
   * @returns {Promise<string | null>} the error, if it was refused
   */
  async open(event, request) {
    const signal = this.#opening();
    const reply = await requestUntilAnswered(event, request);
    if (!reply.ok) return reply.error;
    if (!signal.aborted) {
      this.#land();
      this.#autoplay?.stop();
      Object.assign(this, { match: reply.view, pending: null, pointed: null, overlay: null });
      this.#tell(0);
    }
    return null;
  }

  /** @param {string} action */
  async move(action) {
    this.#land();
    if (!this.actions.includes(action) || this.pending) return;
    this.#autoplay?.stop();
    this.pending = action;
    this.#tell(0);
    await this.takeTurn("move", { action });
  }

  /**
   * Send an event that plays the current turn. It names that turn, so repeating it is harmless.
   * @param {string} event
   * @param {object} data
   */
  async takeTurn(event, data) {
    this.#land();
    if (!this.match) return;
    const request = { match: this.match.match, turn: this.match.turn, ...data };
    const reply = await this.send(event, request);
    if (this.match.match !== request.match) return;
    this.pending = null;
    if (!reply.ok && reply.code !== "stale") {
      this.#autoplay?.stop();
      notify(reply.error);
    }
    if (reply.view) this.#update(reply.view, request.turn);
    else this.#tell(0);
  }

  /** The actions that this viewer may take now. */
  get actions() {
    return this.match?.yours && !this.readOnly ? this.match.actions : [];
  }

  /** @param {string | null} action */
  point(action) {
    if (action === this.pointed) return;
    this.pointed = action;
    this.#tell(0);
  }

  /** @param {CoachMode} mode */
  async setCoach(mode) {
    if (mode === "end") {
      this.overlay = null;
      this.#autoplay?.stop();
    }
    await this.#ask("coach", { mode });
  }

  async hint() {
    await this.#ask("hint", {});
  }

  /** @param {string | null} name */
  async showOverlay(name) {
    const data = name && (this.overlay?.data ?? (await this.#ask("hint", { overlays: true })));
    this.overlay = name && data ? { name, data } : null;
    this.#tell(0);
  }

  /** @param {boolean} plain */
  speakPlainly(plain) {
    if (plain === this.plain) return;
    this.plain = plain;
    // A copy counts as a new view, so all that puts the match into words is redone.
    this.match &&= { ...this.match };
    this.#tell(0);
  }

  /** Whether the best strategy is playing by itself. */
  get watching() {
    return this.#autoplay?.running ?? false;
  }

  /** Let the best strategy take over, on a new match if this one has ended, or stop it. */
  async toggleWatching() {
    if (!this.#autoplay) {
      await reachable();
      const { createClock } = await import("../core/clock.js");
      if (this.#listeners.size === 0) return; // Its page has closed meanwhile.
      this.#autoplay ??= createClock();
    }
    if (this.watching) {
      this.#autoplay.stop();
      return this.#tell(0);
    }
    this.#land();
    if (this.match?.over) await this.again();
    if (this.match?.coach === "end") await this.setCoach("after");
    await this.#autoplay.repeat(() => this.takeTurn("autoplay", {}), WATCH_MILLISECONDS);
  }

  destroy() {
    this.#autoplay?.stop();
    for (const stop of this.#stop) stop();
    clearTimeout(this.#flightTimer);
    this.#listeners.clear();
    this.#pictures.clear();
  }

  /**
   * @param {string} event
   * @param {object} data
   * @returns {Promise<unknown>} the overlays, if the reply has them
   */
  async #ask(event, data) {
    this.#land();
    const match = this.match?.match;
    const reply = await this.send(event, { match, ...data });
    if (this.match?.match !== match) return undefined;
    if (reply.ok) this.#update(reply.view);
    else {
      notify(reply.error);
      this.#tell(0);
    }
    return reply.overlays;
  }

  /** Socket.IO does not replay what was missed, so ask for everything. @param {string} match */
  async #catchUp(match) {
    const turn = this.match?.turn;
    const reply = await this.send("resume", { match });
    if (reply.ok) this.#update(reply.view, turn);
    else if (this.match?.match === match) notify(reply.error);
  }

  /**
   * @param {View} view
   * @param {number} askedAt the turn that was shown when this view was asked for
   */
  #update(view, askedAt = 0) {
    const known = this.#flight?.match ?? this.match;
    if (known?.match !== view.match) return;
    if (view.turn < askedAt) {
      this.#land();
      this.match = { ...known, advice: undefined, split: undefined, review: undefined, ...view };
      notify("The server has gone back to a backup, and this match with it.");
      return this.#tell(0);
    }
    if (view.turn < known.turn) return this.#tell(0);
    const since = view.turn - view.moves.length;
    if (since > known.turn) return void this.#catchUp(view.match);
    const moves = [...known.moves.slice(0, since), ...view.moves];
    const match = { ...known, advice: undefined, split: undefined, ...view, moves };
    const fresh = view.turn - known.turn;
    if (view.over) this.#autoplay?.stop();
    if (fresh) this.#land();
    const airtime = fresh && lasting(this.ui.airtime?.(match, fresh) ?? 0);
    if (airtime) {
      this.#flight = { match, fresh };
      this.#flightTimer = setTimeout(() => this.#land(), airtime);
    } else if (this.#flight) this.#flight.match = match;
    else this.match = match;
    this.#tell(airtime ? 0 : fresh, fresh);
    if (fresh) this.#extendOverlay(moves.at(-1)?.position);
  }

  /** A game with endless positions sends overlays only for those near play. @param {unknown} position */
  async #extendOverlay(position) {
    const { overlay } = this;
    if (!overlay || !this.ui.outruns?.(overlay.data, position)) return;
    const reply = await this.send("hint", { match: this.match?.match, overlays: true });
    if (!reply.ok || this.overlay !== overlay) return;
    this.overlay = { ...overlay, data: reply.overlays };
    this.#tell(0);
  }

  /** Nobody has to wait for a flight: whatever the player does next ends it. */
  #land() {
    if (!this.#flight) return;
    const { match, fresh } = this.#flight;
    clearTimeout(this.#flightTimer);
    this.#flight = null;
    this.match = match;
    this.#tell(fresh, 0);
  }

  /** @param {number} fresh */
  #tell(fresh, freshToPictures = fresh) {
    const newest = this.#flight?.match ?? this.match;
    // Another tab may silence the coach, or this one while an overlay is on its way.
    if (newest?.coach === "end" && !newest.over) this.overlay = null;
    for (const picture of this.#pictures) if (newest) picture(newest, freshToPictures);
    for (const listener of this.#listeners) if (this.match) listener(this.match, fresh);
  }
}
