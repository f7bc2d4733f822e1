// The editor for Pandora's boxes: a form of their numbers, beside their picture and solution.

import { dataTable, readouts } from "../core/controls.js";
import { fill, h, loadStyle } from "../core/dom.js";
import { dollars, either } from "../core/format.js";
import { STOP } from "../games/boxes/words.js";
import { letterBadge } from "../games/letters.js";
import { loadGame } from "../games/load.js";
import { stillFrame } from "../matches/board.js";
import { bestTags, nameOf } from "../matches/verdicts.js";
import { createBoxForm, toBoard } from "./box-form.js";
import { surveyor } from "./survey.js";

/** @import { Advice, GameUi, Renderer } from "../games/types.js" */
/** @import { BoxDraft } from "./box-form.js" */
/** @import { BoardEditor } from "./main.js" */

/** @param {HTMLElement} main @param {HTMLElement} side @param {import("../core/history.js").History<BoxDraft>} history @returns {Promise<BoardEditor>} */
export async function mountBoardEditor(main, side, history) {
  loadStyle(new URL("./boxes.css", import.meta.url));
  const ui = await loadGame("boxes");
  /** @type {Renderer | undefined} */
  let renderer;

  const picture = h("div", { class: "canvas-host" });
  const solution = h("div", { class: "results-body" });
  const results = h("section", { class: "results", "aria-label": "Solution" }, solution);
  const preview = h("div", { class: "box-preview" }, picture, results);
  const note = h("div", { class: "problem", role: "status" });
  fill(main, preview);
  fill(side, h("div", { class: "box-editor" }, createBoxForm(history), note));

  const ask = surveyor(results, ({ scene, position, overlays, advice, problem }) => {
    fill(note, problem?.message);
    // While a number is half typed, the last picture stays, dimmed, so that nothing jumps.
    preview.classList.toggle("outdated", !advice);
    results.ariaHidden = `${!advice}`;
    if (!advice) return;
    renderer?.destroy();
    renderer = ui.createRenderer(picture, scene, {});
    const overlay = { name: "reservation_price", data: overlays };
    const tags = bestTags(ui, advice.best, "Best first move");
    renderer.show(stillFrame(position, [], { overlay, tags }));
    fill(solution, solved(ui, advice));
  });
  history.subscribe((draft) => ask(toBoard(draft)));

  return {
    formats: ["json"],
    board: () => toBoard(history.value),
  };
}

/** @param {GameUi} ui @param {Advice} advice */
function solved(ui, { par, best, options, why }) {
  const rows = Object.entries(options)
    .filter(([action]) => action !== STOP)
    .map(([letter, { reservation_price, mean, expected }]) => [
      letterBadge(letter),
      ...[reservation_price, mean, expected].map(dollars),
    ]);
  const first = either(best.map((action) => nameOf(ui, action)));
  return [
    readouts({ par: dollars(par), "best first move": first }),
    h("p", { class: "muted" }, why),
    dataTable("Each box", ["box", "reservation price", "average prize", "if opened first"], rows),
  ];
}
