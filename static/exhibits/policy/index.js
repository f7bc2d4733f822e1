// The policy iteration lab.

import { inLab } from "../common/lab.js";
import { inParts } from "../common/parts.js";
import { checkPart } from "./check.js";
import { cubePart } from "./cube.js";
import { growthPart } from "./growth.js";
import { playPart } from "./play.js";
import { onModel } from "./subject.js";

export default inParts({
  play: { title: "Be the algorithm", mount: onModel("truck", playPart) },
  cube: { title: "The policy cube", mount: onModel("melekopoglou-condon", cubePart) },
  growth: { title: "Rounds against size", mount: inLab(growthPart) },
  check: { title: "Check the answer", mount: onModel("truck", checkPart) },
});
