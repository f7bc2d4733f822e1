// The presenter's page: opens the demonstration in the address, or the one it had before a reload.

import { readouts } from "../core/controls.js";
import { fill, required } from "../core/dom.js";
import { loadGame } from "../games/load.js";
import { scoreSoFar } from "../matches/verdicts.js";
import { createBoardScene } from "./board-scene.js";
import { commandsOf } from "./commands.js";
import { mountControls } from "./controls.js";
import { BEST, Demo, newSeed } from "./demo.js";
import { createDuelScene } from "./duel-scene.js";
import { Refusal } from "./line.js";
import { createRaceScene } from "./race-scene.js";

const page = required("#present");
const { game = "", boards = "" } = page.dataset;
const address = new URLSearchParams(location.search);

try {
  const [match, board] = ["match", "board"].map((name) => address.get(name) ?? undefined);
  const seed = address.get("seed") ?? (match ? undefined : newSeed());
  const source = match ? { game, match } : { game, board };
  mount(await Demo.open(await loadGame(game), source, { seed, position: linked() }, history.state));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  required("#refusal").hidden = false;
  required("#refusal p").textContent = error.message;
}

/** The position in the address, if there is one. @returns {object | undefined} */
function linked() {
  try {
    return JSON.parse(address.get("position") ?? "null") ?? undefined;
  } catch {
    throw new Refusal("The position in this link is damaged.");
  }
}

/** @param {Demo} demo */
function mount(demo) {
  const board = createBoardScene(demo);
  const scenes = { board, duel: createDuelScene(demo), race: createRaceScene(demo) };
  const commands = commandsOf(demo, board, boards.split(" "));
  const updateControls = mountControls(required("#controls"), demo, commands);
  const host = required("#scene");
  document.title = `${demo.line.title} · Gittins Playground`;
  required("#title").textContent = demo.line.title;
  required("#rules").textContent = demo.ui.rules(demo.line);

  /** @type {unknown} */
  let saved;
  demo.onChange = (fresh) => {
    const { state } = demo;
    const scene = scenes[state.scene];
    if (host.firstChild !== scene.element) fill(host, scene.element);
    scene.show(fresh);
    fill(required("#totals"), state.scene === "board" && totalsOf(demo));
    updateControls();
    Object.assign(page.dataset, { scene: state.scene, turn: demo.line.turn, beat: state.beat });
    if (state !== saved) save(state);
    saved = state;
  };
  demo.onChange(false);
}

/** Par would spoil a guess, so it waits until the hall has seen a best move. @param {Demo} demo */
function totalsOf({ ui, line, state, overlay }) {
  const figures = {
    ...(overlay && { showing: ui.overlays[overlay] }),
    ...(line.moves.some(({ points }) => points) && { "so far": scoreSoFar(ui, line) }),
    ...((line.turn > 0 || state.beat === BEST) && { par: ui.amount(line.par) }),
  };
  return Object.keys(figures).length > 0 && readouts(figures);
}

/** Keep the whole state for a reload, and the set-up in the address, to link to from slides. @param {import("./demo.js").DemoState} state */
function save(state) {
  const { seed, position } = state.take;
  for (const [name, value] of Object.entries({ seed, position: JSON.stringify(position) })) {
    if (value) address.set(name, value);
    else address.delete(name);
  }
  history.replaceState(state, "", `?${address}`);
}
