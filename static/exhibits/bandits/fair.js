// Step 1 of the proof: slide the charge until playing an arm just breaks even.

import { createLineChart } from "../../charts/lines.js";
import { readouts, slider } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { dollars } from "../../core/format.js";
import { numberSetting } from "../mount.js";
import { prediction } from "../prediction.js";
import { createArmPicture, inCasino, scene } from "./casino.js";
import { ARM_TONES } from "./columns.js";

const RANGE = { min: 0, max: 10 };
const BAND = 1;

export const fairCharge = inCasino((host, casino, { settings, save }) => {
  let charge = numberSetting(settings.charge, 2, RANGE);
  /** The curve is drawn only as far as the slider has been. */
  let reached = charge;
  const picture = createArmPicture(casino, settings.arm ?? "B", (arm) => {
    save({ arm });
    reached = charge;
    show();
  });
  const chart = createLineChart();
  const [figures, moral] = [h("div"), h("div", { "aria-live": "polite" })];
  const range = { ...RANGE, step: 0.1, value: charge, format: dollars };
  const control = slider("Charge per pull", range, (value) => {
    [charge, reached] = [value, Math.max(reached, value)];
    save({ charge: `${value}` });
    show();
  });

  function show() {
    const arm = picture.arm();
    const curve = casino.profits[arm].map(([x, y]) => ({ x, y }));
    const here = curve.find(({ x }) => x >= charge - 1e-9) ?? curve[0];
    const [fair] = casino.indices[arm];
    const found = reached >= fair - 1e-9;
    const root = { x: fair, y: 0 };
    picture.show([], { indexed: found });
    chart.show({
      description: `At a charge of ${dollars(here.x)}, the best play makes ${dollars(here.y)}.`,
      series: [
        { label: "", tone: `${ARM_TONES[arm]} spot`, points: [here, here] },
        { label: "", tone: "tone-0 spot", points: found ? [root, root] : [] },
        { label: "", tone: ARM_TONES[arm], points: curve.filter(({ x }) => x <= reached + 1e-9) },
      ],
      x: { title: "charge per pull", domain: [RANGE.min, RANGE.max], format: dollars },
      y: { domain: [-0.25 * curve[0].y, 1.05 * curve[0].y], format: dollars },
      reference: { label: found ? `breaks even at ${dollars(fair)}` : "break even", value: 0 },
    });
    fill(figures, readouts({ "average profit of the best play": dollars(here.y) }));
    const lesson = `${dollars(fair)} is this arm’s fair charge, and that is its index. At that price you can break even, but no way of playing makes a profit.`;
    if (moral.textContent !== (found ? lesson : "")) {
      fill(moral, found && h("p", { class: "takeaway" }, lesson));
    }
  }

  const question = prediction(
    "The band pays $2 now. What is the most you would pay per pull?",
    ["$2", "About $5", "Over $7"],
    2,
    () => `${dollars(casino.indices[BAND][0])}: you can drop a band that splits. Slide up to it.`,
  );
  const lead = h(
    "p",
    {},
    "Now the casino charges for each pull. Pull once, then stop when you like.",
  );
  fill(
    host,
    scene(
      [picture.element, chart.element],
      [lead, question, picture.chooser, control.element, figures, moral],
    ),
  );
  show();
  return () => {
    picture.destroy();
    chart.destroy();
  };
});
