// Simulated annealing: try a square by hand, watch the annealer, then compare schedules.

import { inLab } from "../common/lab.js";
import { inParts } from "../common/parts.js";
import { byHandPart } from "./by-hand.js";
import { SQUARE, TERMS } from "./problems.js";
import { racePart } from "./race.js";
import { watchPart } from "./watch.js";

export default inParts({
  hand: { title: "Try it by hand", mount: inLab(byHandPart) },
  square: { title: "Anneal a square", mount: inLab((lab) => watchPart(lab, SQUARE)) },
  terms: { title: "Compositions", mount: inLab((lab) => watchPart(lab, TERMS)) },
  race: { title: "Compare schedules", mount: inLab(racePart) },
});
