// The arms on which Weber's proof is walked through: their figures, and one arm's picture.

import { h, segmented } from "../../core/dom.js";
import { createRenderer } from "../../games/arms/index.js";
import { LETTERS } from "../../games/letters.js";
import { stillFrame } from "../../matches/board.js";
import { numberSetting } from "../common/settings.js";

/** @import { Exhibit, Scope } from "../common/scope.js" */
/** @import { Scene } from "../../games/arms/index.js" */

/** @typedef {{place: number, reward: number, fair: number, prevailing: number}} Pull */
/**
 * @typedef {object} SolvedArms
 * @property {Scene} scene
 * @property {number[][]} indices by arm and state
 * @property {[charge: number, profit: number][][]} profits by arm
 * @property {{label: string, reward: number, charges: number}[]} ledgers Gittins's first
 * @property {Pull[][]} paths by arm, on one set of flips
 * @property {number[]} gittins the arms that Gittins pulls on them
 */
/** @typedef {Scope & {solved: SolvedArms, reflip: () => Promise<void>}} ArmsScope */

const SEEDS = 10_000;
const FIRST_SEED = 5;

/**
 * A part that is mounted once the arms are solved. `reflip` changes their paths in place.
 * @param {(scope: ArmsScope) => unknown} part
 * @returns {Exhibit}
 */
export const onArms = (part) => async (scope) => {
  const charges = scope.job("charges");
  const solve = (/** @type {number} */ seed) => charges({ board: "ups-and-downs", seed });
  const range = { min: 0, max: SEEDS, whole: true };
  /** @type {SolvedArms | undefined} */
  const solved = await solve(numberSetting(scope.settings.seed, FIRST_SEED, range));
  if (!solved) return;
  const reflip = async () => {
    const seed = Math.floor(Math.random() * SEEDS);
    const flipped = await solve(seed);
    Object.assign(solved, flipped);
    if (flipped) scope.save({ seed: `${seed}` });
  };
  part(Object.assign(scope, { solved, reflip }));
};

/**
 * One arm's diagram, and the control that picks the arm.
 * @param {SolvedArms} solved
 * @param {string} letter the arm to begin with
 * @param {(letter: string) => unknown} onChoose
 */
export function createArmPicture({ scene, indices }, letter, onChoose) {
  const element = h("div", { class: "arm-picture" });
  const names = Object.fromEntries(scene.arms.map(({ name }, arm) => [LETTERS[arm], name]));
  const start = { at: scene.arms.map(() => 0), closed: false };
  let arm = Object.hasOwn(names, letter) ? LETTERS.indexOf(letter) : 0;
  let renderer = createRenderer(element, scene, {}, arm);
  const chooser = segmented("Arm", names, (chosen) => {
    arm = LETTERS.indexOf(chosen);
    renderer.destroy();
    renderer = createRenderer(element, scene, {}, arm);
    onChoose(chosen);
  });
  chooser.select(LETTERS[arm]);

  return {
    element,
    chooser: chooser.element,
    arm: () => arm,
    /** Show the arm after all but the last of `pulls`. @param {Pull[]} pulls */
    show(pulls, { fresh = 0, indexed = false } = {}) {
      const path = pulls.slice(1).map(({ place }, turn) => ({
        turn,
        side: /** @type {const} */ ("max"),
        action: LETTERS[arm],
        outcome: `${place}`,
        points: pulls[turn].reward,
        position: { ...start, at: start.at.with(arm, place) },
      }));
      const overlay = indexed ? { name: "index", data: { index: indices } } : null;
      renderer.show(stillFrame(start, path, { fresh, overlay }));
    },
    destroy: () => renderer.destroy(),
  };
}
