// Gittins against the rules that are used in practice, on the shared simulator.

import { menu } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { dollars } from "../../core/format.js";
import { createRace } from "../../simulation/race.js";
import { stack } from "../common/layout.js";
import { prediction } from "../common/prediction.js";
import { choiceSetting } from "../common/settings.js";

const BOARDS = {
  "bernoulli/old-faithful": "Unknown arms: Old faithful",
  "bernoulli/two-strangers": "Unknown arms: Two strangers",
  "bernoulli/short-records": "Unknown arms: Short records",
  "arms/the-mine": "Known arms: The mine",
  "arms/ups-and-downs": "Known arms: Ups and downs",
};

const RIVALS = {
  Greedy: "Pulls the arm with the best average so far, and never experiments.",
  UCB: "Gives each arm the benefit of the doubt: the best that its record could hide.",
  "Thompson sampling": "Guesses each arm’s chance by a draw from its curve, and trusts the guess.",
};

/** @param {import("../common/scope.js").Scope} scope */
export function racePart(scope) {
  const { host, settings, save } = scope;
  const first = choiceSetting(settings.race, BOARDS);
  const cards = Object.entries(RIVALS).map(([name, about], i) =>
    h("li", { class: `panel tone-${i + 1}` }, h("h2", {}, name), h("p", {}, about)),
  );
  const track = stack(h("ul", { class: "rivals" }, cards));
  const results = h("div");
  /** @type {ReturnType<typeof createRace> | undefined} */
  let running;

  /** Each game has its own strategies, so each board gets a race of its own. @param {string} path */
  function run(path) {
    const [game, board] = path.split("/");
    save({ race: path });
    running?.destroy();
    running = createRace(dollars);
    fill(results, running.element);
    running.run({ game, board });
  }

  function begin() {
    if (running) return;
    if (settings.audience) return fill(track, h("p", {}, "Watch the race on the projector."));
    fill(track, results, h("div", { class: "row" }, menu("Board", BOARDS, first, run)));
    run(first);
  }

  const question = prediction(
    "On Old faithful, one arm wins 55% of the time and two are strangers. Who comes closest to Gittins?",
    Object.keys(RIVALS),
    Object.keys(RIVALS).indexOf("Thompson sampling"),
    () => {
      begin();
      return "Thompson sampling. Greedy learns too little. UCB learns as if the casino would never close.";
    },
  );
  fill(host, h("div", { class: "stack strategy-race" }, question, track));
  if (settings.race) begin();
  scope.onClose(() => running?.destroy());
}
