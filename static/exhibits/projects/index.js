// Chapter 7: give one arm a choice, and no index can exist.

import { playPart } from "../bandits/play.js";
import { inParts } from "../parts.js";
import { brokenStep } from "./broken-step.js";
import { flip } from "./flip.js";

export default inParts({
  flip: { title: "Add a project", mount: flip },
  step: { title: "Which step fails?", mount: brokenStep },
  play: {
    title: "Play them",
    mount: playPart(
      "projects",
      { "two-projects": "Two projects", "three-projects": "Three projects" },
      "Can you find the best plan?",
    ),
  },
});
