// Choosing a move, and how the class chose.

import { fill, h } from "../../core/dom.js";
import { number, percent } from "../../core/format.js";
import { onKeys } from "../../core/keys.js";
import { offerPicture } from "../../core/picture-button.js";
import { moveButton } from "../../matches/move-buttons.js";
import { badge, keyOf, nameOf } from "../../matches/verdicts.js";
import { createStatus } from "./terms.js";
import { whenChanged } from "./when-changed.js";

/** @import { GameUi, Match } from "../../games/types.js" */
/** @import { Turnout, AnswerKey, Split } from "../types.js" */
/** @import { Terms } from "./terms.js" */

/**
 * A student's buttons. One counts as pressed only once the server has the vote.
 * @param {GameUi} ui
 * @param {(action: string) => Promise<unknown>} onChoose
 * @param {boolean} keys whether the actions' keys press them
 */
export function createBallot(ui, onChoose, keys) {
  const buttons = h("div", { class: "moves", role: "group", "aria-label": "Your vote" });
  const status = createStatus();
  const element = h("div", { class: "ballot" }, buttons, status.element);
  /** @type {string[]} */
  let actions = [];

  /** @param {string} action */
  async function choose(action) {
    if (actions.includes(action)) await status.during(onChoose(action));
  }

  const build = whenChanged((/** @type {[string, string][]} */ choices) => {
    const controls = choices.map(([action, detail]) => {
      const attributes = { value: action, onclick: () => choose(action) };
      return moveButton(ui, action, attributes, h("small", {}, detail));
    });
    fill(buttons, controls);
  });
  const stopKeys = onKeys((key) => {
    const action = actions.find((each) => keyOf(ui, each) === key);
    return keys && action !== undefined && element.offsetParent !== null && (() => choose(action));
  });

  return {
    element,
    choose,
    /** @param {Match} match @param {string | undefined} chosen @param {Terms} terms */
    show(match, chosen, terms) {
      actions = terms.locked ? [] : match.actions;
      build(match.actions.map((action) => [action, ui.detail?.(action, match) ?? ""]));
      for (const control of buttons.querySelectorAll("button")) {
        control.setAttribute("aria-pressed", `${control.value === chosen}`);
        control.disabled = Boolean(terms.locked);
      }
      buttons.ariaLabel = `Your ${terms.noun ?? "vote"}`;
      const whose = terms.noun ? `Your ${terms.noun} of` : "Your vote for";
      status.show(chosen && `${whose} ${nameOf(ui, chosen)}`, terms);
    },
    destroy: stopKeys,
  };
}

/**
 * A row for each action: its share of each round of votes and, with a `key`, its price.
 * @param {GameUi} ui
 * @param {Match} match
 * @param {Split[]} splits
 * @param {Pick<AnswerKey, "best" | "prices" | "figures">} [key]
 */
export function choiceRows(ui, match, splits, key) {
  const rows = match.actions.map((action) => {
    const best = key?.best.includes(action);
    const price = key && (best ? "✓ Best" : `${ui.amount(key.prices[action])} worse`);
    const figures = Object.entries(key?.figures[action] ?? {}).map(([fact, figure]) => {
      const written = fact === "expected" ? ui.amount : (ui.figure ?? number);
      return `${ui.facts[fact] ?? fact} ${figure === "inf" ? number(figure) : written(figure)}`;
    });
    const detail = key ? figures.join(" · ") : ui.detail?.(action, match);
    return h(
      "li",
      { class: best ? "choice best" : "choice" },
      badge(ui, action),
      h("b", { class: "choice-name" }, ui.label(action)),
      price && h("b", { class: best ? "price good" : "price bad" }, price),
      splits.map((split, round) => share(split, action, splits.length > 1 ? round : undefined)),
      detail && h("small", {}, detail),
    );
  });
  const list = h("ul", { class: "choices" }, rows);
  return splits.length ? asChart(list) : list;
}

/** How the class chose, which can be saved as a picture. @param {HTMLElement} list */
export function asChart(list) {
  const chart = h("div", { class: "class-split pictured" }, list);
  offerPicture(chart);
  return chart;
}

/** @param {Split} split @param {string} action @param {number} [round] */
export function share(split, action, round) {
  const total = Object.values(split).reduce((sum, count) => sum + count, 0);
  const part = (split[action] ?? 0) / (total || 1);
  return h(
    "div",
    { class: round === 0 ? "share earlier" : "share" },
    round !== undefined && h("small", {}, ["1st vote", "2nd vote"][round]),
    meter(part),
    h("b", { title: `${split[action] ?? 0} of ${total}` }, total ? percent(part, 0) : "–"),
  );
}

/** @param {number} part from 0 to 1 */
function meter(part) {
  const bar = h("i");
  bar.style.width = `${100 * part}%`;
  return h("span", { class: "meter" }, bar);
}

/** How many have done what the step asks, for the projector. @param {string} done as in "have voted" */
export function createTurnout(done) {
  const [count, words, gauge] = [h("b"), h("span"), meter(0)];
  const element = h("div", { class: "turnout" }, h("p", {}, count, " ", words), gauge);
  return {
    element,
    /** @param {Turnout | undefined} turnout none on a phone @param {boolean} closed */
    show(turnout, closed) {
      element.hidden = !turnout || closed;
      if (!turnout) return;
      const { done: some, joined } = turnout;
      count.textContent = joined ? `${some}` : "";
      words.textContent = joined ? `of ${joined} ${done}` : "No phones yet: ask the room.";
      gauge.querySelector("i")?.style.setProperty("width", `${(100 * some) / (joined || 1)}%`);
    },
  };
}

/** Votes in a line, for the instructor's peek. @param {Split} votes */
export const listVotes = (votes) =>
  Object.entries(votes)
    .map(([action, count]) => `${action}: ${count}`)
    .join(", ") || "No votes";
