import "./support/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../static/games/boxes/layout.js";

const prizes = [0, 10, 20].map((amount) => ({ name: `${amount}`, amount, chance: 1 / 3 }));
const box = { name: "", cost: 1, prizes };
const scene = { boxes: Object.fromEntries([..."ABCDEFGH"].map((letter) => [letter, box])) };

/** @param {number} width @param {number} height @param {string[]} subjects */
function boxesWithCards(width, height, subjects) {
  const { stalls } = layOut(scene, { width, height, rem: 16 }, true, subjects);
  return Object.keys(stalls)
    .filter((letter) => stalls[letter].card)
    .join("");
}

test("where not every card fits, the boxes that a working is about keep theirs", () => {
  assert.equal(boxesWithCards(300, 260, []), "");
  assert.equal(boxesWithCards(300, 260, ["F"]), "F");
  assert.equal(boxesWithCards(300, 260, ["F", "A", "stop"]), "AF");
  assert.equal(boxesWithCards(700, 500, ["F"]), "ABCDEFGH");
});
