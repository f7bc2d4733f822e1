// Coming back to a match inside an exhibit, after a reload or Back.

/**
 * Go on with the match that was being played here, and remember whichever is played next.
 * @param {import("./scope.js").Scope} scope
 * @param {string} key
 * @param {import("../../matches/match-client.js").MatchClient} client
 * @returns {Promise<boolean>} whether there was one
 */
export async function resumeMatch(scope, key, client) {
  const left = scope.recall(key);
  client.subscribe(({ match }) => scope.remember(key, match));
  return Boolean(left) && !(await client.open("resume", { match: left }));
}
