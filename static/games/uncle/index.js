// The rich uncle: the grand teaser with its steps paid for.

import { dollars } from "../../core/format.js";
import { proofUi } from "../proof/ui.js";

export default proofUi(
  {
    rules: () =>
      "Your uncle pays for every step, and for the prize of the chip that arrives. Be kind: end on the smallest prize you can.",
    facts: { grade: "grade", prize: "prize", expected: "final prize" },
    result: (score) => `Collected ${dollars(score)}`,
  },
  { freeSteps: true },
);
