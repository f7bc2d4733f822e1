// The casino in which Weber's proof is walked through: its figures, and one arm's picture.

import { h, segmented } from "../../core/dom.js";
import { createRenderer } from "../../games/arms/index.js";
import { LETTERS } from "../../games/letters.js";
import { stillFrame } from "../../matches/board.js";
import { numberSetting } from "../mount.js";
import { ask } from "../work.js";

/** @import { Exhibit, Settings } from "../mount.js" */
/** @import { Scene } from "../../games/arms/index.js" */

/** @typedef {{place: number, reward: number, fair: number, prevailing: number}} Pull */
/**
 * @typedef {object} Casino
 * @property {Scene} scene
 * @property {number[][]} indices by arm and state
 * @property {[charge: number, profit: number][][]} profits by arm
 * @property {{label: string, reward: number, charges: number}[]} ledgers Gittins's first
 * @property {Pull[][]} paths by arm, on one set of flips
 * @property {number[]} gittins the arms that Gittins pulls on them
 */

const SEEDS = 10_000;
const FIRST_SEED = 5;

/** @param {number} seed @returns {Promise<Casino | undefined>} */
const fetchCasino = (seed) => ask("charges", { board: "ups-and-downs", seed });

/**
 * A part that is mounted once the casino is known. `reflip` changes its paths in place.
 * @param {(host: HTMLElement, casino: Casino, link: {settings: Settings, save: Parameters<Exhibit>[2], reflip: () => Promise<void>}) => () => void} mount
 * @returns {Exhibit}
 */
export const inCasino = (mount) => async (host, settings, save) => {
  const casino = await fetchCasino(
    numberSetting(settings.seed, FIRST_SEED, { min: 0, max: SEEDS, whole: true }),
  );
  if (!casino) return () => {};
  const reflip = async () => {
    const seed = Math.floor(Math.random() * SEEDS);
    Object.assign(casino, await fetchCasino(seed));
    save({ seed: `${seed}` });
  };
  return mount(host, casino, { settings, save, reflip });
};

/**
 * One arm's diagram, and the control that picks the arm.
 * @param {Casino} casino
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

/** What the marks of a chart stand for. @param {Record<string, string>} meanings by the mark's class */
export const legend = (meanings) =>
  h(
    "p",
    { class: "chart-key" },
    Object.entries(meanings).map(([mark, meaning]) => h("span", { class: mark }, meaning)),
  );

/** A picture with words and controls beside it. @param {Node[]} picture @param {Node[]} side */
export const scene = (picture, side) =>
  h(
    "div",
    { class: "scene" },
    h("div", { class: "figure casino-figure" }, picture),
    h("div", { class: "stack" }, side),
  );
