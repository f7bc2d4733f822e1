// The whole argument in three lines, each one a comparison between two bars.

import { button, fill, h, segmented } from "../../core/dom.js";
import { decimal, dollars, numeric } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { clamp } from "../../core/motion.js";
import { offerPicture } from "../../core/picture-button.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { choiceSetting, numberSetting } from "../common/settings.js";
import { offerLines } from "../lines.js";

/** @import { Figure } from "../../core/format.js" */
/** @import { BoardScope } from "../common/on-board.js" */
/** @typedef {{mean: Figure | null, stderr?: Figure | null}} Term */
/** @typedef {{par: number, strategies: Term[]}} Results */

const RIVALS = { random: "Random", "lowest-hitting-time": "Lowest hitting time" };
const BARS = ["Rival’s cost", "Rival’s prize", "Gittins’s prize", "Gittins’s cost"];
const LINES = [
  [
    "≥",
    "On average, any strategy pays at least the prize it collects.",
    "Nobody profits from the grand teaser.",
  ],
  [
    "≥",
    "That prize is at least the one Gittins collects.",
    "Gittins takes the least fated prize, on every set of flips.",
  ],
  [
    "=",
    "And Gittins’s prize is, on average, just what Gittins pays.",
    "It never leaves a chip that is ahead, so its game is fair.",
  ],
];

/** @param {BoardScope} scope */
export function argumentPart(scope) {
  const { host, board, settings, save } = scope;
  let told = numberSetting(settings.lines, 1, { min: 1, max: LINES.length, whole: true });
  const [solve, simulate] = [scope.job("argument"), scope.job("simulate")];
  const bars = BARS.map((name) => {
    const [value, bar] = [h("b", {}, "…"), h("div", { class: "bar" })];
    return {
      value,
      bar,
      element: h("div", { class: "term-bar" }, h("div", {}, value, bar), h("span", {}, name)),
    };
  });
  const signs = LINES.map(([sign]) => h("i", {}, sign));
  const lines = LINES.map(([, claim, why]) => h("li", {}, h("strong", {}, claim), " ", why));
  const close = h(
    "p",
    { class: "takeaway" },
    h("strong", {}, "So nothing costs less than Gittins. ∎"),
  );
  const onward = button("Next line", () => tell(told + 1), { key: "N", class: "primary" });
  const controls = h("div", { class: "row" }, onward);
  const rivals = segmented("Rival", RIVALS, (rival) => {
    save({ rival });
    compare(rival);
  });
  const caveat = h(
    "p",
    { class: "muted", hidden: true },
    "This board is too large to work out the rival’s figures exactly. They are estimates, and may be off by the margin shown.",
  );
  const chain = bars.flatMap(({ element }, i) => [element, signs[i]]);
  const figure = h("div", { class: "figure inequality" }, chain);
  offerPicture(figure);
  fill(
    host,
    introduction(
      "Play the chip game in any way you like, and keep the teasers’ prizes in your head.",
    ),
    twoColumns(
      figure,
      stack(
        h("ol", { class: "argument", "aria-live": "polite" }, lines),
        controls,
        close,
        rivals.element,
        caveat,
        scope.picker,
      ),
    ),
  );
  scope.onClose(pressByKey(controls));
  tell(told);
  compare(choiceSetting(settings.rival, RIVALS));

  /** @param {number} count */
  function tell(count) {
    if (count !== told) save({ lines: `${count}` });
    told = count;
    lines.forEach((line, i) => {
      line.hidden = i >= told;
      for (const part of [signs[i], bars[i + 1].element])
        part.classList.toggle("untold", i >= told);
    });
    controls.hidden = told === LINES.length;
    close.hidden = !controls.hidden;
    offerLines(host, { at: told - 1, last: LINES.length - 1, goTo: (line) => tell(line + 1) });
  }

  /** @param {keyof typeof RIVALS} rival */
  async function compare(rival) {
    rivals.select(rival);
    simulate(null);
    for (const { value } of bars.slice(0, 2)) fill(value, "…");
    /** @type {{terms: number[] | null} | undefined} */
    const exact = await solve({ board: board.name, rival });
    if (!exact) return;
    caveat.hidden = Boolean(exact.terms);
    const terms = exact.terms?.map((mean) => ({ mean })) ?? (await estimate(rival));
    if (terms) draw(terms);
  }

  /** @param {string} rival @returns {Promise<Term[] | undefined>} */
  async function estimate(rival) {
    const alone = Math.min(...board.chips.map((name) => numeric(board.hitting_times[name])));
    const games = Math.round(clamp(1e5 / alone, 100, settings.audience ? 500 : 5000));
    /** By game. @type {Record<string, Results>} */
    const raced = {};
    for (const [game, name] of Object.entries({ uncle: board.playable, chips: board.name })) {
      const last = await simulate({ game, board: name, games, strategies: [rival] });
      if (!last) return undefined;
      raced[game] = last.results;
    }
    const { chips: costs, uncle: prizes } = raced;
    return [costs.strategies[0], prizes.strategies[0], { mean: prizes.par }, { mean: costs.par }];
  }

  /** @param {Term[]} terms */
  function draw(terms) {
    const heights = terms.map(({ mean }) => numeric(mean ?? "inf"));
    const tallest = Math.max(...heights.filter(Number.isFinite));
    terms.forEach(({ stderr }, i) => {
      const margin = stderr && h("small", {}, `± ${decimal(2 * numeric(stderr))}`);
      fill(bars[i].value, dollars(heights[i]), margin || null);
      bars[i].bar.style.setProperty("--share", `${Math.min(1.05, heights[i] / tallest)}`);
    });
  }
}
