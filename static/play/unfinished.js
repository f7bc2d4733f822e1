// The match that a player left unfinished on each board, so that coming back continues it.

import { recall, remember } from "../core/local-storage.js";
import { requestUntilAnswered } from "../core/socket.js";

/** @import { Match } from "../games/types.js" */

/** @param {string} game @returns {Record<string, string>} matches, by board */
const unfinished = (game) => recall(`unfinished:${game}`, {});

/** @param {Match} match */
export const isUnderWay = ({ over, turn }) => !over && turn > 0;

/** @param {Match} match one of the player's own, as it stands */
export function noteProgress(match) {
  const { game, board } = match;
  if (!board) return;
  const { [board]: noted, ...others } = unfinished(game);
  if (isUnderWay(match)) remember(`unfinished:${game}`, { ...others, [board]: match.match });
  else if (noted === match.match || !match.over) remember(`unfinished:${game}`, others);
}

/** @param {string} game @param {string} board @returns {Promise<string | undefined>} */
export async function unfinishedMatch(game, board) {
  const all = unfinished(game);
  if (!Object.hasOwn(all, board)) return undefined;
  const { view } = await requestUntilAnswered("resume", { match: all[board] });
  return view?.yours && !view.over ? all[board] : undefined;
}
