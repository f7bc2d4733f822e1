// Computing grades: the solver's own steps, and how little work they are.

import { onBoard } from "../common/on-board.js";
import { inParts } from "../common/parts.js";
import { guessPart } from "./guess.js";
import { workPart } from "./work.js";

const options = { usual: "three-chips" };

export default inParts({
  grow: { title: "Grow the graded set", mount: onBoard(guessPart, options) },
  work: { title: "Add chips", mount: onBoard(workPart, options) },
});
