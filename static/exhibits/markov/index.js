// Markov chains: one walk, the chances after n steps, the long run, learning P, and gambler's ruin.

import { loadStyle } from "../../core/dom.js";
import { inLab } from "../common/lab.js";
import { inParts } from "../common/parts.js";
import { aheadPart } from "./ahead.js";
import { hiddenPart } from "./hidden.js";
import { longRunPart } from "./long-run.js";
import { ruinPart } from "./ruin.js";
import { walkPart } from "./walk.js";

loadStyle(new URL("../../graph/style.css", import.meta.url));

export default inParts({
  walk: { title: "A random walk", mount: inLab(walkPart) },
  ahead: { title: "After n steps", mount: inLab(aheadPart) },
  long: { title: "The long run", mount: inLab(longRunPart) },
  hidden: { title: "Hide P", mount: inLab(hiddenPart) },
  ruin: { title: "Gambler’s ruin", mount: inLab(ruinPart) },
});
