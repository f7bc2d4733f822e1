// A short text with formulas, beside a board that each viewer can play.

import { button, fill, h } from "../../core/dom.js";
import { createBoard } from "../../matches/board.js";
import { MatchClient } from "../../matches/match-client.js";
import { createMoveButtons } from "../../matches/move-buttons.js";
import { headline, isMistake, lastOwnMove, priceOf, scoreSoFar } from "../../matches/verdicts.js";
import { overlayField } from "../parts/fields.js";
import { prose } from "../parts/text.js";
import { numberOf } from "./play.js";

/** @import { GameUi, Move } from "../../games/types.js" */
/** @import { MountOnBoard, StepKind } from "../types.js" */

/** @type {StepKind} */
export default {
  label: "Explain",
  mountOnBoard: mountExplain,
  placesOwnText: true,
  editor: {
    title: "A closer look",
    ofGame: ["overlay"],
    gameFields: (form, ui) => [overlayField(form, ui), !form.step.overlay && form.coach("after")],
  },
};

/** Beside the score so far, a price must say that it is an average. @param {GameUi} ui @param {Move} move */
function judged(ui, move) {
  const { verdict } = move;
  if (!verdict || Object.keys(verdict.options).length < 2) return "";
  if (!isMistake(move)) return headline(ui, move);
  return `That choice cost ${priceOf(ui, verdict.mistake)} on average.`;
}

/** @type {MountOnBoard} */
function mountExplain(host, step, context, ui) {
  const client = new MatchClient(ui);
  const [board, moves] = [createBoard(client), createMoveButtons(client)];
  const said = h("span", { class: "muted" });
  // The instructor's page and a projector in the same browser are one player, on one board.
  const otherWindows = new BroadcastChannel(`explain ${context.name} ${step.id}`);
  otherWindows.onmessage = () => open();
  const again = button("Start again", async () => {
    await open(numberOf(client.match) + 1);
    otherWindows.postMessage(null);
  });

  /** @param {number} [number] */
  async function open(number) {
    const opened = await context.openMatch(client, step, number);
    if (opened && step.overlay && step.overlay in ui.overlays)
      await client.showOverlay(step.overlay);
  }
  client.subscribe((match) => {
    const move = lastOwnMove(match);
    const soFar = match.score ? `So far: ${scoreSoFar(ui, match)}.` : "";
    const standing = match.over ? `${ui.result(match.score, match)}.` : soFar;
    const verdict = move ? judged(ui, move) : "";
    said.textContent = move ? `${verdict} ${standing}`.trim() : "This board is live: try it.";
    if (match.over) context.onFinished?.();
    again.disabled = !move;
  });
  open();

  const foot = h("div", { class: "live-foot" }, said, again);
  const live = h("div", { class: "live-board" }, board.element, moves.element, foot);
  const words = h("div", { class: "step-side" }, prose(step.text));
  fill(host, h("div", { class: "question words-first" }, words, live));
  return {
    hasOwnEnd: true,
    show() {},
    destroy() {
      otherWindows.onmessage = null;
      for (const part of [board, moves, client]) part.destroy();
    },
  };
}
