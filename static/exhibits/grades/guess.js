// Growing the graded set: guess the next vertex, then see every candidate's ratio.

import { dataTable } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { disc, heat } from "../../core/paint.js";
import { colour } from "../../core/theme.js";
import { createGraphFigure } from "../common/graph-figure.js";
import { introduction, stack } from "../common/layout.js";
import { numberSetting } from "../common/settings.js";
import { offerLines } from "../lines.js";
import { candidatesAt, solving } from "./solving.js";

/** @import { GraphPainter } from "../common/graph-figure.js" */
/** @import { BoardScope } from "../common/on-board.js" */
/** @import { Candidate } from "./solving.js" */

/** @param {BoardScope} scope */
export async function guessPart(scope) {
  const { host, board, settings, save } = scope;
  const pivots = (await solving(scope))?.pivots;
  if (!pivots) return fill(host, scope.picker);
  const last = pivots.length;
  let step = numberSetting(settings.step, 0, { min: 0, max: last, whole: true });
  let candidates = candidatesAt(pivots, step);
  let revealed = false;
  /** The first guess at each step. @type {Map<number, string>} */
  const guesses = new Map();
  const reachable = () => [...candidates].filter(([, { chance }]) => chance > 0);

  /** @param {GraphPainter} painter */
  const paint = (painter) => {
    const graded = pivots.slice(0, step);
    const tints = new Map(graded.map(({ vertex }, i) => [vertex, heat(i / Math.max(1, last - 1))]));
    const stars = board.scene.vertices.filter(({ target }) => target).map(({ name }) => name);
    painter.region(new Set([...stars, ...tints.keys()]), colour("best-soft"));
    painter.board((name) => tints.get(name));
    for (const [name, { chance, ratio }] of candidates) {
      const least = revealed && name === pivots[step].vertex;
      const ink = colour(least ? "best" : "ink");
      if (chance) {
        const ring = { stroke: ink, width: least ? 4 : 2, dash: least ? [] : [5, 5] };
        disc(painter.context, painter.at(name), painter.unit * 1.45, ring);
        painter.label(name, revealed ? number(ratio) : "?", ink, colour("surface"));
      } else if (revealed) painter.label(name, "∞", "transparent", colour("muted"));
    }
    for (const { vertex, grade } of graded) {
      painter.label(vertex, number(grade), tints.get(vertex) ?? "", colour("on-heat"));
    }
    painter.captions();
  };

  /** @param {string} [name] */
  const guess = (name) => {
    if (revealed) return;
    if (name !== undefined && !guesses.has(step)) guesses.set(step, name);
    revealed = true;
    show();
    onward.focus({ preventScroll: true });
  };

  /** @param {number} to */
  const goTo = (to, withRatios = false) => {
    [step, revealed] = [to, withRatios];
    candidates = candidatesAt(pivots, step);
    save({ step: `${step}` });
    show();
  };

  const story = () => {
    const right = [...guesses].filter(([at, name]) => pivots[at].tied.includes(name)).length;
    const score = guesses.size ? ` You have guessed ${right} of ${guesses.size}.` : "";
    if (step === last) {
      const trapped = Object.values(board.grades).includes("inf");
      const rest = trapped ? " The rest can never reach a star: their grade is ∞." : "";
      return [h("strong", {}, "All graded, from lowest to highest."), rest, score];
    }
    const { vertex, grade, tied } = pivots[step];
    const guessed = guesses.get(step);
    if (!revealed) {
      return [
        h("strong", {}, `Step ${step + 1} of ${last}. `),
        "Which spot is graded next? Pick one.",
        score,
      ];
    }
    const verdict =
      guessed === undefined ? "" : tied.includes(guessed) ? "Right. " : `Not ${guessed}. `;
    const others = tied.length > 2 ? `${tied.length - 1} others` : "another";
    const tie = tied.length > 1 ? ` It ties with ${others}, which would do as well.` : "";
    return [
      h("strong", {}, verdict),
      `Spot ${vertex} has the least ratio, so its grade is ${number(grade)}.${tie}`,
    ];
  };

  /** @param {[string, Candidate]} candidate */
  const row = ([name, { cost, chance, ratio }]) => [
    button(name, () => guess(name), { "aria-label": `Guess ${name}`, disabled: revealed }),
    number(cost),
    number(chance, 40),
    revealed ? h("b", { class: pivots[step].tied.includes(name) && "least" }, number(ratio)) : "?",
  ];

  const show = () => {
    fill(words, story());
    const guessed = revealed ? guesses.get(step) : undefined;
    const missed = guessed !== undefined && !pivots[step].tied.includes(guessed);
    words.className = missed
      ? "prediction missed"
      : revealed || step === last
        ? "takeaway"
        : "prediction";
    const headings = ["Spot", "cost of a try", "÷ chance", "= ratio"];
    fill(ratios, step < last && dataTable("Candidates", headings, reachable().map(row)));
    fill(onward.children[0], step === last ? "Start over" : revealed ? "Grade it" : "Show ratios");
    [back.disabled, finish.disabled] = [step === 0, step === last];
    const graded = pivots.slice(0, step).map(({ vertex, grade }) => `${vertex}: ${number(grade)}`);
    figure.describe(`The board. Graded so far: ${graded.join(", ") || "only the star"}.`);
    figure.redraw();
    offerLines(host, {
      at: 2 * step + Number(revealed),
      last: 2 * last,
      goTo: (line) => goTo(Math.floor(line / 2), line % 2 === 1),
    });
  };

  const pickable = () => (revealed ? [] : reachable().map(([name]) => name));
  const figure = scope.own(createGraphFigure(board.scene, paint, { pickable, onPick: guess }));
  const [words, ratios] = [h("p", { "aria-live": "polite" }), h("div", { class: "ratios" })];
  const advance = () => (step === last ? goTo(0) : revealed ? goTo(step + 1) : guess());
  const onward = button("", advance, { key: "N", class: "primary" });
  const back = button("Back", () => goTo(step - 1), { key: "B" });
  const finish = button("Finish", () => goTo(last), { key: "F" });
  const controls = h("div", { class: "tools" }, onward, back, finish);
  fill(
    host,
    introduction(
      "A try steps from a spot and walks on while it is in the green, graded set. Divide its cost by its chance of reaching the star: the least ratio is the next grade.",
    ),
    h(
      "div",
      { class: "scene guessing" },
      figure.element,
      stack(words, controls, ratios, scope.picker),
    ),
  );
  scope.onClose(pressByKey(controls));
  show();
}
