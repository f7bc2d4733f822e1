// The student plays the algorithm: picks improving switches, or lets a rule pick, round by round.

import { chartKey, keyEntries } from "../../charts/key.js";
import { dataTable, menu } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { announce } from "../../core/site.js";
import { stack, twoColumns } from "../common/layout.js";
import { createForecast } from "../common/prediction.js";
import { choiceSetting } from "../common/settings.js";
import { createFigure } from "./figure.js";
import { createTally } from "./tally.js";
import { reason, valueMeaning, valueText } from "./words.js";

/** @import { LabScope } from "../common/lab.js" */
/** @import { Counts } from "./tally.js" */
/** @import { Position, Scene } from "./types.js" */

const ROUND_MILLISECONDS = 900;

/** @param {LabScope} lab @param {import("./subject.js").OpenSubject} openSubject */
export function playPart(lab, openSubject) {
  /** @type {Scene} */
  let scene;
  /** The start, and the position after each round. @type {Position[]} */
  let played = [];
  /** Where the rule goes from the last of those. @type {Position[]} */
  let ahead = [];
  /** @type {number[]} */
  let picked = [];
  /** @type {Counts | null} */
  let counts = null;
  let [rule, runs] = [lab.settings.rule ?? "all", 0];
  const now = () => played[played.length - 1];

  const [look, follow, race] = ["look", "run", "race"].map((job) => lab.job(`policy_${job}`));
  const tryGuess = lab.job("policy_look");
  const [figure, tally] = [lab.own(createFigure(pick)), createTally()];
  const [forecast, rules, legend] = [createForecast(), h("div"), chartKey()];
  const status = h("div", { class: "stack", tabindex: -1 });
  const standing = h("p");
  const values = h("details", { ontoggle: showValues });
  const buttons = {
    switch: button("Switch", makeSwitches, { key: "S", class: "primary" }),
    undo: button("Undo", () => back(played.length - 1), { key: "U" }),
    restart: button("Restart", () => back(1), { key: "R" }),
    step: button("Step", stepOnce, { key: "N" }),
    run: button("Run", () => (clock.running ? clock.stop() : run()), { key: "P" }),
  };
  const clock = lab.clock((running) => fill(buttons.run.children[0], running ? "Pause" : "Run"));
  const subject = openSubject(open);
  const side = h(
    "div",
    { class: "stack policy-side" },
    forecast.element,
    status,
    h("div", { class: "row" }, buttons.switch, buttons.undo, buttons.restart),
    h("div", { class: "policy-rule" }, rules, buttons.step, buttons.run),
  );
  const scenes = [
    twoColumns(stack(figure.element, legend), side),
    twoColumns(stack(tally.element, values), subject.changes),
  ];
  fill(lab.host, subject.heading, lab.fault);

  /** @param {Scene} opened @param {Position} start */
  function open(opened, start) {
    if (!scene) lab.host.append(...scenes);
    [scene, counts, played] = [opened, null, [start]];
    rule = choiceSetting(rule, scene.rules);
    const titles = Object.entries(scene.rules).map(([name, { title }]) => [name, title]);
    fill(rules, menu("Or let a rule pick", Object.fromEntries(titles), rule, chooseRule));
    fill(legend, legendOf(scene));
    ask();
    back(1);
    race(subject.request(), (update) => {
      counts = update;
      showCounts();
    });
  }

  /** The actions of the state that the prediction is about. */
  const candidates = () =>
    [...scene.actions.keys()].filter((action) => scene.actions[action].state === scene.puzzle);

  function ask() {
    const { puzzle, states, actions } = scene;
    if (puzzle === null) return;
    const names = candidates().map((action) => actions[action].name);
    forecast.pose(`Which action is best in “${states[puzzle].name}”?`, names);
  }

  /** Several actions may be best: a guess is right if the optimal policy stays optimal with it. */
  function settle() {
    if (scene.puzzle === null) return;
    const policy = [...now().policy];
    const [used, guess] = [candidates().indexOf(policy[scene.puzzle]), forecast.chosen()];
    const why = "That is what this optimal policy does there.";
    if (guess < 0 || guess === used) return forecast.settle(used, why);
    policy[scene.puzzle] = candidates()[guess];
    tryGuess({ ...subject.request(), policy }, ({ position }) => {
      if (position.switches.length) forecast.settle(used, why);
      else forecast.settle([used, guess], "It ties with what this optimal policy does there.");
    });
  }

  /** @param {string} name */
  function chooseRule(name) {
    rule = name;
    lab.save({ rule });
    halt();
  }

  /** Stop running, and forget where the rule was going. */
  function halt() {
    clock.stop();
    ahead = [];
    follow(null);
    look(null);
  }

  /** @param {number} length how much of the play to keep */
  function back(length) {
    halt();
    [played, picked] = [played.slice(0, length), []];
    show();
  }

  /** @param {number} action */
  function pick(action) {
    const { state } = scene.actions[action];
    const others = picked.filter((each) => scene.actions[each].state !== state);
    picked = picked.includes(action) ? others : [...others, action];
    showPicked();
  }

  function makeSwitches() {
    halt();
    const policy = [...now().policy];
    for (const action of picked) policy[scene.actions[action].state] = action;
    look({ ...subject.request(), policy }, ({ position }) => advance(position));
  }

  /** Take the rule's next round. Resolves to whether there was one. */
  async function step() {
    if (!ahead.length) {
      const request = { ...subject.request(), policy: now().policy, rule, seed: runs++ };
      /** @type {Position[]} */
      const coming = [];
      if (!(await follow(request, ({ position }) => coming.push(position)))) return false;
      ahead = coming;
    }
    const next = ahead.shift();
    if (next) advance(next);
    return Boolean(next);
  }

  function stepOnce() {
    clock.stop();
    step();
  }

  function run() {
    // A long run speeds up as it goes.
    const pause = () => ROUND_MILLISECONDS / (1 + played.length / 6);
    clock.repeat(async () => (await step()) && now().switches.length > 0, pause);
  }

  /** @param {Position} position */
  function advance(position) {
    played.push(position);
    picked = [];
    show();
    announce(`Round ${played.length - 1}: ${verdict() || offer()}`);
  }

  const offer = () => {
    const { length } = now().switches;
    return `${length === 1 ? "1 switch improves" : `${length} switches improve`}. Pick any.`;
  };

  function verdict() {
    if (now().switches.length) return "";
    return `No switch improves, so this policy is optimal: ${counted(played.length - 1, "round")}.`;
  }

  function show() {
    const { switches } = now();
    const hadFocus = side.contains(document.activeElement);
    const choices = switches.map((each, i) => {
      const { state, name } = scene.actions[each.action];
      const key = i < 9 ? `${i + 1}` : undefined;
      const choice = button(`${scene.states[state].name}: ${name}`, () => pick(each.action), {
        key,
      });
      choice.children[0].after(h("small", {}, reason(scene, each)));
      return choice;
    });
    fill(
      status,
      switches.length
        ? [
            h("p", {}, h("strong", {}, `Round ${played.length}: `), offer()),
            h("div", { class: "policy-switches" }, choices),
          ]
        : h(
            "div",
            { class: "takeaway" },
            h("p", {}, verdict()),
            standing,
            subject.untouched && scene.moral,
          ),
    );
    forecast.element.hidden = scene.puzzle === null;
    if (switches.length) tryGuess(null);
    else settle();
    buttons.undo.disabled = buttons.restart.disabled = played.length === 1;
    buttons.step.disabled = buttons.run.disabled = !switches.length;
    showCounts();
    showPicked();
    showValues();
    if (hadFocus && !side.querySelector(":focus:enabled")) status.focus({ preventScroll: true });
  }

  function showCounts() {
    tally.show(scene, counts, played.length - 1, !now().switches.length);
    const rounds = Object.values(counts?.rounds ?? {}).filter((each) => each !== null);
    const [least, most] = [Math.min(...rounds), Math.max(...rounds)].map((each) =>
      decimal(each, 1),
    );
    fill(
      standing,
      least !== most && rounds.length > 0 && `The rules take from ${least} to ${most}.`,
    );
  }

  function showPicked() {
    status.querySelectorAll("button").forEach((choice, i) => {
      choice.ariaPressed = `${picked.includes(now().switches[i].action)}`;
    });
    buttons.switch.disabled = !picked.length;
    figure.show({ scene, position: now(), marked: picked });
  }

  function showValues() {
    const rows = scene.states.map(({ name }, i) => [
      name,
      scene.actions[now().policy[i]].name,
      valueText(scene, now(), i),
    ]);
    if (!values.firstChild) values.append(h("summary", {}, "The policy as a table"), h("div"));
    fill(
      values.children[1],
      values.open && dataTable("Policy", ["State", "Action", "Value"], rows),
    );
  }
}

/** @param {Scene} scene */
function legendOf(scene) {
  const opposed = scene.states.some(
    ({ kind }) => kind === (scene.player === "max" ? "min" : "max"),
  );
  return [
    ...keyEntries({
      used: "your policy",
      reply: opposed && "the best reply",
      improving: "improves",
    }),
    valueMeaning(scene),
  ];
}
