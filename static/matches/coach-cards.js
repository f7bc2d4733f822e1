// The coach's parts: two moves side by side, the sentence on why, and the split of the score.

import { h } from "../core/dom.js";
import { decimal, fraction, numeric, placesOf, roundedToAddUp } from "../core/format.js";
import { withTerms } from "../core/terms.js";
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
export function verdictLead(ui, move) {
  const right = move.verdict?.best.includes(move.action);
  return h("strong", { class: right ? "good" : "bad" }, headline(ui, move));
}

/** @param {GameUi} ui @param {Move} move */
export const verdictSentence = (ui, move) =>
  h(
    "p",
    { class: "why" },
    verdictLead(ui, move),
    " ",
    withTerms(move.verdict?.why ?? "", ui.glossary),
  );

/**
 * Par + mistakes + luck, and what they come to, rounded so that they add up as shown.
 * @param {Split} split
 * @param {string} total the name of their sum
 * @param {(value: number) => string} [figure] the game's own, if it has one
 * @param {Record<string, string>} [names] for terms that are not to go by their own
 */
export function equation({ par, mistakes, opponent, luck }, total, figure = decimal, names = {}) {
  const exact = { par, mistakes, ...(opponent !== undefined && { opponent }), luck };
  const places = placesOf(figure);
  const rounded = roundedToAddUp(Object.values(exact), places);
  /** @param {string} name @param {string} text */
  const term = (name, text, tone = "") =>
    h(
      "span",
      { class: `term ${tone}` },
      h("b", {}, text),
      " ",
      h("small", {}, withTerms(names[name] ?? name)),
    );
  const terms = Object.entries(exact).flatMap(([name, value], i) => {
    const shown = rounded.terms[i];
    if (name === "par") return [term(name, figure(shown))];
    const slight = name !== "luck" && value !== 0 && shown === 0;
    const text = slight ? `<${figure(10 ** -places)}` : figure(Math.abs(shown));
    const sign = (slight ? value : shown) < 0 ? "−" : "+";
    return [h("i", {}, sign), term(name, text, shown || slight ? name : "")];
  });
  const sum = h("span", { class: "sum" }, h("i", {}, "="), term(total, figure(rounded.total)));
  return h("p", { class: "equation" }, terms, sum);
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
    h(
      "div",
      {},
      h("dt", {}, withTerms(label, ui.glossary)),
      h("dd", {}, figures ? exact(ui, figures[fact]) : "–"),
    ),
  );
  const marks = actions.flatMap((action, i) => [i > 0 && h("small", {}, "or"), badge(ui, action)]);
  return h(
    "div",
    { class: `coach-card ${tone}` },
    h("h3", {}, withTerms(title)),
    h("p", { class: "marks" }, actions.length ? marks : h("span", { class: "badge empty" }, "?")),
    rows.length > 0 && h("dl", {}, rows),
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
