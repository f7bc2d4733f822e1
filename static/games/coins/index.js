// The coin game's words and picture.

import { button, fill, required } from "../../core/dom.js";
import { percent } from "../../core/format.js";
import { airtime, createRenderer, narrate } from "./renderer.js";
import { createSettings } from "./settings.js";
import { createTally } from "./tally.js";
import { chance } from "./tree.js";

/** @import { Position, Scene } from "./tree.js" */

/** @type {import("../types.js").GameUi<Scene, Position>} */
export default {
  createRenderer,
  rules({ scene, side, opponent, yours }) {
    const [max, min] =
      scene.rounds > 1
        ? ["an odd number of heads", "an even number of heads"]
        : ["the two faces to differ", "the two faces to match"];
    if (opponent === "friend" || !yours)
      return `MAX and MIN take turns to flip a coin; MAX wants ${max}.`;
    const [you, rival, wish] = side === "max" ? ["MAX", "MIN", max] : ["MIN", "MAX", min];
    return `You play as ${you}, and want ${wish}. A ${opponent} computer plays as ${rival}.`;
  },
  expert: "Best",
  label: (action) => `Flip coin ${action}`,
  detail(action, { scene, opponent, mover }) {
    if (opponent === "friend") return `for ${mover?.toUpperCase()}`;
    return `${percent(scene.coins[action])} heads`;
  },
  facts: { heads: "heads", expected: "MAX wins" },
  figure: chance,
  overlays: { value: "Tree values" },
  amount: chance,
  prospect: (value) => `lets MAX win ${chance(value)} of the time`,
  narrate,
  result(score, { side, opponent, yours }) {
    const winner = score ? "max" : "min";
    if (opponent === "friend" || !yours) return `${winner.toUpperCase()} wins`;
    return `${winner === side ? "You win" : "The computer wins"} as ${winner.toUpperCase()}`;
  },
  airtime: (_, fresh) => airtime(fresh),
  glossary: [
    {
      words: ["MAX", "MIN"],
      unit: "where-it-stops",
      question: "Who are MAX and MIN?",
      answer:
        "The two players. MAX goes first, and picks coins to make MAX’s chance of winning as " +
        "high as it can be. MIN goes second, and picks coins to make that same chance as low.",
    },
    {
      question: "What is expectiminimax?",
      answer:
        "A way to value every position, working back from the end. MAX’s choice (▲) is worth the " +
        "maximum of its branches, MIN’s (▼) the minimum, and a flip the mean of its faces, " +
        "weighted by their chances. A position that occurs twice in the tree is worked out once.",
    },
    {
      words: ["MAX wins", "value"],
      unit: "where-it-stops",
      question: "What is the game’s value?",
      answer:
        "The score is 100% if MAX wins and 0% if MIN does, so a value is MAX’s chance of winning " +
        "when both sides play their best. The value at the root of the tree is the game’s par.",
    },
  ],
  mountExtras(host, client) {
    fill(host, createSettings(client));
    const toSettings = () => {
      host.scrollIntoView({ block: "center" });
      required(":checked", host).focus({ preventScroll: true });
    };
    required("#page-tools").append(button("Settings", toSettings));
    // Beside the board, where it can be watched from game to game.
    required(".match-side .coach").after(createTally(client));
  },
};
