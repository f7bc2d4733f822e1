// The teaser: a reward game whose prize rises just enough to keep you playing.

import { AHEAD, proofUi } from "../proof/ui.js";

export default proofUi({
  rules: () =>
    "Pay for each step, and quit whenever you like. The prize starts at the chip’s grade, and rises to any higher grade it visits.",
  glossary: [AHEAD],
});
