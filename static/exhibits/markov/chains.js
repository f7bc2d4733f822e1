// The chains on offer, and a chain of one's own as its link spells it.

import { counted } from "../../core/format.js";
import { toArrows } from "../../graph/chances.js";
import { draftMenu, linkedDrafts } from "../common/linked-drafts.js";
import { choiceSetting } from "../mount.js";

/** @import { Drafts } from "../../core/drafts.js" */
/** @import { Graph } from "../../graph/layout.js" */
/** @import { Workbench } from "../common/workbench.js" */

export const MAX_STATES = 20;

/** Each is spelt as in a link: states as [name, x, y], and arrows as from*to*chance. */
const PRESETS = {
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

const GRAPHS = Object.fromEntries(
  Object.entries(PRESETS).map(([name, spelt]) => [name, /** @type {Graph} */ (read(spelt))]),
);

/** @param {Graph} graph */
const presetName = (graph) =>
  Object.keys(GRAPHS).find((name) => JSON.stringify(GRAPHS[name]) === JSON.stringify(graph));

/** @type {import("../common/linked-drafts.js").Spelling<Graph>} */
const SPELLING = {
  kind: "chain",
  read: (settings) => read(settings) ?? GRAPHS[choiceSetting(settings.chain, PRESETS)],
  spell(graph) {
    const chain = presetName(graph) ?? null;
    return { chain, ...(chain ? { states: null, arrows: null } : spell(graph)) };
  },
  builtInName: presetName,
  // Servers refuse an address much longer than this.
  longest: 7000,
};

/** @param {Workbench} bench */
export const chainDrafts = (bench) => linkedDrafts(bench, SPELLING);

/** @param {Drafts<Graph>} chains */
export const chainMenu = (chains) =>
  draftMenu("Chain", chains, SPELLING, {
    builtIn: Object.fromEntries(Object.entries(PRESETS).map(([name, { title }]) => [name, title])),
    open: (name) => GRAPHS[name],
    describe({ vertices }) {
      const names = vertices.map(({ name }) => name);
      const title = `Your own: ${names.slice(0, 3).join(", ")}${names.length > 3 ? "…" : ""}`;
      return { title, about: counted(names.length, "state") };
    },
  });

/** @param {Graph} graph */
function spell(graph) {
  const { vertices, edges } = graph.vertices.reduce((all, { name }) => toArrows(all, name), graph);
  const place = new Map(vertices.map(({ name }, i) => [name, i]));
  const targets = new Set(vertices.filter(({ target }) => target).map(({ name }) => name));
  const arrows = [
    ...edges.filter(({ from }) => !targets.has(from)),
    ...[...targets].map((name) => ({ from: name, to: name, probability: 1 })),
  ];
  return {
    states: JSON.stringify(vertices.map(({ name, x, y }) => [name, +x.toFixed(2), +y.toFixed(2)])),
    arrows: arrows
      .map(({ from, to, probability }) => `${place.get(from)}*${place.get(to)}*${probability}`)
      .join("_"),
  };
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
