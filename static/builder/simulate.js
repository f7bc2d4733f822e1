// A race of strategies on a saved board.

import { required } from "../core/dom.js";
import { loadGame } from "../games/load.js";
import { createRace } from "../simulation/race.js";

const host = required("#race");
const { game = "", board } = host.dataset;
const { amount, glossary } = await loadGame(game);
const race = createRace(amount, glossary);
host.append(race.element);
race.run({ game, board });
