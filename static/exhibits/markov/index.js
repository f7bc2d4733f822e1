// Markov chains: one walk, the chances after n steps, the long run, learning P, and gambler's ruin.

import { loadStyle } from "../../core/dom.js";
import { labPart } from "../common/workbench.js";
import { inParts } from "../parts.js";
import { ahead } from "./ahead.js";
import { hidden } from "./hidden.js";
import { longRun } from "./long-run.js";
import { ruin } from "./ruin.js";
import { walk } from "./walk.js";

loadStyle(new URL("../../graph/style.css", import.meta.url));

const parts = inParts({
  walk: { title: "A random walk", mount: labPart(walk) },
  ahead: { title: "After n steps", mount: labPart(ahead) },
  long: { title: "The long run", mount: labPart(longRun) },
  hidden: { title: "Hide P", mount: labPart(hidden) },
  ruin: { title: "Gambler’s ruin", mount: labPart(ruin) },
});

/** @type {import("../mount.js").Exhibit} */
export default (host, settings, save) => {
  host.classList.add("markov-lab");
  return parts(host, settings, save);
};
