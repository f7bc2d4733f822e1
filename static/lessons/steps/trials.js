// A few ways of playing, each tried ten times and then a thousand, with their averages as bars.

import { createClock } from "../../core/clock.js";
import { button, fill, h } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { offerPicture } from "../../core/picture-button.js";
import { announce } from "../../core/site.js";
import { createPicture } from "../parts/picture.js";
import { takeaway } from "../parts/text.js";

/** @import { GameUi } from "../../games/types.js" */
/** @import { MountOnBoard, StepKind } from "../types.js" */

const FEW = 10;
const MILLISECONDS = 1800;

/** @type {StepKind} */
export default {
  label: "Many games",
  mountOnBoard: mountTrials,
  editor: {
    title: "Try it a thousand times",
    start: () => ({ ways: { "Always A": "A", "Always B": "B" } }),
    fields: (form) => [
      form.wide(form.json("Ways of playing", "ways", '{"Always A": "A", "Best": "gittins"}')),
      form.text("Shown after the last game", "conclusion", 2),
    ],
  },
};

/** @param {number[]} scores @param {number} games */
const average = (scores, games) => scores.slice(0, games).reduce((a, b) => a + b, 0) / (games || 1);

/** @type {MountOnBoard} */
function mountTrials(host, step, context, ui) {
  const { trials = [] } = step;
  const all = trials[0].scores.length;
  const averages = trials.flatMap(({ scores }) => [FEW, all].map((n) => average(scores, n)));
  const longest = 1.1 * Math.max(...averages.map(Math.abs));
  const lanes = trials.map(({ label, scores }) => createLane(ui, label, scores, longest));
  const picture = createPicture(ui, step, { compact: true });
  picture.show(step.questions[0].position, []);

  const clock = createClock();
  const conclusion = h("div", { tabindex: -1 });
  const more = button(`Play ${FEW} games`, playOn, { class: "primary" });
  let target = 0;

  function playOn() {
    if (target === all) return;
    const from = target;
    target = from ? all : FEW;
    more.textContent = `Play ${decimal(all)} games`;
    clock.animate(MILLISECONDS, (progress) => {
      // Slowly at first, while each game still moves the average.
      const games = Math.round(from + (target - from) * progress ** (from ? 3 : 1));
      for (const lane of lanes) lane.show(games);
      if (progress < 1) return;
      announce(lanes.map((lane) => lane.summary(games)).join(" "));
      if (games < all) return;
      more.hidden = true;
      fill(conclusion, takeaway(step.conclusion));
      context.onFinished?.(conclusion);
    });
  }

  const bars = h(
    "div",
    { class: "lanes-of-games pictured" },
    lanes.map(({ element }) => element),
  );
  offerPicture(bars);
  const side = h("div", { class: "step-side" }, bars, more, conclusion);
  fill(host, h("div", { class: "question trials" }, picture.element, side));
  return {
    hasOwnEnd: true,
    show() {},
    destroy() {
      clock.stop();
      picture.destroy();
    },
  };
}

/** @param {GameUi} ui @param {string} label @param {number[]} scores @param {number} longest the average that fills the bar */
function createLane(ui, label, scores, longest) {
  const [figure, bar, games] = [h("b"), h("i"), h("p", { class: "lane-games muted" })];
  const element = h(
    "div",
    { class: "lane" },
    h("p", {}, h("span", {}, label), figure),
    h("span", { class: "meter" }, bar),
    games,
  );
  /** @param {number} played */
  function show(played) {
    const mean = average(scores, played);
    figure.textContent = played ? `average ${ui.amount(mean)}` : "";
    bar.style.width = `${Math.min(100, (100 * Math.abs(mean)) / longest)}%`;
    const each = scores.slice(0, Math.min(played, FEW)).map((one) => h("span", {}, ui.amount(one)));
    fill(games, played > FEW ? `over ${decimal(played)} games` : played ? each : "no games yet");
  }
  show(0);
  /** @param {number} played */
  const summary = (played) => `${label}: ${figure.textContent} over ${played} games.`;
  return { element, show, summary };
}
