// Chapter 7: give one arm a choice, and no index can exist.

import { armsMatch } from "../common/arms-match.js";
import { inParts } from "../common/parts.js";
import { brokenStepPart } from "./broken-step.js";
import { flipPart } from "./flip.js";

export default inParts({
  flip: { title: "Add a project", mount: flipPart },
  step: { title: "Which step fails?", mount: brokenStepPart },
  play: {
    title: "Play them",
    mount: armsMatch(
      "projects",
      { "two-projects": "Two projects", "three-projects": "Three projects" },
      "Can you find the best plan?",
    ),
  },
});
