// Two projects, then three, solved exactly as the rewards and the discount change.

import { field, slider } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { armOf } from "../../games/arms/lanes.js";
import { named } from "../../games/projects/index.js";
import { chartScene } from "../common/charge-chart.js";
import { prediction } from "../common/prediction.js";
import { numberSetting } from "../common/settings.js";
import { createLineUp } from "./line-up.js";
import { DISCOUNT, parseRewards, REWARDS, RULE } from "./rewards.js";

/** @import { Stream } from "./rewards.js" */

/** @type {Record<Stream, string>} */
const LABELS = { up: "A Up", down: "A Down", b: "B", c: "C" };
const STREAMS = /** @type {Stream[]} */ (Object.keys(LABELS));
const RANGE = { min: 0.01, max: 0.99 };

/** @param {import("../common/scope.js").Scope} scope */
export function flipPart(scope) {
  const { host, settings, save } = scope;
  const request = { ...REWARDS, discount: numberSetting(settings.discount, DISCOUNT, RANGE) };
  for (const stream of STREAMS) {
    request[stream] = parseRewards(settings[stream] ?? "") ?? REWARDS[stream];
  }
  const lineUps = {
    without: scope.own(createLineUp("A and B")),
    with: scope.own(createLineUp("A, B and C")),
  };
  const moral = h("p", { class: "takeaway", role: "status" });
  const fault = h("p", { class: "bad", role: "alert" });
  const projects = scope.job("projects", {
    letFinish: true,
    onError: (error) => fill(fault, error),
  });

  function solve() {
    const asked = { ...request };
    projects(asked, (update) => show(update, asked));
  }

  /** @param {any} update @param {typeof request} asked */
  function show({ plans, first, sweeps }, asked) {
    const span = STREAMS.flatMap((stream) => asked[stream]);
    for (const [name, lineUp] of Object.entries(lineUps)) {
      if (plans) lineUp.show(plans[name], asked.discount, span);
      if (sweeps) lineUp.showSweep(sweeps[name]);
    }
    if (first) moral.textContent = lesson(first);
  }

  const inputs = STREAMS.map((stream) => {
    const input = h("input", { value: request[stream].join(", "), maxlength: 60 });
    input.addEventListener("input", () => {
      const rewards = parseRewards(input.value);
      input.ariaInvalid = `${!rewards}`;
      const wrong = inputs.some((each) => each.querySelector("[aria-invalid=true]"));
      fault.textContent = wrong ? RULE : "";
      if (!rewards) return;
      request[stream] = rewards;
      save({ [stream]: rewards.join() });
      solve();
    });
    return field(LABELS[stream], input);
  });
  const discount = slider(
    "Discount",
    { ...RANGE, step: 0.01, value: request.discount },
    (value) => {
      request.discount = value;
      save({ discount: `${value}` });
      solve();
    },
  );

  /** @param {boolean} added */
  function showC(added) {
    lineUps.with.element.hidden = moral.hidden = !added;
    waiting.hidden = added;
  }
  function addC() {
    save({ added: "c" });
    showC(true);
    moral.focus({ preventScroll: true });
  }
  function skip() {
    question.hidden = true;
    addC();
  }
  const waiting = h(
    "div",
    { class: "line-up waiting" },
    button("Add C", skip, { class: "primary" }),
  );
  const question = prediction(
    "A and B will not change. Can adding C change which of the two should go first?",
    ["Yes", "No"],
    0,
    () => {
      addC();
      return "It can.";
    },
  );
  moral.tabIndex = -1;

  const lead = h(
    "p",
    {},
    "A project is an arm with a choice: A can go Up or Down, once and for all. Each pays its list in turn, and the last number for ever.",
  );
  const form = h("div", { class: "streams", role: "group", "aria-label": "Rewards" }, inputs);
  fill(
    host,
    chartScene(
      [lineUps.without.element, lineUps.with.element, waiting],
      [lead, form, fault, discount.element, question, moral],
    ),
  );
  question.hidden = settings.added === "c";
  showC(question.hidden);
  solve();
}

/** @param {Record<"without" | "with", string[]>} first the moves of A or B that can come first in a best plan */
function lesson({ without: before, with: after }) {
  const retry = "Move the discount, or change a reward, until it does.";
  if (!after.length)
    return `With these numbers C is best for ever, so it does not turn A and B over. ${retry}`;
  if ([before, after].some((moves) => new Set(moves.map(armOf)).size > 1)) {
    return `With these numbers A and B can tie, so C does not strictly turn them over. ${retry}`;
  }
  if (armOf(before[0]) === armOf(after[0])) {
    return `With these numbers C does not turn A and B over. ${retry}`;
  }
  const order = (/** @type {string} */ move) => `${named(move)} before ${move === "B" ? "A" : "B"}`;
  return `It flips: ${order(before[0])} without C, ${order(after[0])} with it. An index would rank A and B by themselves, so no index can exist.`;
}
