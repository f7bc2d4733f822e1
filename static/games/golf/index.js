// Golf's words and picture.

import { counted } from "../../core/format.js";
import { LETTERS } from "../letters.js";
import { CUP, described, layoutOf } from "./layout.js";
import { MAP_NAMES } from "./map.js";
import { airtime, createRenderer } from "./renderer.js";
import { mountScorecard } from "./scorecard.js";

/** @import { Position } from "../chips/renderer.js" */
/** @import { Scene } from "./layout.js" */

/** @param {Scene} scene @param {Position} position @param {string} ball */
const lieOf = (scene, { chips }, ball) =>
  described(layoutOf(scene).lie(chips[LETTERS.indexOf(ball)]));

/** @type {import("../types.js").GameUi<Scene, Position>} */
export default {
  createRenderer,
  upright: true,
  rules({ position, scene }) {
    const wet = layoutOf(scene).lies.some(({ terrain }) => terrain === "water");
    const aim = `Sink ${position.chips.length === 2 ? "either" : "any"} ball in as few strokes as you can.`;
    return wet ? `${aim} Water costs a penalty stroke.` : aim;
  },
  expert: "Gittins",
  label: (action) => `Hit ball ${action}`,
  detail: (action, { scene, position }) => lieOf(scene, position, action),
  facts: { ...MAP_NAMES, expected: "expected cost" },
  overlays: { grade: "Grades", hitting_time: "Hitting times" },
  amount: (strokes) => counted(strokes, "stroke"),
  prospect: (strokes) => `takes ${counted(strokes, "stroke")} on average`,
  narrate({ action, outcome, position }, { scene }) {
    if (outcome === CUP) return `Ball ${action} dropped into the cup.`;
    const wet = layoutOf(scene).lie(outcome).terrain === "water";
    const fate = wet ? "found the water and was dropped for a penalty stroke" : "stopped";
    return `Ball ${action} ${fate}: ${lieOf(scene, position, action)}.`;
  },
  result: (score) => `Holed in ${counted(score, "stroke")}`,
  runningScore({ score, moves, over }) {
    const penalties = score - moves.length;
    if (over && !penalties) return ""; // The result says as much.
    const water = penalties
      ? `, with ${penalties} water ${penalties > 1 ? "penalties" : "penalty"}`
      : "";
    return `${counted(score, "stroke")}${water}`;
  },
  airtime,
  glossary: [
    {
      words: ["grade"],
      unit: "two-balls",
      question: "What is a grade?",
      answer:
        "Suppose the cup paid back some strokes as a prize, and you had just this ball and could " +
        "give up whenever you liked. The grade is the fair prize: the least at which it is worth " +
        "starting. The best move is always the ball of lowest grade.",
    },
    {
      words: ["a try"],
      unit: "by-hand",
      question: "What is a try?",
      answer:
        "A try hits the ball once, and goes on only while it lies in places that you chose " +
        "beforehand. Divide its average strokes by its chance of ending in the cup. The lowest " +
        "answer, over all such choices of places, is the grade.",
    },
    {
      words: ["hitting time"],
      unit: "two-balls",
      question: "What is a hitting time?",
      answer:
        "The average number of strokes that a ball needs alone, if you may never switch. It " +
        "counts the strokes spent hacking out of trouble, which you can skip when you have " +
        "another ball. That is why it can mislead.",
    },
    {
      question: "What does the water cost?",
      answer:
        "One penalty stroke, on top of the stroke that found it. The ball is then dropped on dry " +
        "ground nearby. Par, grades and hitting times all allow for this.",
    },
    {
      question: "What are the dots?",
      answer:
        "Point at a ball, or at its button, to see everywhere its next stroke may finish. A " +
        "bigger dot is likelier. This golfer mishits now and then from the fairway, often from " +
        "the rough, and most of the time from sand and trees.",
    },
  ],
  mountExtras: mountScorecard,
};
