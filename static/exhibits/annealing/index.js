// Simulated annealing: try a square by hand, watch the annealer, then compare schedules.

import { labPart } from "../common/workbench.js";
import { inParts } from "../parts.js";
import { byHand } from "./by-hand.js";
import { SQUARE, TERMS } from "./problems.js";
import { race } from "./race.js";
import { watch } from "./watch.js";

const parts = inParts({
  hand: { title: "Try it by hand", mount: labPart(byHand) },
  square: { title: "Anneal a square", mount: labPart((bench) => watch(bench, SQUARE)) },
  terms: { title: "Compositions", mount: labPart((bench) => watch(bench, TERMS)) },
  race: { title: "Compare schedules", mount: labPart(race) },
});

/** @type {import("../mount.js").Exhibit} */
export default (host, settings, save) => {
  host.classList.add("annealing-lab");
  return parts(host, settings, save);
};
