// A match's board: its game's renderer, kept in step with the match.

import { h } from "../core/dom.js";
import { announce } from "../core/site.js";
import { headline, lastOwnMove, matchTags, plainReason } from "./verdicts.js";

/** @import { Frame, Match, Move, Renderer } from "../games/types.js" */
/** @import { MatchClient } from "./match-client.js" */

const DOUBLE_TAP_MILLISECONDS = 250;
let lastTap = -Infinity;

/**
 * Move by click or tap. The second half of a double tap is not a second move.
 * @param {MatchClient} client
 * @param {string} action
 * @param {MouseEvent} [event]
 */
export function tapMove(client, action, event) {
  if (event?.detail) {
    // In an older Safari a click does not say what made it.
    const touch =
      event instanceof PointerEvent
        ? event.pointerType === "touch"
        : matchMedia("(pointer: coarse)").matches;
    const doubled = Date.now() - lastTap < DOUBLE_TAP_MILLISECONDS;
    if (doubled && (touch || event.detail > 1)) return;
    lastTap = Date.now();
  }
  client.move(action);
}

/**
 * A frame that only shows where `path` leads, with nothing to act on.
 * @param {any} start
 * @param {Move[]} path
 * @param {Partial<Frame>} [more]
 * @returns {Frame}
 */
export function stillFrame(start, path, more) {
  const position = path.at(-1)?.position ?? start;
  const idle = { fresh: 0, over: false, actions: [], chances: {}, tags: [] };
  return { position, start, path, ...idle, pointed: null, pending: null, overlay: null, ...more };
}

/** @param {MatchClient} client */
export function createBoard(client) {
  const { ui } = client;
  const element = h("div", { class: "board" });
  /** @type {{match: string, renderer: Renderer} | undefined} */
  let shown;

  /** @param {Match} match @param {number} fresh */
  function show(match, fresh) {
    if (shown?.match !== match.match) {
      shown?.renderer.destroy();
      element.dataset.game = match.game;
      const renderer = ui.createRenderer(element, match.scene, {
        onAction: (action, event) => tapMove(client, action, event),
        onPoint: (action) => client.point(action),
        onOverlay: (name) => client.showOverlay(name),
      });
      shown = { match: match.match, renderer };
    }
    const { over, chances } = match;
    const { pending, overlay } = client;
    const actions = client.actions.filter((action) => match.actions.includes(action));
    const pointed = actions.includes(client.pointed ?? "") ? client.pointed : null;
    const live = { fresh, over, actions, chances, pointed, pending, overlay };
    shown.renderer.show(
      stillFrame(match.start, match.moves, { ...live, tags: matchTags(ui, match) }),
    );
    if (fresh) announce(moveSummary(client, match, fresh));
  }
  const unsubscribe = client.subscribe(show, { picture: true });

  return {
    element,
    destroy() {
      unsubscribe();
      shown?.renderer.destroy();
    },
  };
}

/** What the latest moves did, for those who cannot see it. @param {MatchClient} client @param {Match} match @param {number} fresh */
function moveSummary({ ui, plain }, match, fresh) {
  const own = lastOwnMove(match);
  const why = own?.verdict && (plain ? plainReason(ui, own.verdict, own.action) : own.verdict.why);
  return [
    ...match.moves.slice(-Math.min(fresh, 3)).map((move) => ui.narrate(move, match)),
    why && `${headline(ui, own)} ${why}`,
    match.over && `${ui.result(match.score, match)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
