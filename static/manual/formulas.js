// Typesets a page's formulas. Only the pages that have some load it.

import { fill } from "../core/dom.js";
import { withMaths } from "../core/maths.js";

for (const formula of document.querySelectorAll(".formula")) {
  fill(formula, withMaths(formula.textContent ?? ""));
}
