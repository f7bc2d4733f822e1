// Teaser, grand teaser, rich uncle: three games to play, and the proof that they add up to.

import { dollars } from "../../core/format.js";
import { onBoard } from "../common/on-board.js";
import { playPart } from "../common/play-part.js";
import { inParts } from "../parts.js";
import { mountArgument } from "./argument-part.js";
import { mountFates } from "./fates-part.js";

export default inParts({
  teaser: {
    title: "Teaser",
    mount: playPart({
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
    mount: playPart({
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
    mount: playPart({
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
  fates: { title: "Fated prizes", mount: onBoard(mountFates, { game: "uncle" }) },
  argument: { title: "The proof", mount: onBoard(mountArgument, { game: "uncle" }) },
});
