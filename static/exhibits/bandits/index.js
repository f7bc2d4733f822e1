// Chapter 6: play bandits, race the strategies, then walk through Weber's proof.

import { armsMatch } from "../common/arms-match.js";
import { inParts } from "../common/parts.js";
import { onArms } from "./arms.js";
import { fairPart } from "./fair.js";
import { ledgerPart } from "./ledger.js";
import { orderPart } from "./order.js";
import { prevailingPart } from "./prevailing.js";
import { racePart } from "./race.js";

export default inParts({
  arms: {
    title: "Known arms",
    mount: armsMatch(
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
    mount: armsMatch(
      "bernoulli",
      {
        "old-faithful": "Old faithful",
        "two-strangers": "Two strangers",
        "short-records": "Short records",
        "the-long-run": "The long run",
      },
      "Earn, or learn?",
    ),
  },
  race: { title: "The race", mount: racePart },
  fair: { title: "Fair charge", mount: onArms(fairPart) },
  prevailing: { title: "Prevailing charge", mount: onArms(prevailingPart) },
  order: { title: "The best order", mount: onArms(orderPart) },
  proof: { title: "The proof", mount: onArms(ledgerPart) },
});
