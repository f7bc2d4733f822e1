// The coach's parts: two moves side by side, the sentence on why, and the split of the score.

import { h } from "../core/dom.js";
import { decimal, fraction, numeric } from "../core/format.js";
import { badge, headline, moverName } from "./verdicts.js";

/** @import { Figure } from "../core/format.js" */
/** @import { Advice, GameUi, Match, Move, Split } from "../games/types.js" */

/**
 * A move beside the best one.
 * @param {GameUi} ui
 * @param {Match} match
 * @param {Move | undefined} move none if the player has yet to choose
 * @param {Advice | undefined} advice none while the coach is silent
 */
export function sideBySide(ui, match, move, advice) {
  const who = move ? moverName(match, move) : "You";
  const right = move && advice?.best.includes(move.action);
  // In a tie the player's own choice comes first, so that both cards show the same figures.
  const best = [...(advice?.best ?? [])].sort((a) => (a === move?.action ? -1 : 0));
  return h(
    "div",
    { class: "side-by-side" },
    card(ui, who === "You" ? "Your move" : `${who}’s move`, move ? [move.action] : [], advice, {
      tone: right ? "yours right" : "yours",
    }),
    card(ui, `${ui.expert} move`, best, advice, { tone: "best" }),
  );
}

/** @param {GameUi} ui @param {Move} move */
export function verdictSentence(ui, move) {
  const right = move.verdict?.best.includes(move.action);
  const lead = h("strong", { class: right ? "good" : "bad" }, headline(ui, move));
  return h("p", { class: "why" }, lead, " ", move.verdict?.why);
}

/**
 * Par + mistakes + luck, and what they come to.
 * @param {Split} split
 * @param {string} total the name of their sum
 * @param {(value: number) => string} [figure] the game's own, if it has one
 */
export function equation({ par, mistakes, opponent, luck }, total, figure = decimal) {
  /** @param {string} name @param {number} value */
  const term = (name, value, tone = "") =>
    h("span", { class: `term ${tone}` }, h("b", {}, figure(value)), " ", h("small", {}, name));
  const terms = Object.entries({ mistakes, opponent, luck }).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [h("i", {}, value < -1e-11 ? "−" : "+"), term(name, Math.abs(value), value ? name : "")],
  );
  const sum = par + mistakes + (opponent ?? 0) + luck;
  return h("p", { class: "equation" }, term("par", par), terms, h("i", {}, "="), term(total, sum));
}

/**
 * @param {GameUi} ui
 * @param {string} title
 * @param {string[]} actions
 * @param {Advice | undefined} advice
 * @param {{tone: string}} style
 */
function card(ui, title, actions, advice, { tone }) {
  const figures = advice?.options[actions[0]];
  const rows = Object.entries(ui.facts).map(([fact, label]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, figures ? exact(ui, figures[fact]) : "–")),
  );
  const marks = actions.flatMap((action, i) => [i > 0 && h("small", {}, "or"), badge(ui, action)]);
  return h(
    "div",
    { class: `coach-card ${tone}` },
    h("h3", {}, title),
    h("p", { class: "marks" }, actions.length ? marks : h("span", { class: "badge empty" }, "?")),
    h("dl", {}, rows),
  );
}

/**
 * A short fraction with its decimal beside it, or just the decimal.
 * @param {GameUi} ui
 * @param {Figure | undefined} figure
 */
function exact(ui, figure) {
  if (figure === undefined) return ["–"];
  if (ui.figure) return [ui.figure(numeric(figure))];
  const short = fraction(figure, typeof figure === "number" && Math.abs(figure) < 1 ? 100 : 12);
  return short ? [h("small", {}, decimal(figure)), " ", short] : [decimal(figure, 3)];
}
