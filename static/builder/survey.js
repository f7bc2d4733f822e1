// Keeping the server's survey of a board up to date: one job at a time, always of the latest board.

import { runJob } from "../core/jobs.js";
import { latestInTurn } from "../core/latest.js";
import { listen } from "../core/socket.js";

/** @import { Figure } from "../core/format.js" */
/** @import { Advice } from "../games/types.js" */

/**
 * @typedef {object} Survey
 * @property {Record<string, Record<string, Figure>>} [overlays] grades and hitting times
 * @property {Advice} [advice]
 * @property {{message: string, vertices: string[]}} [problem] why the board cannot be played
 * @property {any} [scene] of a game that is not drawn as a graph
 * @property {{chips: string[]}} [position] its start: in golf, the lies on which the balls settle
 */

/** The most vertices and edges that the quick job takes. */
const QUICK_PARTS = 1000;

/**
 * @template {{game: string, vertices?: unknown[], edges?: unknown[], chips?: string[]}} B
 * @param {HTMLElement} host marked as busy while its figures are out of date
 * @param {(survey: Survey, board: B) => void} onSurvey
 * @returns {(board: B) => void} asks for a survey, unless the board is as it last was
 */
export function surveyor(host, onSurvey) {
  /** @type {{board: B, key: string} | undefined} */
  let wanted;
  let surveyed = "";
  const inTurn = latestInTurn();

  async function catchUp() {
    if (!wanted || wanted.key === surveyed) return;
    host.ariaBusy = "true";
    const { board, key } = wanted;
    const parts = (board.vertices?.length ?? Infinity) + (board.edges?.length ?? 0);
    /** @type {Survey} */
    let survey = {};
    if (parts) {
      const job = parts > QUICK_PARTS ? "survey_large" : "survey";
      const ending = await runJob(job, { board }, (update) => {
        survey = update;
      });
      if (!ending.ok && ending.code === "offline") return;
      if (!ending.ok) survey = { problem: { message: ending.error, vertices: [] } };
    }
    surveyed = key;
    host.ariaBusy = `${key !== wanted.key}`;
    onSurvey(survey, board);
  }

  listen("connect", () => inTurn(catchUp));
  return (board) => {
    wanted = { board, key: JSON.stringify(board) };
    inTurn(catchUp);
  };
}
