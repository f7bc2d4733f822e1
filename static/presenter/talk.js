// The words beside the board: the question, the choices with their figures, and what came of them.

import { h, visuallyHidden } from "../core/dom.js";
import { either, number, numeric } from "../core/format.js";
import { equation, verdictSentence } from "../matches/coach-cards.js";
import { isMistake, nameOf, silentBadge } from "../matches/verdicts.js";
import { ASK, BEST, FIGURES } from "./demo.js";
import { wasForced } from "./line.js";

/** @import { Child } from "../core/dom.js" */
/** @import { GameUi, Move } from "../games/types.js" */
/** @import { Demo } from "./demo.js" */
/** @import { Line } from "./line.js" */

/** @param {Demo} demo @returns {Child[]} */
export function headingOf({ ui, line, state, playing, overlay }) {
  if (line.over) return [ui.result(line.score, line)];
  if (playing) return [`${strategyLabel(line, state.player)} plays`];
  if (state.beat === BEST) {
    return [`${ui.expert} move: ${either(line.advice?.best.map((a) => nameOf(ui, a)) ?? [])}`];
  }
  if (state.beat === FIGURES) return [overlay ? ui.overlays[overlay] : "The figures"];
  const mover = line.opponent === "friend" && line.mover?.toUpperCase();
  return [mover ? `Which should ${mover} choose?` : "Which would you choose?"];
}

/** @param {Line} line @param {string} name */
export const strategyLabel = ({ strategies }, name) =>
  strategies.find((each) => each.name === name)?.label ?? name;

/** What a move's button says, as far as the beat allows. @param {Demo} demo @param {string} action @returns {Child[]} */
export function choiceOf({ ui, line, state: { beat } }, action) {
  /** @type {Record<string, import("../core/format.js").Figure>} */
  const figures = line.advice?.options[action] ?? {};
  const facts = Object.entries(ui.facts).map(([fact, label]) => {
    const [priced, value] = [fact === "expected", numeric(figures[fact])];
    // The label under an amount names its unit, so a unit that is a word of its own is dropped.
    const figure = h(
      "b",
      {},
      priced ? ui.amount(value).split(" ")[0] : (ui.figure ?? number)(value),
    );
    const shown = beat >= (priced ? BEST : FIGURES);
    return shown && h("span", { class: "fact" }, figure, h("small", {}, label));
  });
  const detail = ui.detail?.(action, line);
  const name = h("span", { class: "name" }, ui.label(action), detail && h("small", {}, detail));
  const words = beat === ASK ? [name] : [visuallyHidden(ui.label(action)), ...facts];
  return [silentBadge(ui, action), ...words];
}

/** The reason for the answer; before that, what the last move did. @param {Demo} demo @returns {Child[]} */
export function remarksOf({ ui, line, state }) {
  if (state.beat === BEST && !line.over) return [h("p", {}, line.advice?.why)];
  const last = line.moves.at(-1);
  // A board's own words are about its own start.
  const { intro, teaches } = state.take.position ? { intro: "", teaches: "" } : line;
  if (!last) return [h("p", { class: "muted" }, intro)];
  const slip = state.beat === ASK && isMistake(last) && verdictSentence(ui, last);
  if (!line.over) return [narration(ui, line, last), slip];
  const split = line.review && !wasForced(line) && equation(line.review, "score", ui.figure);
  return [narration(ui, line, last), split, slip || h("p", { class: "teaches" }, teaches)];
}

/** @param {GameUi} ui @param {Line} line @param {Move} move */
const narration = (ui, line, move) =>
  h("p", {}, move.forced && [h("b", { class: "forced" }, "Forced"), " "], ui.narrate(move, line));
