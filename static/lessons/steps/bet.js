// A guess among a few written options, each with its own reply.

import { button, fill, h } from "../../core/dom.js";
import { onKeys } from "../../core/keys.js";
import { asChart, createTurnout, listVotes, share } from "../parts/ballot.js";
import { overlayField } from "../parts/fields.js";
import { createPicture, marksOf } from "../parts/picture.js";
import { createReply } from "../parts/reply.js";
import { createStatus, termsOf } from "../parts/terms.js";
import { createTakeaway } from "../parts/text.js";
import { whenChanged } from "../parts/when-changed.js";

/** @import { MountOnBoard, Split, StepKind } from "../types.js" */

/** @type {StepKind} */
export default {
  label: "Bet",
  mountOnBoard: mountBet,
  peek: ({ split }) => [split && `By option: ${listVotes(split)}.`],
  unpriced: true,
  editor: {
    title: "What do you think?",
    start: () => ({ options: ["Yes", "No"] }),
    fields: (form) => [
      form.wide(form.json("Options", "options", '["Yes", "No"]')),
      form.wide(form.json("A reply to each", "replies", "None")),
      form.json("The right option, counted from 1", "right", "A later step tells"),
    ],
    ofGame: ["overlay"],
    gameFields: (form, ui) => [overlayField(form, ui)],
  },
};

/** @type {MountOnBoard} */
function mountBet(host, step, context, ui) {
  const { options = [] } = step;
  const picture = createPicture(ui, step, { plain: true });
  picture.show(step.questions[0].position, [], marksOf(step));
  const status = createStatus();
  /** @param {number} index */
  const choose = (index) => status.during(context.sendAnswer(step, 0, index + 1));
  const buttons = options.map((option, i) => button(option, () => choose(i), { class: "move" }));
  const ballot = h(
    "div",
    { class: "ballot" },
    h("div", { class: "moves options", role: "group", "aria-label": "Your bet" }, buttons),
    status.element,
  );
  const stopKeys = onKeys((key) => {
    const control = buttons[Number(key) - 1];
    return Boolean(control?.offsetParent) && (() => control.click());
  });

  const rows = h("ul", { class: "choices options" });
  const split = asChart(rows);
  const [reply, point] = [createReply(), createTakeaway()];
  const turnout = createTurnout("have bet");
  const parts = [ballot, reply.element, split, turnout.element, point.element];
  const side = h("div", { class: "step-side" }, parts);
  fill(host, h("div", { class: "question" }, picture.element, side));

  const showRows = whenChanged(
    /** @param {Split | undefined} bets @param {number | null | undefined} right */
    (bets, right) => {
      const items = options.map((option, i) =>
        h(
          "li",
          { class: right === i + 1 ? "choice best" : "choice" },
          h("span", { class: "badge" }, i + 1),
          h("b", { class: "choice-name" }, option),
          right === i + 1 && h("b", { class: "price good" }, "✓ Right"),
          bets && share(bets, `${i + 1}`),
        ),
      );
      fill(rows, items);
    },
  );

  return {
    show(view) {
      const { step: now, you, hall, alone } = view;
      const [own, terms] = [Number(you?.answers?.[0] ?? 0), termsOf(view, 0)];
      ballot.hidden = !you || now.revealed;
      buttons.forEach((control, i) => {
        control.ariaPressed = `${own === i + 1}`;
        control.disabled = Boolean(terms.locked);
      });
      status.show(own > 0 && `Your ${terms.noun ?? "bet"}`, terms);
      split.hidden = Boolean((alone && !you?.marked) || (you && !now.revealed));
      showRows(alone ? undefined : now.results?.split, now.right);
      const right = now.right ? own === now.right : null;
      const given = `You said: ${options[own - 1]}`;
      reply.show(now.revealed && own ? { right, given, reply: now.replies?.[own - 1] } : undefined);
      turnout.show(hall, now.revealed);
      point.show(now.takeaway);
    },
    destroy() {
      stopKeys();
      picture.destroy();
    },
  };
}
