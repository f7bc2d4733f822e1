// Teaser, grand teaser, rich uncle: three games to play, and the proof that they add up to.

import { dollars } from "../../core/format.js";
import { boardMatch } from "../common/board-match.js";
import { onBoard } from "../common/on-board.js";
import { inParts } from "../common/parts.js";
import { argumentPart } from "./argument.js";
import { fatesPart } from "./fates.js";

export default inParts({
  teaser: {
    title: "Teaser",
    mount: boardMatch({
      game: "teaser",
      prediction: {
        question: "The prize only ever goes up. Who comes out on top, on average?",
        choices: ["I do", "Nobody", "The house"],
        right: 1,
        why: () =>
          "Each raise makes the bet fair again, no more. The only mistake is to quit while ahead.",
      },
    }),
  },
  grand: {
    title: "Grand teaser",
    mount: boardMatch({
      game: "grand-teaser",
      prediction: {
        question: "Can clever switching between fair games make a profit?",
        choices: ["Yes", "No"],
        right: 1,
        why: () =>
          "At best you break even, by never leaving a chip that is ahead. Gittins never does.",
      },
    }),
  },
  uncle: {
    title: "Rich uncle",
    mount: boardMatch({
      game: "uncle",
      prediction: {
        question: "Which rule ends on the smallest prize?",
        choices: ["Lowest hitting time", "Lowest grade"],
        right: 1,
        why: ({ par }) =>
          `That is Gittins again. The next part shows why nothing beats par, here ${dollars(par)}.`,
      },
    }),
  },
  fates: { title: "Fated prizes", mount: onBoard(fatesPart, { game: "uncle" }) },
  argument: { title: "The proof", mount: onBoard(argumentPart, { game: "uncle" }) },
});
