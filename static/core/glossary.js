// What the words mean that every game may use. A game adds its own, or rewords these, in its `glossary`.

/**
 * @typedef {object} Definition
 * @property {string} question
 * @property {string} answer
 * @property {string[]} [words] the terms that open it, wherever they stand. Without any, it is
 *   listed at the foot of the game's page
 * @property {string} [unit] the unit of the course that teaches it
 */

/** @type {Definition[]} */
export const GLOSSARY = [
  {
    words: ["grade"],
    question: "What is a grade?",
    answer:
      "Suppose the star paid a prize, and you had just this chip and could give up whenever you " +
      "liked. The grade is the fair prize: the least at which it is worth starting. The best " +
      "move is always the chip of lowest grade.",
    unit: "the-fair-prize",
  },
  {
    words: ["a try"],
    question: "What is a try?",
    answer:
      "A try moves the chip once, and goes on only while it is on spots that you chose " +
      "beforehand. Divide its average cost by its chance of reaching the star. The lowest " +
      "answer, over all such choices of spots, is the grade.",
    unit: "by-hand",
  },
  {
    words: ["hitting time"],
    question: "What is a hitting time?",
    answer:
      "The average cost of getting one chip to the star if you may never switch or give up. It " +
      "can mislead, since with another chip in hand you need not dig this one out of trouble.",
    unit: "one-chip",
  },
  {
    words: ["expected cost"],
    question: "What is the expected cost?",
    answer:
      "The average cost of making this move and then playing perfectly to the end. The gap " +
      "between two moves is the price of choosing the dearer one.",
    unit: "two-chips",
  },
  {
    words: ["expected win", "profit to come"],
    question: "What is still to come?",
    answer:
      "What you gain from here, on average, by making this move and then playing perfectly. The " +
      "gap between two moves is the price of choosing the poorer one.",
    unit: "lowest-grade-first",
  },
  {
    words: ["par"],
    question: "What is par?",
    answer:
      "The average score of perfect play. In every match, par + mistakes + luck is exactly your score.",
    unit: "lowest-grade-first",
  },
  {
    words: ["mistakes"],
    question: "What is a mistake?",
    answer:
      "What a choice costs you on average, compared with the best one, however it turns out. " +
      "Mistakes are the only part of your score that is up to you.",
    unit: "lowest-grade-first",
  },
  {
    words: ["opponent"],
    question: "What does the opponent add?",
    answer: "What the other side’s mistakes have handed you, on average. A perfect one makes none.",
    unit: "where-it-stops",
  },
  {
    words: ["luck"],
    question: "What is luck?",
    answer:
      "The rest of your score, after par and mistakes: how far chance has run from its average. " +
      "Over many matches it averages zero.",
    unit: "lowest-grade-first",
  },
  {
    words: ["on course for"],
    question: "What am I on course for?",
    answer: "The score that you would end with, on average, if you played perfectly from here.",
    unit: "lowest-grade-first",
  },
  {
    words: ["same flips"],
    question: "What are the same flips?",
    answer:
      "A flip is one random outcome. Each way of playing is dealt the same ones, so that only " +
      "its choices set it apart.",
    unit: "lowest-grade-first",
  },
  {
    words: ["95% range"],
    question: "What is a 95% range?",
    answer:
      "An average of some games is only an estimate. A range made this way holds the true " +
      "average about 19 times in 20, and narrows as more games are played.",
  },
  {
    words: ["Gittins"],
    question: "Who is Gittins?",
    answer:
      "John Gittins, a British mathematician, showed in the 1970s that you can give each option " +
      "one number, its index, without looking at the others. Going by that number is perfect play.",
    unit: "what-it-is-for",
  },
];
