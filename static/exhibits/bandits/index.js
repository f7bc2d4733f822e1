// Chapter 6: play bandits, race the strategies, then walk through Weber's proof.

import { inParts } from "../parts.js";
import { fairCharge } from "./fair.js";
import { closingArgument } from "./ledger.js";
import { bestOrder } from "./order.js";
import { playPart } from "./play.js";
import { prevailingCharge } from "./prevailing.js";
import { race } from "./race.js";

export default inParts({
  arms: {
    title: "Known arms",
    mount: playPart(
      "arms",
      {
        "the-mine": "The mine",
        "ups-and-downs": "Ups and downs",
        "long-apprenticeship": "The long apprenticeship",
      },
      "Which arm would you pull first?",
    ),
  },
  bernoulli: {
    title: "Unknown arms",
    mount: playPart(
      "bernoulli",
      {
        "old-faithful": "Old faithful",
        "two-strangers": "Two strangers",
        "short-records": "Short records",
      },
      "Earn, or learn?",
    ),
  },
  race: { title: "The race", mount: race },
  fair: { title: "Fair charge", mount: fairCharge },
  prevailing: { title: "Prevailing charge", mount: prevailingCharge },
  order: { title: "The best order", mount: bestOrder },
  proof: { title: "The proof", mount: closingArgument },
});
