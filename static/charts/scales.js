// From data to pixels, and round numbers to mark along the way.

/** @typedef {[number, number]} Span */

/**
 * @param {Span} domain
 * @param {Span} range
 * @returns {(value: number) => number}
 */
export function scale([low, high], [start, end], log = false) {
  const stretch = log ? Math.log : (/** @type {number} */ value) => value;
  const length = stretch(high) - stretch(low) || 1;
  return (value) => start + ((stretch(value) - stretch(low)) / length) * (end - start);
}

/**
 * At most about `most` round values within `domain`; on a log scale, powers of ten.
 * @param {Span} domain
 * @param {number} most
 * @returns {number[]}
 */
export function ticks([low, high], most, { log = false, whole = false } = {}) {
  if (log) {
    return ticks([Math.log10(low), Math.log10(high)], most, { whole: true }).map((e) => 10 ** e);
  }
  const least = Math.max((high - low) / Math.max(most, 1), whole ? 1 : 0) || 1;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, i) => {
    return (first + i) * step;
  });
}

/**
 * The span of the finite `values`, widened at each end by a share of itself.
 * @param {number[]} values
 * @returns {Span}
 */
export function extent(values, margin = 0) {
  const finite = values.filter(Number.isFinite);
  if (!finite.length) return [0, 1];
  const low = finite.reduce((a, b) => Math.min(a, b));
  const high = finite.reduce((a, b) => Math.max(a, b));
  const room = margin * (high - low > 1e-9 * Math.abs(high) ? high - low : Math.abs(high) || 1);
  return [low - room, high + room];
}

/**
 * Places for labels, in the order wanted, each `gap` from the next and within `bounds`.
 * @param {number[]} wanted
 * @param {number} gap
 * @param {Span} bounds
 */
export function spread(wanted, gap, [start, end]) {
  const places = [...wanted];
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  order.reduce((floor, i) => {
    places[i] = Math.max(places[i], floor);
    return places[i] + gap;
  }, start);
  order.reduceRight((ceiling, i) => {
    places[i] = Math.min(places[i], ceiling);
    return places[i] - gap;
  }, end);
  return places;
}
