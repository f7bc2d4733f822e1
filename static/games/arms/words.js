// What the games of the casino say alike.

import { fill } from "../../core/dom.js";
import { dollars } from "../../core/format.js";
import { createEditor } from "./editor.js";

/** @import { MatchControl } from "../types.js" */
/** @import { Editable } from "./editor.js" */

export const DISCOUNT = {
  question: "Where is the discount?",
  answer:
    "In the closing time. If the casino stays open after each pull with chance 0.9, a dollar " +
    "three pulls away is worth 0.9 × 0.9 × 0.9 dollars now. Par is the discounted reward of " +
    "perfect play.",
};

export const INDEX = {
  words: ["index"],
  unit: "what-it-is-for",
  question: "What is an index?",
  answer:
    "The most that you would pay, per pull, to play that arm alone for as long as you like. It " +
    "counts what the arm pays now, and the chance to stay if it gets better and leave if it gets " +
    "worse. Always pulling an arm of highest index is the Gittins strategy, and nothing beats it.",
};

/** @param {Editable} editable */
export const casinoWords = (editable) => ({
  expert: "Gittins",
  label: (/** @type {string} */ action) => `Pull ${action}`,
  facts: { reward: "pays now", index: "index", expected: "expected win" },
  overlays: { index: "Indices" },
  amount: dollars,
  prospect: (/** @type {number} */ win) => `wins ${dollars(win)} on average`,
  result: (/** @type {number} */ score) => `The casino closed. Won ${dollars(score)}`,
  /** @param {HTMLElement} host @param {MatchControl} client */
  mountExtras: (host, client) => fill(host, createEditor(client, editable).element),
});
