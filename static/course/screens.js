// Going through steps at one's own pace: a screen at a time, each with its own address.

import { requestUntilAnswered } from "../core/socket.js";
import { loadGame } from "../games/load.js";

/** @import { Step } from "../lessons/types.js" */
/** @typedef {"pushState" | "replaceState"} How */

/**
 * @template Place
 * @template {{step?: Step}} View
 * @param {object} page
 * @param {(place: Place) => string} page.addressOf
 * @param {(view: View) => Place} page.placeOf
 * @param {(view: View) => Promise<void>} page.draw calls to it do not overlap
 * @param {(refusal: {code: string, error: string}) => unknown} page.onRefusal
 * @param {(event: string, data: any) => Promise<any>} [page.ask]
 */
export function createScreens({ addressOf, placeOf, draw, onRefusal, ask = requestUntilAnswered }) {
  /** By address. Some are fetched ahead, so that a press waits for no network. @type {Map<string, View>} */
  const ready = new Map();
  /** The address that was last asked for. A reply about any other is not shown. */
  let wanted = "";
  let [sending, drawing] = [Promise.resolve(), Promise.resolve()];

  /**
   * Events go one at a time, so that the server hears them in order.
   * @param {string} event
   * @param {Place} asked
   * @param {object} [more]
   * @param {Partial<View>} [unchanged] what the reply will leave out
   */
  function send(event, asked, more, unchanged) {
    sending = sending.then(async () => {
      const reply = await ask(event, { ...asked, ...more });
      if (!reply.ok) return void onRefusal(reply);
      const view = { ...unchanged, ...reply.view };
      const place = placeOf(view);
      ready.set(addressOf(place), view);
      // An address with no step, or with one past the end, becomes that of the screen it led to.
      if (addressOf(asked) === wanted) want(place, "replaceState");
      if (addressOf(place) === wanted) show(view);
    });
    return sending.then(() => drawing);
  }

  /** @param {Place} place @param {How} how */
  function want(place, how) {
    wanted = addressOf(place);
    if (location.href !== wanted) history[how](null, "", wanted);
  }

  /** @param {View} view */
  function show(view) {
    drawing = drawing.then(() => draw(view)).catch(reportError);
  }

  return {
    ready,
    send,
    want,
    /** @param {string} event @param {Place} place @param {How} how */
    go(event, place, how) {
      want(place, how);
      const known = ready.get(wanted);
      if (known) show(known);
      return send(event, place);
    },
    /** @param {string} event @param {Place} place */
    async prepare(event, place) {
      const address = addressOf(place);
      if (ready.has(address)) return;
      const { view } = await ask(event, place);
      // What an answer has since brought is newer.
      if (view && !ready.has(address)) ready.set(address, view);
      if (view?.step?.board) await loadGame(view.step.board.game);
    },
  };
}
