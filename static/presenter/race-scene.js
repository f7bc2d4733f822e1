// Ten thousand games from the position that the demonstration started in.

import { createRace } from "../simulation/race.js";

/** @param {import("./demo.js").Demo} demo */
export function createRaceScene(demo) {
  const race = createRace(demo.ui.amount, demo.ui.glossary);
  /** @type {string | undefined} */
  let raced;
  return {
    element: race.element,
    show() {
      const position = demo.line.start;
      if (JSON.stringify(position) !== raced) race.run({ ...demo.source, position });
      raced = JSON.stringify(position);
    },
  };
}
