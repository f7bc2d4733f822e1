// The policy iteration lab.

import { inParts } from "../../exhibits/parts.js";
import { labPart } from "../workbench.js";
import { checkPart } from "./check.js";
import { cubePart } from "./cube.js";
import { growthPart } from "./growth.js";
import { playPart } from "./play.js";

export default inParts({
  play: { title: "Be the algorithm", mount: labPart(playPart) },
  cube: { title: "The policy cube", mount: labPart(cubePart) },
  growth: { title: "Rounds against size", mount: labPart(growthPart) },
  check: { title: "Check the answer", mount: labPart(checkPart) },
});
