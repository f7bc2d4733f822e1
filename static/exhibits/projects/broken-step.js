// Pick the step of Weber's proof that projects break, and see A's two staircases.

import { chartKey } from "../../charts/key.js";
import { button, fill, h } from "../../core/dom.js";
import { decimal, dollars } from "../../core/format.js";
import { ARM_TONES, chartScene, continued, createChargeChart } from "../common/charge-chart.js";
import { STEPS } from "../common/weber-steps.js";
import { DISCOUNT, REWARDS } from "./rewards.js";

const PULLS = 6;
const REPLIES = [
  "This holds. Set A’s fair charge by its better way, and neither way makes a profit.",
  "This holds. The casino can cut A’s price whichever way it goes, and the better way breaks even.",
  "This holds. It only adds up the first two steps, one project at a time.",
  "That is the one. A has two staircases, and the strategy picks which. Up breaks even, but Down is charged more: breaking even no longer means paying the most.",
];

/** @param {import("../common/scope.js").Scope} scope */
export async function brokenStepPart(scope) {
  const solved = await scope.job("projects")({ ...REWARDS, discount: DISCOUNT });
  /** @type {Record<string, number[]>} */
  const charges = solved?.charges ?? {};
  const ways = Object.keys(charges).map((way) => ({ way, chart: scope.own(createChargeChart()) }));
  /** @param {boolean} revealed */
  function show(revealed) {
    for (const { way, chart } of ways) {
      const rewards = continued(way === "Up" ? REWARDS.up : REWARDS.down, PULLS);
      const stairs = revealed ? continued(charges[way], PULLS) : [];
      const billed = revealed ? ` It is charged ${stairs.map(dollars).join(", ")}.` : "";
      chart.show({
        description: `A ${way} pays ${rewards.map(dollars).join(", ")}.${billed}`,
        slots: PULLS,
        span: Object.values(charges).flat(),
        bars: rewards.map((value) => ({
          value,
          tone: `${ARM_TONES[0]} soft`,
          label: decimal(value),
        })),
        stairs,
      });
    }
  }

  const reply = h("p", { role: "status" });
  const choices = STEPS.map((step, i) =>
    button(`${i + 1}. ${step}`, () => {
      const fails = i === STEPS.length - 1;
      choices[i].className = fails ? "fails" : "holds";
      reply.className = fails ? "takeaway" : "";
      reply.textContent = REPLIES[i];
      if (fails) show(true);
    }),
  );
  const panels = ways.map(({ way, chart }) =>
    h("div", { class: ARM_TONES[0] }, h("b", {}, `If A goes ${way}`), chart.element),
  );
  const key = chartKey({ column: "reward", stairs: "prevailing charge" });
  const lead = h("p", {}, h("strong", {}, "No index exists, so the proof must fail. "), "Where?");
  fill(
    scope.host,
    chartScene(
      [key, h("div", { class: "staircases ways" }, panels)],
      [lead, h("div", { class: "stack step-choices" }, choices), reply],
    ),
  );
  show(false);
}
