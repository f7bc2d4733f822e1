import assert from "node:assert/strict";
import { test } from "node:test";
import * as format from "../../static/core/format.js";

const { counted, decimal, dollars, either, fraction, number, percent, signed } = format;
const each = (write, ...values) => values.map((value) => write(value));

test("a decimal has two places, a true minus sign and thousands marked", () => {
  assert.deepEqual(each(decimal, 3, 11 / 3, -1234.5, "inf"), ["3", "3.67", "−1,234.5", "∞"]);
});

test("a small number never reads as zero, but a rounding error does", () => {
  assert.deepEqual(each(decimal, 0.004, 0.3 - 0.1 - 0.2), ["0.004", "0"]);
  assert.deepEqual(each(signed, 0.004, 0.1 + 0.2 - 0.3, -2), ["+0.004", "0", "−2"]);
});

test("only a short fraction is written as one", () => {
  assert.deepEqual(each(fraction, 3.5, -2 / 3, 4, 1 / 13), ["7/2", "−2/3", null, null]);
  assert.deepEqual(each(number, 0.25, 50.5, Math.PI, "inf"), ["1/4", "50.5", "3.14", "∞"]);
});

test("what is possible is never 0%, nor what is unsure 100%", () => {
  assert.deepEqual(each(percent, 0, 1e-9, 0.00004), ["0%", "<0.001%", "0.004%"]);
  assert.deepEqual(each(percent, 0.35, 0.99999, 1), ["35%", ">99.9%", "100%"]);
});

test("money has no cents or both digits of them, and its sign comes first", () => {
  assert.deepEqual(each(dollars, 3, 0.5, -1.25, "inf"), ["$3", "$0.50", "−$1.25", "∞"]);
});

test("the places of a writer are those of the value, not of the text", () => {
  assert.equal(format.placesOf(dollars), 2);
  assert.equal(
    format.placesOf((chance) => percent(chance, 2)),
    4,
  );
});

test("rounded terms add up: the last takes the difference, unless it is zero", () => {
  const { roundedToAddUp } = format;
  assert.deepEqual(roundedToAddUp([1 / 3, 1 / 3, 1 / 3]), { terms: [0.33, 0.33, 0.34], total: 1 });
  assert.deepEqual(roundedToAddUp([1 / 3, 1 / 3, 0]), { terms: [0.33, 0.34, 0], total: 0.67 });
});

test("a noun is singular when its count reads as 1", () => {
  const moves = (count) => counted(count, "move");
  assert.deepEqual(each(moves, 0, 1, 1.001, 1.5), ["0 moves", "1 move", "1 move", "1.5 moves"]);
});

test("alternatives are listed with no comma before the last", () => {
  assert.deepEqual(each(either, ["A"], ["A", "B", "C"]), ["A", "A, B or C"]);
});

test("an unsure chance never reads as 1", () => {
  assert.deepEqual(each(format.chanceText, 0.5, 0.99, 0.999, 0.99995), [
    "1/2",
    "0.99",
    "0.999",
    "0.99995",
  ]);
});
