import assert from "node:assert/strict";

const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, x) => (typeof x === "number" ? +x.toFixed(9) : x)));

/** Deep equality, up to rounding. */
export const assertNear = (actual, expected) =>
  assert.deepEqual(rounded(actual), rounded(expected));
