import assert from "node:assert/strict";
import { test } from "node:test";
import { createSearch } from "../../static/manual/search.js";

const section = (text, heading = "Heading") => ({ page: "Page", heading, address: text, text });
const found = (sections, query) => createSearch(sections)(query).map((hit) => hit.address);
const finds = (query, text) => found([section(text)], query).length === 1;
const shown = (pieces) =>
  pieces.map(({ text, matches }) => (matches ? `[${text}]` : text)).join("");

test("case, accents and plurals make no difference, either way round", () => {
  const pairs = `GRADE grade, Pólya polya, chips chip, boxes box, matches match, policies policy,
    classes class, prizes prize, tries try, ties tie, keys key, vertices vertex, indices index,
    quizzes quiz, losses loss, cases case, caches cache, Wi-Fi wifi`;
  for (const pair of pairs.split(",")) {
    const [one, other] = pair.trim().split(" ");
    assert.ok(finds(one, other) && finds(other, one), pair);
  }
});

test("a word is found while it is being typed, but not from its middle", () => {
  for (let n = 1; n <= 8; n++) assert.ok(finds("policies".slice(0, n), "policies"));
  assert.ok(!finds("rade", "grade"));
});

test("a section must hold every word, except the small words of a question", () => {
  assert.ok(!finds("golf coins", "golf"));
  assert.ok(finds("What is a grade?", "grades"));
  assert.ok(!finds("the", "grades"));
});

test("a heading beats the text, a whole word its beginning, and a phrase its scattered words", () => {
  assert.deepEqual(found([section("par par"), section("x", "Par")], "par"), ["x", "par par"]);
  assert.deepEqual(found([section("part"), section("par")], "par"), ["par", "part"]);
  const texts = ["time of hitting", "hitting time"];
  const sections = texts.map((text) => section(text));
  assert.deepEqual(found(sections, "hitting time"), [texts[1], texts[0]]);
});

test("a guide comes before the reference, other things being equal", () => {
  const pages = ["reference/a", "guides/a"].map((address) => ({ ...section("par"), address }));
  assert.deepEqual(found(pages, "par"), ["guides/a", "reference/a"]);
});

test("the words are marked as they were written", () => {
  const [hit] = createSearch([section("(Two cafe\u0301s, one CAFÉ.)", "Cafés")])("cafe");
  assert.equal(shown(hit.excerpt), "(Two [cafe\u0301s], one [CAFÉ].)");
  assert.equal(shown(hit.heading), "[Cafés]");
});

test("an excerpt is cut from where the words stand together", () => {
  const filler = "x ".repeat(100);
  const [hit] = createSearch([section(`fair ${filler}fair prize ${filler}`)])("fair prize");
  assert.match(shown(hit.excerpt), /^… (x ){8}\[fair\] \[prize\] (x ){22}…$/);
});

test("signs in a query have no special meaning", () => {
  for (const query of ["", ".*", "(", "\\", "constructor", "__proto__"]) {
    assert.ok(!finds(query, "a grade"), query);
  }
});
