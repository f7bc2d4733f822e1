// Finding the sections that hold a query's words, whatever their case, accents or number.

/**
 * @typedef {{page: string, heading: string, address: string, text: string}} Section
 * @typedef {{folded: string, singular: string, start: number, end: number}} Word
 * @typedef {{text: string, matches: boolean}} Piece
 * @typedef {{address: string, page: Piece[], heading: Piece[], excerpt: Piece[]}} Hit
 */

/** Latin, Greek and Cyrillic letters, with their accents. "Wi-Fi" is one word, as many type it. */
const WORD = /wi-fi|[a-z\d\u00c0-\u052f]+/gi;
const ACCENTS_AND_HYPHENS = /[\u0300-\u036f]|-/g;
/** Most readers want a guide before the reference. */
const GUIDE_WEIGHT = 1.5;
const WORDS_BEFORE = 8;
const WORDS_SHOWN = 32;

/** These count for nothing in a question such as "what is a grade?". */
const SMALL_WORDS = new Set(
  "a an and are can do does for how i in is it my of on s the to what why".split(" "),
);
const IRREGULAR = new Map([
  ["indices", "index"],
  ["matrices", "matrix"],
  ["vertices", "vertex"],
  ["quizzes", "quiz"],
]);

/** A form that an English noun shares with its plural, which need not be a word. @param {string} word */
function singular(word) {
  const plain = IRREGULAR.get(word) ?? word.replace(/(.[^s])s$/, "$1");
  return plain.replace(/(.)(ie|y)$/, "$1i").replace(/([sxzo]|[cs]h)e$/, "$1");
}

/** @param {string} text @returns {Word[]} */
function wordsOf(text) {
  return [...text.matchAll(WORD)].map(({ 0: word, index: start }) => {
    const folded = word.normalize("NFKD").replace(ACCENTS_AND_HYPHENS, "").toLowerCase();
    return { folded, singular: singular(folded), start, end: start + word.length };
  });
}

/**
 * 1 for the same word, less for one that is still being typed, and otherwise 0.
 * @param {Word} word
 * @param {Word} term
 */
function likeness(word, term) {
  if (word.singular === term.singular) return 1;
  return word.folded.startsWith(term.folded) ? 0.3 : 0;
}

/** @param {Word[]} words @param {Word} term */
const mentions = (words, term) => words.reduce((sum, word) => sum + likeness(word, term), 0);

/** @param {string} query */
function termsOf(query) {
  const all = wordsOf(query);
  const telling = all.filter((word) => !SMALL_WORDS.has(word.folded));
  return telling.length ? telling : all;
}

/**
 * The text from `start` to `end`, cut at each word that matches.
 * @param {string} text
 * @param {Word[]} words those within that stretch
 * @param {Word[]} terms
 * @returns {Piece[]}
 */
function marked(text, words, terms, start = 0, end = text.length) {
  const found = words.filter((word) => terms.some((term) => likeness(word, term)));
  const cuts = [start, ...found.flatMap((word) => [word.start, word.end]), end];
  return cuts.slice(1).map((cut, i) => ({ text: text.slice(cuts[i], cut), matches: i % 2 === 1 }));
}

/**
 * The first stretch of the text that holds the most terms.
 * @param {string} text
 * @param {Word[]} words
 * @param {Word[]} terms
 */
function excerpt(text, words, terms) {
  let first = 0;
  let most = 0;
  for (const [i, word] of words.entries()) {
    if (!terms.some((term) => likeness(word, term))) continue;
    const from = Math.max(0, i - WORDS_BEFORE);
    const near = words.slice(from, from + WORDS_SHOWN);
    const held = terms.reduce((sum, term) => sum + Math.min(1, mentions(near, term)), 0);
    if (held > most) [first, most] = [from, held];
  }
  const shown = words.slice(first, first + WORDS_SHOWN);
  const goesOn = first + WORDS_SHOWN < words.length;
  const start = first ? shown[0].start : 0;
  const end = goesOn ? shown[WORDS_SHOWN - 1].end : text.length;
  const gap = (/** @type {string} */ dots) => ({ text: dots, matches: false });
  return [
    gap(first ? "… " : ""),
    ...marked(text, shown, terms, start, end),
    gap(goesOn ? " …" : ""),
  ];
}

/**
 * @param {Section[]} sections in reading order, which settles ties
 * @returns {(query: string) => Hit[]} the sections that hold every word of a query, best first
 */
export function createSearch(sections) {
  const indexed = sections.map((section) => ({
    section,
    page: wordsOf(section.page),
    heading: wordsOf(section.heading),
    text: wordsOf(section.text),
  }));

  /**
   * A word counts most in a heading, and each repeat in the text adds less than the one before.
   * @param {(typeof indexed)[number]} entry
   * @param {Word[]} terms
   */
  function score({ section, page, heading, text }, terms) {
    const scores = terms.map((term) => {
      const inText = mentions(text, term);
      const inHeading = Math.min(1, mentions(heading, term));
      return (2 * inText) / (inText + 2) + 2 * inHeading + 0.3 * mentions(page, term);
    });
    if (scores.includes(0)) return 0;
    const asPhrase = (/** @type {Word[]} */ words) =>
      words.some((_, i) => terms.every((term, j) => words[i + j] && likeness(words[i + j], term)));
    const bonus = terms.length > 1 && (asPhrase(heading) || asPhrase(text)) ? terms.length : 0;
    const weight = section.address.startsWith("guides/") ? GUIDE_WEIGHT : 1;
    return weight * scores.reduce((sum, each) => sum + each, bonus);
  }

  return (query) => {
    const terms = termsOf(query);
    return indexed
      .map((entry) => ({ ...entry, score: score(entry, terms) }))
      .filter((entry) => entry.score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ section, page, heading, text }) => ({
        address: section.address,
        page: section.page === section.heading ? [] : marked(section.page, page, terms),
        heading: marked(section.heading, heading, terms),
        excerpt: excerpt(section.text, text, terms),
      }));
  };
}
