// A worked solution, a line at a time, with the part of the board that each line uses lit.

import { menu } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { createWorking } from "../../matches/working.js";
import { actionField } from "../parts/fields.js";
import { createPicture } from "../parts/picture.js";

/** @type {import("../types.js").StepKind} */
export default {
  label: "Worked solution",
  mountOnBoard(host, step, _context, ui) {
    const picture = createPicture(ui, step);
    const { position } = step.questions[0];
    picture.show(position, []);
    const working = createWorking(step.lines ?? [], (lit) => picture.show(position, [], { lit }));
    const side = h("div", { class: "step-side" }, working.element);
    fill(host, h("div", { class: "question" }, picture.element, side));
    return {
      show() {},
      destroy() {
        working.destroy();
        picture.destroy();
      },
    };
  },
  editor: {
    title: "Working it out",
    ofGame: ["figure", "action"],
    gameFields: ({ step, reshape, choice }, ui, actions) => [
      menu("Work out the", { "": "best move", ...ui?.facts }, step.figure ?? "", (figure) =>
        reshape({ figure, action: figure && (step.action ?? actions[0]) }),
      ),
      step.figure && actionField(choice, actions),
    ],
  },
};
