// Policies as the corners of a cube, and each rule's path to the corner that no arrow leaves.

import { tone } from "../../charts/chart.js";
import { button, fill, h } from "../../core/dom.js";
import { counted } from "../../core/format.js";
import { stack, twoColumns } from "../common/layout.js";
import { prediction } from "../common/prediction.js";
import { createCube } from "./cube-picture.js";

/** @import { LabScope } from "../common/lab.js" */
/** @import { Position, Scene } from "./types.js" */
/** @typedef {{axes: number[], exits: number[], paths: Record<string, number[]>}} Corners */

const EVERY_RULE = "every";

/** @param {LabScope} lab @param {import("./subject.js").OpenSubject} openSubject */
export function cubePart(lab, openSubject) {
  /** @type {{scene: Scene, start: Position}} */
  let model;
  /** @type {Corners | null} */
  let cube = null;
  let [rule, round] = [lab.settings.path ?? "lowest", 0];

  const picture = lab.own(createCube());
  const [question, rules] = [h("div"), h("div", { class: "policy-paths" })];
  const caption = h("p", { class: "chart-key", "aria-live": "polite" });
  const seed = lab.seed("New luck");
  const player = lab.player(() => {
    const from = round < last() ? round : 0;
    const rounds = last() - from;
    player.play(Math.min(700 * rounds, 9000), (t) => showRound(from + Math.floor(t * rounds)));
  });
  const controls = player.tools("Step", stepOnce, seed.element);
  const drawn = h(
    "div",
    { class: "scene", hidden: true },
    stack(h("div", { class: "figure policy-cube" }, picture.element), caption),
    stack(question, rules, controls),
  );
  const ask = lab.job("policy_cube", {
    onError() {
      [cube, drawn.hidden] = [null, true];
    },
  });
  const subject = openSubject((scene, start) => {
    model = { scene, start };
    round = 0;
    load(true);
  });
  const about = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, "Every face has one sink"),
    h(
      "p",
      {},
      "With two actions a state, a policy is a row of bits: a corner of a cube. An edge is one " +
        "switch, and its arrow points the way that improves. A dotted edge is a tie.",
    ),
    h(
      "p",
      {},
      "Fix some states and a smaller game is left, with its own best policy. So without ties " +
        "every face has exactly one corner that no arrow leaves, and no path goes round in a " +
        "circle. A rule that makes several switches at once jumps across a face.",
    ),
  );
  fill(lab.host, subject.heading, lab.fault, drawn, twoColumns(about, subject.changes));
  lab.onChange = () => load(false);

  const chosen = () =>
    Object.keys(cube?.paths ?? {}).filter((name) => [name, EVERY_RULE].includes(rule));
  const last = () => Math.max(0, ...chosen().map((name) => (cube?.paths[name].length ?? 1) - 1));

  function stepOnce() {
    player.stop();
    showRound(round < last() ? round + 1 : 0);
  }

  /** @param {boolean} fresh whether the model is new, and not just the luck */
  function load(fresh) {
    player.stop();
    ask({ ...subject.request(), seed: seed.value }, (/** @type {Corners} */ corners) => {
      [cube, drawn.hidden] = [corners, false];
      if (!chosen().length) rule = "lowest";
      if (fresh) predict(corners);
      listRules(corners);
      showRound(fresh ? 0 : last());
    });
  }

  /** @param {Corners} corners */
  function predict({ axes, exits, paths }) {
    const visited = paths.lowest.length;
    const asked = `The lowest-numbered rule always switches the first state it can. Could it visit all ${exits.length} corners here?`;
    fill(
      question,
      prediction(asked, ["Yes", "No"], visited === exits.length ? 0 : 1, () => {
        choose("lowest");
        return `It visits ${visited === exits.length ? "every one" : visited}, though no corner is more than ${counted(axes.length, "edge")} from the best.`;
      }),
    );
  }

  /** @param {string} name */
  function choose(name) {
    rule = name;
    lab.save({ path: name });
    player.stop();
    showRound(last());
  }

  /** @param {Corners} corners */
  function listRules({ paths }) {
    const choices = Object.entries(model.scene.rules).map(([name, { title, about }], i) => {
      const choice = button(title, () => choose(name), {
        class: tone(i),
        title: about,
        value: name,
      });
      choice.append(h("small", {}, `${paths[name].length - 1}`));
      return choice;
    });
    fill(
      rules,
      choices,
      button("All seven", () => choose(EVERY_RULE), { value: EVERY_RULE }),
    );
  }

  /** @param {number} to */
  function showRound(to) {
    if (!cube) return;
    round = to;
    const [{ axes, exits, paths }, { scene, start }] = [cube, model];
    for (const each of rules.querySelectorAll("button"))
      each.ariaPressed = `${each.value === rule}`;
    const trails = chosen().map((name) => ({
      tone: tone(Object.keys(paths).indexOf(name)),
      corners: paths[name].slice(0, round + 1),
    }));
    const corner = trails[0].corners.at(-1) ?? 0;
    const policy = axes.map((state, axis) => {
      const switched = Boolean(corner & (1 << axis));
      const action = scene.actions.find(
        (each, i) => each.state === state && (i !== start.policy[state]) === switched,
      );
      return `${scene.states[state].name}: ${action?.name}`;
    });
    const where = rule === EVERY_RULE ? "each rule has its own colour" : policy.join(" · ");
    const words = `After ${counted(round, "round")}: ${where}.`;
    if (caption.textContent !== words) caption.textContent = words;
    picture.show({
      description: `A cube of ${exits.length} policies. ${words}`,
      exits,
      paths: trails,
    });
  }
}
