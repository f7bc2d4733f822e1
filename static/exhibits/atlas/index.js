// Chapter 4: grades on famous infinite graphs, each against its formula.

import { inParts } from "../common/parts.js";
import { latticePart } from "./lattice.js";
import { treesPart } from "./trees.js";

export default inParts({
  line: {
    title: "The line",
    mount: treesPart({
      degrees: [2],
      lead: "A chip walks on an endless line, toward the star. Only its distance r matters.",
      question: "The grades go 2, 6, 12. What is the grade at distance 10?",
      choices: ["56", "110", "1,024"],
      right: 1,
      answer: "110. Each step out adds 2 more than the last, so the grade is \\(r^2 + r\\).",
      answerAt: 10,
    }),
  },
  trees: {
    title: "Trees",
    mount: treesPart({
      degrees: [3, 4, 5, 6],
      lead: "Every spot has d edges, and only one of them leads toward the star.",
      question: "With three edges, what does one more step out do to a high grade?",
      choices: ["Adds 10%", "Doubles it", "Triples it"],
      right: 1,
      answer:
        "It about doubles: each step multiplies by nearly \\(d - 1\\). Exactly, the grade is \\[\\frac{d\\,\\big((d-1)^{r+1} - 1 - (r+1)(d-2)\\big)}{(d-2)^2}\\]",
      answerAt: 7,
    }),
  },
  plane: {
    title: "The plane",
    mount: latticePart({
      world: "plane",
      lead: "A chip steps north, south, east or west. Every square here is graded by the solver.",
      question: "What shape do the 100,000 lowest grades fill?",
      choices: ["A diamond", "A square", "A disc"],
      right: 2,
      answer:
        "A disc: from afar the walk forgets the grid. The grade nears \\(2r^2 \\ln r\\), but slowly: at distance 100 it is still 26% above.",
      formula: "2r² ln r",
    }),
  },
  space: {
    title: "Space",
    mount: latticePart({
      world: "space",
      lead: "In three dimensions a walk may never come back, yet every grade is finite. This is one slice.",
      question: "Go twice as far out. What happens to the grade?",
      choices: ["About 2 times", "About 4 times", "About 8 times"],
      right: 2,
      answer:
        "About 8 times. The grade nears \\(6.35\\,r^3\\): the points within reach, over the walk’s 66% chance of escaping.",
      formula: "6.35 r³",
    }),
  },
});
