// The Simulate view of a game page: a race that follows the match's board while it is open.

import { createRace } from "./race.js";

/**
 * @param {HTMLElement} host hiding it stops the race
 * @param {import("../matches/match-client.js").MatchClient} client
 */
export function mountSimulation(host, client) {
  const race = createRace(client.ui.amount, client.ui.glossary);
  host.append(race.element);
  /** @type {string | undefined} */
  let raced;

  function follow() {
    const { match } = client;
    if (host.hidden || !match) return race.stop();
    // Another match on the same board, from the same start, is the same race.
    const setting = JSON.stringify([match.board ?? match.scene, match.start, match.side]);
    if (setting !== raced) race.run({ match: match.match });
    raced = setting;
  }

  client.subscribe(follow);
  new MutationObserver(follow).observe(host, { attributeFilter: ["hidden"] });
}
