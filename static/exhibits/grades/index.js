// Computing grades: the solver's own steps, and how little work they are.

import { onBoard } from "../common/on-board.js";
import { inParts } from "../parts.js";
import { mountGuessing } from "./guess-part.js";
import { mountWork } from "./work-part.js";

const options = { usual: "three-chips" };

export default inParts({
  grow: { title: "Grow the graded set", mount: onBoard(mountGuessing, options) },
  work: { title: "Add chips", mount: onBoard(mountWork, options) },
});
