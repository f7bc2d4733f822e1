// Learning the matrix from a walk on a chain that is hidden, or from a pasted sequence.

import { dataTable, field } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { historyButtons } from "../../core/history-buttons.js";
import { offerPicture } from "../../core/picture-button.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { draftMenu, linkedDrafts } from "../common/linked-drafts.js";
import { createForecast } from "../common/prediction.js";
import { numberSetting } from "../common/settings.js";
import { chainDrafts, chainMenu } from "./chains.js";
import { drawingOf } from "./diagram.js";
import { trail } from "./figures.js";

/**
 * @typedef {object} Answer
 * @property {string[]} states
 * @property {number} steps
 * @property {string[]} recent
 * @property {number[][]} counts
 * @property {number[][]} probability
 * @property {number[][]} low
 * @property {number[][]} high
 * @property {number[][]} [truth]
 * @property {string[]} [warnings]
 */

const MOST_STEPS = 100_000;
const SAMPLE =
  "sun sun rain rain rain sun cloud sun sun cloud rain cloud sun sun sun rain cloud cloud sun";

/** @type {import("../common/linked-drafts.js").Spelling<string>} */
const SEQUENCE = {
  kind: "sequence",
  read: ({ sequence }) => sequence ?? SAMPLE,
  spell: (text) => ({ sequence: text === SAMPLE ? null : text }),
  builtInName: (text) => (text === SAMPLE ? "sample" : undefined),
  longest: 1500,
};

/** @param {import("../common/lab.js").LabScope} lab */
export async function hiddenPart(lab) {
  const [chains, sequences] = await Promise.all([chainDrafts(lab), linkedDrafts(lab, SEQUENCE)]);
  let steps = numberSetting(lab.settings.seen, 30, { min: 0, max: MOST_STEPS, whole: true });
  const source = lab.menu("source", "Learn from", {
    walk: "A walk on a hidden chain",
    pasted: "A sequence that you paste",
  });
  const [forecast, player, seed] = [createForecast(), lab.player(run), lab.seed("New walk")];
  const revealed = lab.checkbox("reveal", "Show the true P");
  const text = h("textarea", { rows: 9, maxlength: 1_000_000 }, sequences.value);
  let replacing = false;
  text.addEventListener("beforeinput", () => {
    replacing = text.value !== "" && text.selectionEnd - text.selectionStart === text.value.length;
  });
  text.addEventListener("input", () =>
    replacing ? sequences.begin(text.value, { own: true }) : sequences.commit(text.value, text),
  );
  const travel = lab.own(historyButtons(sequences));
  const pasted = stack(
    draftMenu("Sequence", sequences, SEQUENCE, {
      builtIn: { sample: "A sample of weather" },
      open: () => SAMPLE,
      describe: (own) => ({
        title: `Your own: ${own.slice(0, 20)}…`,
        about: counted(own.length, "character"),
      }),
    }),
    field("States, parted by spaces, commas or lines; or letters, as in HTTHH", text),
    travel.element,
  );
  const walked = stack(
    forecast.element,
    player.tools("Step", step, seed.element),
    chainMenu(chains),
    revealed.element,
  );
  const findings = h("div", { class: "panel findings stack hero pictured" });
  const ask = lab.job("markov", { onError: () => fill(findings), letFinish: true });
  fill(
    lab.host,
    introduction(
      "You see only where the walker goes. Count its steps out of each state, and the matrix comes into focus.",
    ),
    twoColumns(findings, stack(source.element, walked, pasted, lab.fault)),
  );
  let seen = seed.value;
  lab.onChange = () => (seen === seed.value ? load() : restart());
  pose();
  let graph = chains.value;
  chains.subscribe((chosen) => {
    if (chosen === graph) return;
    graph = chosen;
    restart();
  });
  sequences.subscribe((sequence) => {
    if (text.value !== sequence) text.value = sequence;
    load();
  });

  function pose() {
    forecast.pose("With 100 times the steps, how much narrower are the error bars?", [
      "Twice",
      "10 times",
      "100 times",
    ]);
  }

  function restart() {
    seen = seed.value;
    player.stop();
    pose();
    go(30);
  }

  function step() {
    player.stop();
    go(steps + 1);
  }

  function run() {
    const from = steps < MOST_STEPS ? Math.max(steps, 1) : 1;
    player.play(6000, (progress) => go(Math.round(from * 100 ** progress)));
  }

  /** @param {number} count */
  function go(count) {
    steps = Math.min(count, MOST_STEPS);
    lab.save({ seen: `${steps}` });
    load();
  }

  function load() {
    pasted.hidden = source.value !== "pasted";
    walked.hidden = !pasted.hidden;
    if (walked.hidden) player.stop();
    const question = walked.hidden
      ? { ask: "pasted", text: text.value }
      : { ask: "hidden", drawing: drawingOf(graph), steps, seed: seed.value };
    ask({ question }, show);
  }

  /** @param {Answer} answer */
  function show(answer) {
    const { states, warnings = [] } = answer;
    const truth = revealed.value ? answer.truth : undefined;
    const rows = states.map((name, i) => {
      const left = answer.counts[i].reduce((sum, count) => sum + count);
      const heading = h(
        "span",
        {},
        name,
        h("small", {}, left ? `left ${counted(left, "time")}` : "never left"),
      );
      return [heading, ...states.map((_, j) => errorBar(answer, i, j, left > 0, truth?.[i][j]))];
    });
    fill(
      findings,
      h("h2", {}, `P, judging by ${counted(answer.steps, "step")}`),
      trail(answer.recent),
      h(
        "div",
        { class: "estimates" },
        dataTable("The estimated matrix", ["", ...states.map((name) => `to ${name}`)], rows),
      ),
      h(
        "p",
        { class: "muted" },
        "Each track runs from 0 to 1. The dot is the estimate and the bar its 95% interval.",
        truth && " The green line is the truth.",
      ),
      warnings.map((warning) => h("p", { class: "bad" }, warning)),
    );
    offerPicture(findings);
    if (answer.truth && answer.steps >= 3000) {
      forecast.settle(
        1,
        "Error shrinks with the square root of the count, in each row that the walker keeps visiting.",
      );
    }
  }
}

/** @param {Answer} answer @param {number} i @param {number} j @param {boolean} known @param {number} [truth] */
function errorBar({ probability, low, high }, i, j, known, truth) {
  const track = h(
    "div",
    { class: "track" },
    h("i", { class: "interval" }),
    truth !== undefined && h("i", { class: "true-value" }),
    known && h("i", { class: "estimate" }),
  );
  const places = {
    low: low[i][j],
    high: high[i][j],
    estimate: probability[i][j],
    truth: truth ?? 0,
  };
  for (const [name, place] of Object.entries(places))
    track.style.setProperty(`--${name}`, `${100 * place}%`);
  return h(
    "div",
    {},
    h("b", {}, known ? decimal(places.estimate, 3) : "?"),
    truth !== undefined && h("span", { class: "good" }, ` true ${decimal(truth, 3)}`),
    track,
    h("small", {}, `${decimal(places.low)} to ${decimal(places.high)}`),
  );
}
