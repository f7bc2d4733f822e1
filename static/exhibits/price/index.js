// The price of a spot: the break-even prize, and the cost of a walk with free restarts, agree.

import { dollars } from "../../core/format.js";
import { boardMatch } from "../common/board-match.js";
import { onBoard, vertexChoice } from "../common/on-board.js";
import { inParts } from "../common/parts.js";
import { numberSetting } from "../common/settings.js";
import { prizePart } from "./prize.js";

/** @import { BoardScope } from "../common/on-board.js" */

/** @param {BoardScope} scope */
const chosenVertex = (scope) => ({ chips: [vertexChoice(scope).vertex] });

/**
 * The slider's prize if it is worth a step; else one that is, yet leaves somewhere to quit.
 * @param {BoardScope} scope
 */
function chosenStakes(scope) {
  const { chips } = chosenVertex(scope);
  const grade = Number(scope.board.grades[chips[0]]);
  const highest = Math.max(
    ...Object.values(scope.board.grades).map(Number).filter(Number.isFinite),
  );
  const usual = Math.ceil(highest > grade ? grade + highest : 3 * grade) / 2;
  const prize = numberSetting(scope.settings.prize, 0, { min: 0, max: 2 * highest });
  return { chips, prizes: [prize > grade ? prize : usual] };
}

export default inParts({
  prize: { title: "The fair prize", mount: onBoard(prizePart) },
  reward: {
    title: "Play for a prize",
    mount: boardMatch({
      game: "reward",
      position: chosenStakes,
      ownSettings: true,
      prediction: {
        question: "What tells you that it is time to quit?",
        choices: ["What I have paid", "Where the chip is"],
        right: 1,
        why: () => "Money spent is gone. Quit just where the grade is above the prize.",
      },
    }),
  },
  restarts: {
    title: "Free restarts",
    mount: boardMatch({
      game: "restarts",
      position: chosenVertex,
      prediction: {
        question: "How does this walk’s average cost compare with the fair prize?",
        choices: ["Less", "The same", "More"],
        right: 1,
        why: ({ par, start }, { board }) =>
          start.chips[0] === start.home
            ? `Par is ${dollars(par)}, and the fair prize is ${dollars(board.grades[start.home])}. To jump home is to quit and play again.`
            : `From home it costs the fair prize, ${dollars(board.grades[start.home])}.`,
      },
    }),
  },
});
