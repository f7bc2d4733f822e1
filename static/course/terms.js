// The words of a step that explain themselves on a tap, for someone with nobody to ask.

import { GLOSSARY } from "../core/glossary.js";
import { withTerms } from "../core/terms.js";
import { dressParagraphs } from "../lessons/parts/text.js";

/** The glossary's other words, such as "luck", have their everyday sense in a lesson. */
const TERMS = ["hitting time", "grade", "a try", "par"];

export function explainTaughtTerms() {
  const taught = GLOSSARY.filter(({ words = [] }) => TERMS.includes(words[0]));
  dressParagraphs((paragraph) => withTerms(paragraph, [], taught));
}
