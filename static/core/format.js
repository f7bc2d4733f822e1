// Numbers as people read them.

/** A number from the server, which spells infinity out. @typedef {number | "inf"} Figure */

/** Anything smaller is what floating point has left of a zero. */
const ROUNDING_ERROR = 1e-11;

/** @param {Figure} figure */
export const numeric = (figure) => (figure === "inf" ? Infinity : figure);

/**
 * `3`, `3.5`, `3.67`, `0.004` or `∞`. A small number that is not zero never reads as zero.
 * @param {Figure} figure
 */
export function decimal(figure, digits = 2) {
  const value = numeric(figure);
  if (value === Infinity) return "∞";
  if (Math.abs(value) < ROUNDING_ERROR) return "0";
  const precision =
    Math.abs(value) < 10 ** -digits
      ? { maximumSignificantDigits: 2 }
      : { maximumFractionDigits: digits };
  return formatter(precision).format(value).replace("-", "−");
}

/**
 * `7/2` where the fraction is short; otherwise, and for whole numbers, null.
 * @param {Figure} figure
 */
export function fraction(figure, largestDenominator = 12) {
  const value = numeric(figure);
  for (let denominator = 1; denominator <= largestDenominator; denominator++) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(numerator - value * denominator) < 1e-9) {
      const short = denominator > 1 && Math.abs(numerator) < Math.max(100, largestDenominator);
      return short ? `${numerator}/${denominator}`.replace("-", "−") : null;
    }
  }
  return null;
}

/** A short fraction if there is one, else a decimal. @param {Figure} figure */
export const number = (figure, largestDenominator = 12) =>
  fraction(figure, largestDenominator) ?? decimal(figure);

/** A chance as `number` writes it, except that what is unsure never reads as 1. @param {number} chance */
export const chanceText = (chance) =>
  chance > 0.99 && chance < 1
    ? decimal(chance, Math.ceil(-Math.log10(1 - chance)) + 1)
    : number(chance);

/** @param {number} value */
export const signed = (value, digits = 2) =>
  `${value > ROUNDING_ERROR ? "+" : ""}${decimal(value, digits)}`;

/**
 * `35%`, `0.004%` or `>99.9%`. What is possible never reads as 0%, nor what is unsure as 100%.
 * @param {number} chance
 */
export function percent(chance, digits = 1) {
  if (chance > 0 && chance < 1e-5) return "<0.001%";
  const text = decimal(100 * chance, digits);
  const unsure = text === "100" && chance < 1 - ROUNDING_ERROR;
  return unsure ? `>${decimal(100 - 10 ** -digits, digits)}%` : `${text}%`;
}

/** `$3`, `$0.50`, `$0.004` or `∞`. @param {Figure} figure */
export function dollars(figure) {
  const text = decimal(figure).replace(/\.\d$/, "$&0");
  return text.replace(/\d/, "$$$&");
}

/**
 * How many decimal places of a value `write` shows: 2 for dollars, and 4 for "28.75%".
 * @param {(value: number) => string} write
 */
export function placesOf(write) {
  let places = 0;
  while (places < 12 && write(2 + 10 ** -(places + 1)) !== write(2)) places++;
  return places;
}

/**
 * The terms of a sum, such as par, mistakes and luck, rounded so that they add up to their rounded
 * total. The last term takes up the difference, so that the others read as they do elsewhere. If
 * it is zero, or would change its sign, the term before it does.
 * @param {number[]} exact
 * @returns {{terms: number[], total: number}}
 */
export function roundedToAddUp(exact, digits = 2) {
  const scale = 10 ** digits;
  /** In units of the last digit, rounded as `decimal` rounds. @param {number} value */
  const units = (value) => {
    const text = formatter({ maximumFractionDigits: digits }).format(value);
    return Math.round(Number(text.replaceAll(",", "")) * scale);
  };
  const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);
  const [terms, total] = [exact.map(units), units(sum(exact))];
  const gap = total - sum(terms);
  const taker = exact.findLastIndex(
    (value, i) => Math.abs(value) > ROUNDING_ERROR && (terms[i] + gap) * value >= 0,
  );
  terms[Math.max(0, taker)] += gap;
  return { terms: terms.map((term) => term / scale || 0), total: total / scale || 0 };
}

/** `12K` or `3M`, for an axis. */
export const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

/** `1 move` or `3 moves`. @param {number} count @param {string} noun */
export function counted(count, noun) {
  const text = decimal(count);
  return `${text} ${noun}${text === "1" ? "" : "s"}`;
}

/** `A`, `A or B`, `A, B or C`. @param {string[]} names */
export const either = (names) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);

/** @type {Map<string, Intl.NumberFormat>} */
const formatters = new Map();

/** Making a formatter is slow, and canvases format on every frame. @param {Intl.NumberFormatOptions} options */
function formatter(options) {
  const key = `${options.maximumSignificantDigits} ${options.maximumFractionDigits}`;
  const found = formatters.get(key) ?? new Intl.NumberFormat("en", options);
  formatters.set(key, found);
  return found;
}
