// What the editor makes of each drawing on standard input, for test_chances.py.

import "./page.js";
import { readFileSync } from "node:fs";
import { scaleArrows, setChance, toArrows, walks } from "../../../static/graph/chances.js";
import { removeVertices } from "../../../static/graph/edits.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ drawing, first, last }) => ({
  walks: Object.fromEntries([...walks(drawing)].map(([at, row]) => [at, Object.fromEntries(row)])),
  arrows: toArrows(drawing, first),
  scaled: scaleArrows(drawing, new Set(drawing.vertices.map(({ name }) => name))),
  written: setChance(drawing, first, last, "1/7"),
  removed: removeVertices(drawing, [last]),
}));
console.log(JSON.stringify(answers));
