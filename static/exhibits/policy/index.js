// The policy iteration lab.

import { labPart } from "../common/workbench.js";
import { inParts } from "../parts.js";
import { checkPart } from "./check.js";
import { cubePart } from "./cube.js";
import { growthPart } from "./growth.js";
import { playPart } from "./play.js";
import { modelPart } from "./subject.js";

export default inParts({
  play: { title: "Be the algorithm", mount: modelPart("truck", playPart) },
  cube: { title: "The policy cube", mount: modelPart("melekopoglou-condon", cubePart) },
  growth: { title: "Rounds against size", mount: labPart(growthPart) },
  check: { title: "Check the answer", mount: modelPart("truck", checkPart) },
});
