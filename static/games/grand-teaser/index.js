// The grand teaser: a teaser on every chip, and no quitting.

import { AHEAD, proofUi } from "../proof/ui.js";

export default proofUi({
  rules: () =>
    "Every chip has a teaser’s rising prize, and you may not quit. Pay for each step, and collect the prize of the chip that arrives.",
  glossary: [AHEAD],
});
