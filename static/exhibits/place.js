// Where a visitor has got to in an exhibit. It is kept with the page's entry in the browser's history,
// so that a reload or Back returns to it, while a link that is sent on, or a lesson, does not.

/** @param {Element} host @param {string} key */
export const recallPlace = (host, key) =>
  host.closest("#exhibit") ? history.state?.[key] : undefined;

/** @param {Element} host @param {string} key @param {string | undefined} value */
export function rememberPlace(host, key, value) {
  if (!host.closest("#exhibit") || value === history.state?.[key]) return;
  history.replaceState({ ...history.state, [key]: value }, "");
}

/**
 * Go on with the match that was being played here, and remember whichever is played next.
 * @param {Element} host
 * @param {string} key
 * @param {import("../matches/match-client.js").MatchClient} client
 * @returns {Promise<boolean>} whether there was one
 */
export async function resumeMatch(host, key, client) {
  const left = recallPlace(host, key);
  client.subscribe(({ match }) => rememberPlace(host, key, match));
  return Boolean(left) && !(await client.open("resume", { match: left }));
}
