// All that the presenter can do, listed once: the keys, the control bar and the help come from here.

import { setPresenting } from "../core/present.js";
import { siteUrl } from "../core/site.js";
import { toggleTheme } from "../core/theme.js";
import { ASK, BEST, newSeed, SPEEDS } from "./demo.js";
import { changeRival, following } from "./duel-scene.js";
import { strategyLabel } from "./talk.js";

/** @import { createBoardScene } from "./board-scene.js" */
/** @import { Demo } from "./demo.js" */

/**
 * @typedef {object} Command
 * @property {string[]} keys
 * @property {string} about
 * @property {() => unknown} run
 * @property {() => string} [label] its name on the control bar, if it has a place there
 * @property {() => boolean} [can]
 * @property {() => boolean} [on] whether it is switched on
 */

/**
 * @param {Demo} demo
 * @param {ReturnType<typeof createBoardScene>} board
 * @param {string[]} ladder the names of the game's built-in boards
 * @returns {Record<string, Command[]>} by heading
 */
export function commandsOf(demo, board, ladder) {
  const { ui, source } = demo;
  const inScene = (/** @type {string} */ scene) => () => demo.state.scene === scene;
  const atQuestion = () => inScene("board")() && !demo.line.over;
  /** @param {number} offset @param {string} key @param {string} about @returns {Command} */
  const climb = (offset, key, about) => {
    const rung = ladder.indexOf(demo.line.board ?? "");
    const can = () => rung >= 0 && rung + offset in ladder;
    return {
      keys: [key],
      about,
      can,
      run: () => location.assign(`?board=${ladder[rung + offset]}`),
    };
  };

  /** @type {Command[]} */
  const stepping = [
    {
      keys: ["ArrowLeft", "PageUp", "ArrowUp", "Backspace"],
      about: "Go back",
      label: () => "Back",
      run: () => board.close() || demo.back(),
    },
    {
      keys: ["ArrowRight", "PageDown", "ArrowDown", " "],
      about: "Next: ask, reveal, move",
      label: () => nextLabel(demo),
      run: () => board.close() || demo.next(),
    },
    {
      keys: ["M"],
      about: "Make the move at once",
      can: () => !demo.finished,
      run: () => demo.step(),
    },
    {
      keys: ["P"],
      about: "Autoplay, or pause",
      label: () => (demo.playing ? "Pause" : "Autoplay"),
      run() {
        board.close();
        return demo.playing ? demo.pause() : demo.play();
      },
    },
    {
      keys: ["+", "="],
      about: "Change the speed",
      label: () => `Speed: ${SPEEDS[demo.state.speed].name}`,
      run: () => demo.set({ speed: (demo.state.speed + 1) % SPEEDS.length }),
    },
    {
      keys: ["W"],
      about: "Change which strategy moves",
      label: () => `Moves: ${strategyLabel(demo.line, demo.state.player)}`,
      can: inScene("board"),
      run() {
        const { take, player } = demo.state;
        const moves = take.moves.slice(0, take.turn);
        return demo.set({ player: following(demo.line, player), take: { ...take, moves } });
      },
    },
  ];

  /** @type {Command[]} */
  const revealing = [
    ...Object.entries(ui.overlays).map(([name, label], i) => ({
      keys: ["OTJ"[i]],
      about: `${label}: keep on show, or hide`,
      run: () => demo.set({ overlay: demo.overlay === name ? null : name, beat: ASK }),
    })),
    {
      keys: ["I"],
      about: "Show the best move, or hide it",
      can: atQuestion,
      run: () => demo.set({ beat: demo.state.beat === BEST ? ASK : BEST }),
    },
  ];

  /** @type {Command[]} */
  const whatIf = [
    {
      keys: ["K"],
      about: "Suppose: choose the next outcome",
      label: () => "Suppose…",
      can: atQuestion,
      on: () => board.opened() === "suppose",
      run: () => board.toggle("suppose"),
    },
    { keys: ["X"], about: "Suppose it goes wrong", can: atQuestion, run: () => demo.goWrong() },
    {
      keys: ["L"],
      about: "Place pieces by key (or drag them)",
      label: board.canPlace ? () => "Place" : undefined,
      can: () => board.canPlace && atQuestion(),
      on: () => board.opened() === "place",
      run: () => board.toggle("place"),
    },
    {
      keys: ["R"],
      about: "Replay on the same flips",
      label: () => "Replay",
      run: () => demo.startAgain({}),
    },
    {
      keys: ["N"],
      about: "Start again on new flips",
      run: () => demo.startAgain({ seed: newSeed() }),
    },
    {
      keys: ["0"],
      about: "Put everything back where it began",
      run: () => demo.startAgain({ position: undefined }),
    },
  ];

  /** @type {Command[]} */
  const comparing = [
    {
      keys: ["V"],
      about: "Two strategies on the same flips",
      label: () => "Side by side",
      on: inScene("duel"),
      run: () => demo.toggle("duel"),
    },
    ...["left", "right"].map((side, place) => ({
      keys: [`${place + 1}`],
      about: `Change the ${side} strategy`,
      can: inScene("duel"),
      run: () => changeRival(demo, place),
    })),
    {
      keys: ["S"],
      about: "Run 10,000 games",
      label: () => "10,000 games",
      on: inScene("race"),
      run: () => demo.toggle("race"),
    },
  ];

  const exit = siteUrl(`play/${source.game}`);
  if (source.match) exit.searchParams.set("match", source.match);
  else if (source.board) exit.searchParams.set("board", source.board);
  /** @type {Command[]} */
  const screen = [
    {
      keys: ["F"],
      about: "Full screen",
      label: () => "Full screen",
      run: () => setPresenting(!document.fullscreenElement),
    },
    { keys: ["Y"], about: "Light or dark", run: toggleTheme },
    climb(-1, "[", "Previous board"),
    climb(1, "]", "Following board"),
    { keys: ["End"], about: "Stop presenting", run: () => location.assign(exit) },
  ];

  return {
    Step: stepping,
    Reveal: revealing,
    "What if": whatIf,
    Compare: comparing,
    Screen: screen,
  };
}

/** What Next will do. It must not give the best move away before its time. @param {Demo} demo */
function nextLabel({ ui, state, playing, finished, upcoming }) {
  if (playing) return "Next: pause";
  if (state.scene === "race") return "Next: new flips";
  if (finished) return "Next: 10,000 games";
  if (state.scene === "duel") return "Next: both move";
  const figures = Object.values(ui.overlays)[0] ?? "figures";
  const move = `${ui.label(upcoming.action)}${upcoming.force ? ", forced" : ""}`;
  const step = [figures, "best move", move][state.beat];
  return `Next: ${step[0].toLowerCase()}${step.slice(1)}`;
}
