// One line-up of projects, solved: what each first move is worth, its plan, and who wins at each discount.

import { button, fill, h } from "../../core/dom.js";
import { decimal, dollars, either } from "../../core/format.js";
import { armOf } from "../../games/arms/lanes.js";
import { named } from "../../games/projects/index.js";
import { ARM_TONES, continued, createColumns } from "../bandits/columns.js";

/** @typedef {{worth: number, best: boolean, steps: [action: string, reward: number][]}} Plan */
/** @typedef {{best: string[], from: number, to: number}} Run */

const PULLS = 14;
/** @type {Record<string, string>} */
const MARKS = { Up: "A↑", Down: "A↓" };

/** @param {Plan} plan */
const firstMove = (plan) => plan.steps[0][0];

/** @param {string} title */
export function createLineUp(title) {
  const chart = createColumns();
  const moves = h("div", { class: "tools", role: "group", "aria-label": `First moves, ${title}` });
  const [verdict, sweep, needle] = [h("span"), h("div", { class: "sweep" }), h("i")];
  const element = h(
    "section",
    { class: "line-up", "aria-label": title },
    h("header", {}, h("h2", {}, `${title}: `, verdict), moves),
    chart.element,
    h("div", { class: "sweep-row" }, h("small", {}, "By discount, 0 to 1"), sweep),
  );

  return {
    element,
    /** @param {Plan[]} plans @param {number} discount @param {number[]} span */
    show(plans, discount, span) {
      const best = plans.filter((plan) => plan.best);
      /** @param {Plan} shown */
      function draw(shown) {
        const steps = continued(shown.steps, PULLS);
        for (const [i, each] of buttons.entries()) each.ariaPressed = `${plans[i] === shown}`;
        chart.show({
          description: `${shown.steps.map(([action]) => named(action)).join(", then ")} for ever, worth ${dollars(shown.worth)}.`,
          slots: PULLS,
          span,
          figured: true,
          columns: steps.map(([action, whole], turn) => ({
            whole,
            value: whole * discount ** turn,
            tone: ARM_TONES[armOf(action)],
            name: MARKS[action] ?? action,
          })),
        });
      }
      const buttons = plans.map((plan) =>
        button(`${named(firstMove(plan))} ${dollars(plan.worth)}`, () => draw(plan)),
      );
      fill(moves, buttons);
      verdict.textContent = `${either(best.map(firstMove).map(named))} first`;
      verdict.className = ARM_TONES[armOf(firstMove(best[0]))];
      needle.style.left = `${100 * discount}%`;
      draw(best[0]);
    },
    /** @param {Run[]} runs */
    showSweep(runs) {
      const bands = runs.map(({ best, from, to }) => {
        const words = either(best.map(named));
        const title = `${words} first, from ${decimal(from)} to ${decimal(to)}`;
        const tone = best.length > 1 ? "tone-5" : ARM_TONES[armOf(best[0])];
        const band = h("span", { class: tone, title }, to - from > 0.17 && `${words} first`);
        band.style.flexGrow = `${100 * (to - from) + 1}`;
        return band;
      });
      fill(sweep, bands, needle);
    },
    destroy: chart.destroy,
  };
}
