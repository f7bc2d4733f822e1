// Reading a saved board's link, as people paste it.

/**
 * The id of the board: a link has it as `board=`, or last. An id alone is taken as it is.
 * @param {string} typed
 * @returns {string | undefined}
 */
export function boardId(typed) {
  const text = typed.toLowerCase();
  const [, id] = /board=([\w-]+)/.exec(text) ?? /([\w-]+)\W*$/.exec(text.split(/[?#]/)[0]) ?? [];
  return id;
}
