// The editor for the chip game: the drawing, its matrix, and the solver's figures on both.

import { dataTable } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { chip, disc } from "../core/paint.js";
import { colour } from "../core/theme.js";
import { boardLook, chipRadius } from "../games/chips/look.js";
import { restingSpots } from "../games/chips/renderer.js";
import { LETTERS, letterBadge } from "../games/letters.js";
import { arrowsFrom, scaleArrows, toArrows } from "../graph/chances.js";
import { join } from "../graph/edits.js";
import { mountMatrix } from "../graph/matrix.js";
import { keyGuide, mountGraphEditor } from "../graph/mount.js";
import { pointOf } from "../graph/picture.js";
import { ARROW, DRAW, ERASE, MOVE } from "../graph/tools.js";
import { CHIP, TARGET, vertexControls } from "./chip-tools.js";
import { BLANK, chipsOf, toBoard } from "./draft.js";
import { createResults, exact } from "./results.js";
import { surveyor } from "./survey.js";

/** @import { History } from "../core/history.js" */
/** @import { Look } from "../graph/picture.js" */
/** @import { Draft } from "./draft.js" */
/** @import { BoardEditor } from "./main.js" */
/** @import { Survey } from "./survey.js" */

const MOST_LISTED = 200;

/** @param {HTMLElement} main @param {HTMLElement} side @param {History<Draft>} history @returns {BoardEditor} */
export function mountBoardEditor(main, side, history) {
  const tools = [DRAW, ARROW, MOVE, TARGET, CHIP, ERASE];
  const { editor, canvasHost, take } = mountGraphEditor(main, history, { tools, vertexControls });
  const results = createResults("chip", dress);
  const [matrix, listing] = [h("div"), h("div", { class: "listing" })];
  const note = h("div", { class: "problem", role: "status" });
  const welcome = h(
    "p",
    { class: "welcome" },
    h("b", {}, "Tap anywhere to begin."),
    "Or drop a file here, or choose New for a board to start from.",
  );
  const glance = h("p", { class: "glance", "aria-hidden": "true" });
  canvasHost.append(note, glance, welcome);
  fill(
    side,
    results.element,
    h("details", { open: true }, h("summary", {}, "Matrix"), matrix),
    h("details", {}, h("summary", {}, "Every vertex"), listing),
    keyGuide(),
  );
  mountMatrix(matrix, editor, { costs: true });

  /** @type {Survey} */
  let survey = {};
  const ask = surveyor(results.element, (latest) => {
    survey = latest;
    const { advice } = survey;
    results.show(advice);
    fill(glance, advice && [`Par ${exact(advice.par)}. Move`, ...advice.best.map(letterBadge)]);
    fill(
      note,
      survey.problem && [h("span", {}, survey.problem.message), remedy(survey.problem.vertices)],
    );
    fill(
      listing,
      survey.overlays ? figureTable(editor.graph, survey.overlays) : "Nothing is graded yet.",
    );
    dress();
  });

  function dress() {
    editor.dress(lookOf(chipsOf(editor.graph), survey, results.overlay));
  }

  /** A button for the likeliest way out of a problem at these vertices. @param {string[]} names */
  function remedy([name]) {
    const { graph } = editor;
    if (!graph.vertices.some(({ target }) => target)) return button("Mark one", () => take(TARGET));
    if (survey.overlays) return !chipsOf(graph).length && button("Place one", () => take(CHIP));
    const mend = () => history.commit(scaleArrows(toArrows(editor.graph, name), new Set([name])));
    if (arrowsFrom(graph, name).length) return button("Make arrows that sum to 1", mend);
    const back = graph.edges.flatMap(({ from, to }) => (to === name ? [from] : []));
    const leadBack = () =>
      history.commit(back.reduce((all, to) => join(all, name, to, true), editor.graph));
    return back.length > 0 && button("Add arrows back", leadBack);
  }

  history.subscribe((draft) => {
    welcome.hidden = draft.vertices.length > 0;
    dress();
    // Neither places nor words change a grade, so a drag asks for nothing.
    const { vertices, edges, chips } = toBoard(draft);
    ask({
      ...BLANK,
      vertices: vertices.map((vertex) => ({ ...vertex, x: 0, y: 0 })),
      edges,
      chips,
    });
  });

  return {
    formats: ["json", "csv", "graphml"],
    board: () => toBoard(history.value),
  };
}

/** @param {string[]} chips @param {Survey} survey @param {string} overlay @returns {Look} */
function lookOf(chips, { overlays, advice, problem }, overlay) {
  const look = boardLook(chips, overlays?.[overlay]);
  const nought = () => [{ words: "0", fill: colour("gold-soft"), ink: colour("ink") }];
  return {
    ...look,
    labels: (vertex) =>
      vertex.target && overlays?.[overlay] ? nought() : (look.labels?.(vertex) ?? []),
    over(context, visible) {
      const radius = chipRadius(visible.unit);
      for (const name of problem?.vertices.filter((each) => visible.points.has(each)) ?? []) {
        const ring = { stroke: colour("mistake"), width: 2.5, dash: [5, 4] };
        disc(context, pointOf(visible, name), radius * 1.2 + 11, ring);
      }
      for (const [i, spot] of restingSpots({ chips }, visible).entries()) {
        if (overlay !== "none" && advice?.best.includes(LETTERS[i])) {
          disc(context, spot, radius * 1.17, {
            stroke: colour("best"),
            width: Math.max(2, radius * 0.1),
          });
        }
        chip(context, LETTERS[i], spot, radius);
      }
    },
  };
}

/** @param {Draft} draft @param {NonNullable<Survey["overlays"]>} overlays */
function figureTable({ vertices }, { grade, hitting_time }) {
  const rows = vertices
    .slice(0, MOST_LISTED)
    .filter(({ name }) => Object.hasOwn(grade, name))
    .map(({ name }) => [name, exact(grade[name]), exact(hitting_time[name])]);
  return [
    dataTable("Every vertex", ["vertex", "grade", "hitting time"], rows),
    vertices.length > MOST_LISTED &&
      h("p", { class: "muted" }, `The first ${MOST_LISTED}. Zoom in to read the rest.`),
  ];
}
