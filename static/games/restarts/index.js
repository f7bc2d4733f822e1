// The walk with free restarts.

import chips from "../chips/index.js";
import { proofUi } from "../proof/ui.js";

export default proofUi({
  rules: () =>
    "Get the chip to the star, cheaply. You pay for each step, but jumping home is free.",
  facts: { grade: "grade", expected: "expected cost" },
  prospect: chips.prospect,
  result: chips.result,
});
