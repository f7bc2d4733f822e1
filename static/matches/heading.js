// The words around a match: its title, its rules, its star, and what the coach's terms mean.

import { fill, h, required } from "../core/dom.js";
import { createStanding } from "./standing.js";

/** @import { MatchClient } from "./match-client.js" */

const SPLIT = {
  question: "What are par, mistakes and luck?",
  answer:
    "Par is the average score of perfect play. A mistake is what one choice costs you on average, " +
    "however it turns out. Luck is how far the flips have run from their average. The three add " +
    "up to your score exactly, in every match, and only the mistakes are up to you.",
};

/** @param {MatchClient} client */
export function mountHeading(client) {
  const { ui } = client;
  fill(
    required("#glossary"),
    [...ui.glossary, SPLIT].map(({ question, answer }) =>
      h("details", {}, h("summary", {}, question), h("p", {}, answer)),
    ),
  );
  required(".match-side .coach").append(createStanding(client));
  client.onNewView((match) => {
    document.title = `${match.title} · Gittins Playground`;
    required("#title").textContent = match.title;
    required("#rules").textContent = ui.rules(match);
    required("#intro").textContent = match.intro;
  });
}
