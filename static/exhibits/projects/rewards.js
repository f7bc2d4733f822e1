// The projects' rewards, as they are typed and as they go in a link.

/** @typedef {"up" | "down" | "b" | "c"} Stream */

/** @type {Record<Stream, number[]>} */
export const REWARDS = { up: [8, 0], down: [5], b: [7, 0], c: [6] };
export const DISCOUNT = 0.9;
export const RULE = "Type one to four numbers up to 10,000, such as 8, 0.";

/** The numbers in `8, 0` or `$8 $0 …`, or null if it is no list of rewards. @param {string} typed */
export function parseRewards(typed) {
  const bare = typed.replaceAll("−", "-").replace(/\$|…|\.{3}/g, "");
  const words = bare.split(/[\s,;]+/).filter(Boolean);
  // "1,000" is not two rewards, nor can it be told from them.
  const plain = words.every((word) => /^-?((0|[1-9]\d*)(\.\d*)?|\.\d+)$/.test(word));
  const rewards = words.map(Number);
  const fits = rewards.length >= 1 && rewards.length <= 4;
  return plain && fits && rewards.every((reward) => Math.abs(reward) <= 1e4) ? rewards : null;
}
