// The rich uncle with every coin flipped in advance: try to end on a smaller prize than Gittins.

import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { dollars, numeric } from "../../core/format.js";
import { pressByKey } from "../../core/keys.js";
import { LETTERS } from "../../games/letters.js";
import { loadGame } from "../../games/load.js";
import { tapMove } from "../../matches/board.js";
import { MatchClient } from "../../matches/match-client.js";
import { createMoveButtons } from "../../matches/move-buttons.js";
import { introduction, stack } from "../common/layout.js";
import { createForecast } from "../common/prediction.js";
import { numberSetting } from "../common/settings.js";
import { createLanes, fatedPrize } from "./lanes.js";

/** @import { Match } from "../../games/types.js" */
/** @import { BoardScope } from "../common/on-board.js" */
/** @import { Lane } from "./lanes.js" */

const FIRST_SEED = 1;

/** @param {BoardScope} scope */
export async function fatesPart(scope) {
  const { host, board, settings, save, signal } = scope;
  const client = scope.own(new MatchClient(await loadGame("uncle")));
  if (signal.aborted) return;
  let seed = numberSetting(settings.seed, FIRST_SEED, { min: 0, max: 1e9, whole: true });
  /** @type {{lanes: Lane[], gittins: string[]} | undefined} */
  let deal;
  /** By seed, the player's prize less Gittins's. @type {Map<number, number>} */
  const margins = new Map();
  const fates = scope.job("fates");

  const lanes = scope.own(createLanes((letter, event) => tapMove(client, letter, event)));
  const moves = scope.own(createMoveButtons(client));
  const [verdict, tally] = [h("p", { class: "fate-verdict", "aria-live": "polite" }), h("div")];
  const forecast = createForecast();
  forecast.pose("You can see the future, and Gittins cannot. Can you end on a smaller prize?", [
    "Often",
    "Now and then",
    "Never",
  ]);
  const controls = h(
    "div",
    { class: "row" },
    button("Flip again", flipAgain, { key: "N", class: "primary" }),
    button("Same flips", start, { key: "R" }),
  );
  fill(
    host,
    introduction(
      "Flip every coin in advance. The bars are the grades that a chip will visit and the gold line is its prize, whichever chip you move when.",
    ),
    h(
      "div",
      { class: "scene fates" },
      stack(lanes.element, moves.element, verdict),
      stack(forecast.element, controls, tally, scope.picker),
    ),
  );
  client.subscribe(show);
  scope.onClose(pressByKey(controls));
  await start();

  function flipAgain() {
    save({ seed: `${++seed}` });
    return start();
  }

  async function start() {
    const found = await fates({ board: board.name, seed });
    if (!found) return;
    deal = undefined;
    // The same seed gives the match the very flips that have been laid out.
    if (await client.start({ game: "uncle", board: board.playable, seed })) deal = found;
    if (client.match) show(client.match);
  }

  /** @param {Match} match */
  function show(match) {
    if (!deal) return;
    /** @param {string[]} actions */
    const steps = (actions) =>
      board.chips.map((_, i) => actions.filter((a) => a === LETTERS[i]).length);
    const yours = steps(match.moves.map(({ action }) => action));
    lanes.show({ lanes: deal.lanes, yours, gittins: match.over ? steps(deal.gittins) : undefined });
    host.dataset.turn = `${match.turn}`;
    verdict.hidden = !match.over;
    if (match.over) {
      const winner = deal.gittins[deal.gittins.length - 1];
      const prize = numeric(fatedPrize(deal.lanes[LETTERS.indexOf(winner)]));
      margins.set(seed, Math.abs(match.score - prize) < 1e-9 * prize ? 0 : match.score - prize);
      const yoursSaid = h("strong", {}, `You collected ${dollars(match.score)}.`);
      fill(
        verdict,
        yoursSaid,
        ` Gittins, blind to the flips, collected ${dollars(prize)} with ${winner}. Its steps are underlined.`,
      );
      forecast.settle(
        2,
        "Gittins steps onto a higher stair only when no chip has a lower one. So the chip with the least fated prize arrives first.",
      );
    }
    const count = (/** @type {number} */ sign) =>
      [...margins.values()].filter((margin) => Math.sign(margin) === sign).length;
    fill(tally, readouts({ "beat Gittins": count(-1), tied: count(0), lost: count(1) }));
  }
}
