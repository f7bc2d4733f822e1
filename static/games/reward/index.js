// The reward game: one chip, a fixed prize, and the right to quit.

import { field } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { dollars, numeric } from "../../core/format.js";
import { AHEAD, proofUi } from "../proof/ui.js";

export default proofUi(
  {
    rules: ({ start }) =>
      `Pay for each random step and win ${dollars(start.prizes?.[0] ?? 0)} at the star. Quit whenever you like.`,
    glossary: [AHEAD],
    mountExtras(host, client) {
      const input = h("input", { type: "number", min: 0, step: "any", required: true });
      /** @param {SubmitEvent} event */
      function onsubmit(event) {
        event.preventDefault();
        const position = { ...client.match?.start, prizes: [input.valueAsNumber] };
        client.again(position);
      }
      const submit = h("button", {}, "Play for this prize");
      host.append(
        h("form", { class: "row prize-setting", onsubmit }, field("Prize, $", input), submit),
      );
      /** @type {string | undefined} */
      let shown;
      client.subscribe(({ match, start }) => {
        if (match !== shown) input.valueAsNumber = numeric(start.prizes[0]);
        shown = match;
      });
    },
  },
  { fixedPrize: true },
);
