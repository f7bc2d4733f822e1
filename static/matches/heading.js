// The words around a match: its title, its rules, its star, and the game's own questions.

import { fill, h, required } from "../core/dom.js";
import { withTerms } from "../core/terms.js";
import { createStanding } from "./standing.js";

/** @import { MatchClient } from "./match-client.js" */

/** @param {MatchClient} client */
export function mountHeading(client) {
  const { ui } = client;
  const questions = ui.glossary.filter(({ words }) => !words);
  required(".glossary").hidden = questions.length === 0;
  fill(
    required("#glossary"),
    questions.map(({ question, answer }) =>
      h("details", {}, h("summary", {}, question), h("p", {}, withTerms(answer, ui.glossary))),
    ),
  );
  required(".match-side .coach").append(createStanding(client));
  client.onNewView((match) => {
    document.title = `${match.title} · Gittins Playground`;
    required("#title").textContent = match.title;
    fill(required("#rules"), withTerms(ui.rules(match), ui.glossary));
    required("#intro").textContent = match.intro;
  });
}
