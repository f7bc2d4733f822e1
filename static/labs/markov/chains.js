// The chains on offer, and a chain of one's own as its link spells it.

import { choiceSetting } from "../../exhibits/mount.js";
import { toArrows } from "../../graph/chances.js";

/** @import { Settings } from "../../exhibits/mount.js" */
/** @import { Graph } from "../../graph/layout.js" */

export const MAX_STATES = 20;
/** Servers refuse an address much longer than this. */
const LONGEST_LINK = 7000;

/** Each is spelt as in a link: states as [name, x, y], and arrows as from*to*chance. */
export const PRESETS = {
  weather: {
    title: "The weather",
    states: '[["sunny",0,0],["overcast",2,0],["rainy",1,1.75]]',
    arrows: "0*0*0.7_0*1*0.2_0*2*0.1_1*0*0.2_1*1*0.4_1*2*0.4_2*0*0.33_2*1*0.33_2*2*0.34",
  },
  ruin: {
    title: "Gambler’s ruin, $25 a bet",
    states: '[["$25",0,0],["$50",2,0],["$0",0,2],["$75",2,2]]',
    arrows: "0*1*1/2_0*2*1/2_1*0*1/2_1*3*1/2_2*2*1_3*3*1",
  },
  seesaw: {
    title: "A trap or a seesaw",
    states: '[["A",0,0],["B",0,2],["C",2,0],["D",2,2]]',
    arrows: "0*1*1/4_0*2*3/4_1*1*1_2*3*1_3*2*1",
  },
  ring: {
    title: "A ring with a shortcut",
    states: '[["A",1,0],["B",3,0],["C",4,1.75],["D",3,3.5],["E",1,3.5],["F",0,1.75]]',
    arrows: "0*1*1_1*2*1_2*3*1/2_2*0*1/2_3*4*1_4*5*1_5*0*1",
  },
};

/** The preset that the settings name, or "own" if they spell a chain out. @param {Settings} settings */
export const chainName = (settings) =>
  read(settings) ? "own" : choiceSetting(settings.chain, PRESETS);

/** @param {Settings} settings @returns {Graph} */
export const chainOf = (settings) =>
  read(settings) ??
  read(PRESETS[choiceSetting(settings.chain, PRESETS)]) ?? { vertices: [], edges: [] };

/** The settings that spell `graph`, or null if they would not fit in a link. @param {Graph} graph */
export function spell(graph) {
  if (graph.vertices.length > MAX_STATES) return null;
  const { vertices, edges } = graph.vertices.reduce((all, { name }) => toArrows(all, name), graph);
  const place = new Map(vertices.map(({ name }, i) => [name, i]));
  const targets = new Set(vertices.filter(({ target }) => target).map(({ name }) => name));
  const arrows = [
    ...edges.filter(({ from }) => !targets.has(from)),
    ...[...targets].map((name) => ({ from: name, to: name, probability: 1 })),
  ];
  const spelt = {
    states: JSON.stringify(vertices.map(({ name, x, y }) => [name, +x.toFixed(2), +y.toFixed(2)])),
    arrows: arrows
      .map(({ from, to, probability }) => `${place.get(from)}*${place.get(to)}*${probability}`)
      .join("_"),
  };
  return `${new URLSearchParams(spelt)}`.length > LONGEST_LINK ? null : spelt;
}

/** @param {{states?: string, arrows?: string}} spelt @returns {Graph | null} null for nonsense */
function read({ states = "", arrows = "" }) {
  try {
    /** @type {[string, number, number][]} */
    const listed = JSON.parse(states);
    const vertices = listed.map(([name, x, y]) => ({ name: name.normalize(), x, y }));
    const edges = (arrows ? arrows.split("_") : []).map((arrow) => {
      const [from, to, chance] = arrow.split("*");
      const probability = /^\d+\/[1-9]\d*$/.test(chance) ? chance : Number(chance);
      return { from: vertices[+from].name, to: vertices[+to].name, probability };
    });
    const sound =
      vertices.length <= MAX_STATES &&
      new Set(vertices.map(({ name }) => name)).size === vertices.length &&
      vertices.every(({ x, y }) =>
        [x, y].every((each) => Number.isFinite(each) && Math.abs(each) <= 1e6),
      ) &&
      edges.every(
        ({ probability }) =>
          typeof probability === "string" || (probability > 0 && probability < 1e12),
      );
    return sound ? { vertices, edges } : null;
  } catch {
    return null;
  }
}
