// A short text, beside a still picture of a board.

import { fill, h } from "../../core/dom.js";
import { overlayField } from "../parts/fields.js";
import { createPicture, marksOf } from "../parts/picture.js";
import { prose } from "../parts/text.js";

/** @type {import("../types.js").StepKind} */
export default {
  label: "Picture",
  placesOwnText: true,
  mountOnBoard(host, step, _context, ui) {
    const picture = createPicture(ui, step);
    picture.show(step.questions[0].position, [], marksOf(step));
    const words = h("div", { class: "step-side" }, prose(step.text));
    fill(host, h("div", { class: "question words-first" }, words, picture.element));
    return { show() {}, destroy: picture.destroy };
  },
  editor: {
    title: "A closer look",
    ofGame: ["overlay"],
    ofBoard: ["places"],
    gameFields: (form, ui) => [
      overlayField(form, ui),
      form.json("Places to light", "places", "None"),
    ],
  },
};
