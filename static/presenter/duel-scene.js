// Two strategies side by side, from the same position and on the same flips.

import { button, fill, h, visuallyHidden } from "../core/dom.js";
import { announce } from "../core/site.js";
import { equation } from "../matches/coach-cards.js";
import { expertName, isMistake, nameOf, scoreSoFar } from "../matches/verdicts.js";
import { createPicture, showOnLanding } from "./picture.js";
import { strategyLabel } from "./talk.js";

/** @import { Tag } from "../games/types.js" */
/** @import { Demo } from "./demo.js" */
/** @import { Line } from "./line.js" */

/** The strategy after `name`, going round. @param {Line} line @param {string} name */
export function following({ strategies }, name) {
  return strategies[(strategies.findIndex((each) => each.name === name) + 1) % strategies.length]
    .name;
}

/** @param {Demo} demo @param {number} place 0 for the left side, 1 for the right */
export function changeRival(demo, place) {
  const { rivals } = demo.state;
  return demo.set({ rivals: rivals.with(place, following(demo.line, rivals[place])), duelTurn: 0 });
}

/** @param {Demo} demo */
export function createDuelScene(demo) {
  const sides = [0, 1].map((place) => createSide(demo, place));
  const verdict = h("p", { class: "verdict" });
  return {
    element: h("div", { class: "duel-scene" }, sides[0].element, sides[1].element, verdict),
    /** @param {boolean} fresh */
    show(fresh) {
      const said = sides.map((side) => side.show(fresh));
      verdict.textContent = verdictOf(demo);
      showOnLanding([verdict], demo.ui, demo.duel[0], fresh && demo.finished);
      announce(`${said.join(" ")} ${verdict.textContent}`);
    },
  };
}

/** @param {Demo} demo @param {number} place */
function createSide(demo, place) {
  const { ui } = demo;
  const picture = createPicture(demo, { compact: true });
  const [name, total, split] = [h("h2"), h("b"), h("div")];
  const label = ["Change", visuallyHidden(`the ${place ? "right" : "left"} strategy`)];
  const change = button(label, () => demo.run(() => changeRival(demo, place)), {
    key: `${place + 1}`,
  });
  return {
    element: h("section", {}, h("header", {}, name, change, total), picture.element, split),
    /** @param {boolean} fresh @returns {string} what it shows, in words */
    show(fresh) {
      const line = demo.duel[place];
      const last = line.turn === demo.state.duelTurn ? line.moves.at(-1) : undefined;
      /** @type {Tag[]} */
      const tags = [];
      if (last?.verdict && isMistake(last)) {
        const [best] = last.verdict.best;
        const text = `Mistake: ${ui.amount(last.verdict.mistake)}`;
        tags.push({ action: last.action, text, tone: "yours" });
        tags.push({ action: best, text: `${expertName(ui)}: ${nameOf(ui, best)}`, tone: "best" });
      }
      picture.show(line, demo.state.overlay, { fresh: Number(fresh && Boolean(last)), tags });
      name.textContent = strategyLabel(line, demo.state.rivals[place]);
      const running = line.moves.some(({ points }) => points) ? scoreSoFar(ui, line) : "";
      total.textContent = line.over ? ui.result(line.score, line) : running;
      const terms = line.review ?? line.split;
      fill(split, terms && equation(terms, line.over ? "score" : "on course for", ui.figure));
      showOnLanding([total, split], ui, line, fresh && Boolean(last) && !demo.playing);
      return `${name.textContent}: ${last ? ui.narrate(last, line) : ""} ${total.textContent}`;
    },
  };
}

/** @param {Demo} demo */
function verdictOf({ duel, line, state, finished }) {
  if (!finished) {
    const sides = line.opponent === "friend" && `Each plays ${line.side.toUpperCase()}. `;
    return `${sides || ""}Same start, same flips: only the choices differ.`;
  }
  const lead = (duel[0].score - duel[1].score) * (line.side === "max" ? 1 : -1);
  if (Math.abs(lead) < 1e-9) return "Level on these flips.";
  const winner = lead > 0 ? 0 : 1;
  const lost = duel.map(({ review }) => Math.abs(review?.mistakes ?? 0));
  const how = lost[winner] > lost[1 - winner] ? ", by luck: its choices were worse" : "";
  return `${strategyLabel(line, state.rivals[winner])} wins on these flips${how}.`;
}
