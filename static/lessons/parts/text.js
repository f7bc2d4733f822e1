// The words of a step.

import { button, fill, h } from "../../core/dom.js";
import { whenChanged } from "./when-changed.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Direction, Standing, Step } from "../types.js" */

/** A paragraph that is an equation, and no sentence. */
const SUM = /^[^\\]* = [^\\]*[^.?!:\s\\]$/;

/** So that "1 time in 4" and "$6 ÷ 2/3" are not broken across lines. @param {string} text */
const keptTogether = (text) =>
  text.replace(/\d times? in \d|\d [÷×−] (?=[($\d])/g, (words) => words.replaceAll(" ", "\u00a0"));

/** @type {(paragraph: string) => Child | Child[]} */
let dress = (paragraph) => paragraph;

/** Have every later paragraph of this page pass through `how`. @param {typeof dress} how */
export function dressParagraphs(how) {
  dress = how;
}

/** Paragraphs, with formulas. Only a text that has one loads the typesetter. @param {string} text */
export function prose(text, attributes = {}) {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  const elements = paragraphs.map((paragraph) =>
    h("p", { class: SUM.test(paragraph) && "sum" }, dress(keptTogether(paragraph))),
  );
  if (/\\[([]/.test(text)) {
    import("../../core/maths.js").then(({ withMaths }) => {
      for (const [i, element] of elements.entries()) fill(element, withMaths(paragraphs[i]));
    });
  }
  return h("div", { class: "prose", ...attributes }, elements);
}

/** In place of something whose code did not arrive. @param {string} what as in "step" */
export const notLoaded = (what) =>
  h(
    "p",
    { class: "bad", role: "alert" },
    `This ${what} did not load. `,
    button("Reload", () => location.reload()),
  );

/** What a revealed step is there to teach. @param {string | undefined} text */
export const takeaway = (text) => (text ? prose(text, { class: "prose lesson-point" }) : null);

/** A place for the takeaway, which is empty until the reveal. */
export function createTakeaway() {
  const element = h("div");
  const draw = (/** @type {string | undefined} */ text) => fill(element, takeaway(text));
  return { element, show: whenChanged(draw) };
}

/**
 * What is right in a vote by a figure, as in "highest index". A game's labels are captions, such as
 * "pays now", so it is the figure's name that goes into a sentence.
 * @param {Direction} direction
 * @param {string} figure
 */
export const criterion = (direction, figure) =>
  `${direction} ${figure === "expected" ? "expected score" : figure.replaceAll("_", " ")}`;

/** @param {Standing} standing */
export const standingSentence = ({ rank, right, questions }) =>
  questions ? `You rank #${rank}, with ${right} of ${questions} right.` : `You rank #${rank}.`;
