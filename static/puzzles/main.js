// The puzzles page: one position at a time, an answer, its solution, and the next.

import { button, fill, h, required, segmented } from "../core/dom.js";
import { pressByKey } from "../core/keys.js";
import { latest } from "../core/latest.js";
import { recall, remember } from "../core/local-storage.js";
import { announce, notify } from "../core/site.js";
import { loadGame } from "../games/load.js";
import { stillFrame } from "../matches/board.js";
import { verdictLead } from "../matches/coach-cards.js";
import { moveButton } from "../matches/move-buttons.js";
import { headline } from "../matches/verdicts.js";
import { createWorkingButton } from "../matches/working-button.js";
import { addressOf, explanation, invitation, nextThings, tallyAndLink } from "./panels.js";
import * as stream from "./stream.js";

/** @import { Move, Renderer, Tag } from "../games/types.js" */
/** @import { Level, Puzzle, PuzzleReply } from "./stream.js" */

const [page, moves] = [required("#puzzles"), required("#moves")];
const coachTitle = h("h2", { class: "visually-hidden" }, "Coach");
const ui = await loadGame("chips");
let level = recall("puzzle-level", /** @type {Level} */ ("easy"));
/** @type {Puzzle | undefined} */
let puzzle;
/** @type {Renderer | undefined} */
let renderer;
const newest = latest();
const working = createWorkingButton(ui);

const levels = segmented("Level", { easy: "Easy", medium: "Medium", hard: "Hard" }, (chosen) => {
  level = chosen;
  remember("puzzle-level", level);
  next();
});
levels.select(level);
fill(required("#levels"), levels.element, button("Skip", next, { key: "S" }));
pressByKey(page);
const linked = page.dataset.puzzle;
await (linked ? receive(stream.open(linked)) : next());

function next() {
  return receive(stream.deal(level, puzzle?.name));
}

/** @param {string} action */
async function choose(action) {
  if (!puzzle || puzzle.solution) return;
  await receive(stream.answer(puzzle.name, action, level));
}

/** @param {Promise<PuzzleReply>} request */
async function receive(request) {
  const signal = newest();
  const reply = await request;
  if (!reply.ok) notify(reply.error);
  else if (!signal.aborted) show(reply.puzzle);
}

/** @param {Puzzle} shown */
function show(shown) {
  const { name, solution } = shown;
  const view = Object.assign(shown.view, { yours: true });
  if (name !== puzzle?.name) {
    renderer?.destroy();
    const options = { onAction: choose, onPoint: paint };
    renderer = ui.createRenderer(required("#board"), view.scene, options);
    history.replaceState(null, "", addressOf(shown));
  }
  puzzle = shown;
  paint(null);
  required("#rules").textContent = ui.rules(view);
  required("#intro").textContent = view.intro;
  fill(
    required("#coach"),
    coachTitle,
    solution ? explanation(ui, shown, solution, working.element) : invitation(ui, shown),
  );
  const question = { title: "The working", event: "puzzle:working", data: { puzzle: name } };
  const match = { ...view, game: "chips" };
  working.offer(solution?.has_working ? { ...question, match, path: [] } : null);
  fill(required("#verdict"), solution && verdictLead(ui, solution.move));
  fill(required("#tally"), tallyAndLink(shown));

  const focused = moves.contains(document.activeElement);
  fill(moves, solution ? nextThings(shown, solution, next) : view.actions.map(answerButton));
  moves.classList.toggle("next-things", Boolean(solution));
  // The buttons have been replaced: leave a keyboard user beside the new ones.
  if (focused) (solution ? required(".primary", moves) : moves).focus({ preventScroll: true });
  page.dataset.puzzle = name;
  const { move } = solution ?? {};
  announce(move ? `${headline(ui, move)} ${move.verdict?.why}` : "A new puzzle.");
}

/** @param {string | null} pointed */
function paint(pointed) {
  if (!puzzle) return;
  const { view, solution } = puzzle;
  const more = solution
    ? {
        tags: tagsOf(solution.move),
        overlay: { name: "grade", data: solution.overlays },
      }
    : { actions: view.actions, chances: view.chances, pointed };
  renderer?.show(stillFrame(view.start, [], more));
}

/** Short, to leave room for the grades on a phone. @param {Move} move @returns {Tag[]} */
function tagsOf({ action, verdict }) {
  const best = verdict?.best ?? [];
  if (best.includes(action)) return [{ action, text: "You ✓", tone: "best" }];
  return [
    { action, text: "You", tone: "yours" },
    { action: best[0], text: ui.expert, tone: "best" },
  ];
}

/** @param {string} action */
function answerButton(action) {
  return moveButton(ui, action, { "aria-keyshortcuts": action, onclick: () => choose(action) });
}
