// What the server says of a race, and what that comes to in words and charts.

import { extent } from "../charts/scales.js";
import { compact, counted, decimal, percent } from "../core/format.js";
import { clamp } from "../core/motion.js";

/** @typedef {{name: string, label: string, about: string, tone: string}} Strategy */
/**
 * @typedef {object} Performance
 * @property {string} name
 * @property {number | "inf" | "-inf" | null} mean
 * @property {number | null} stderr
 * @property {number} trapped
 * @property {number} overlong
 * @property {[games: number, mean: number, stderr: number | null][]} running
 * @property {number[]} counts
 * @property {Record<string, number>} wins
 */
/**
 * @typedef {object} RaceResults
 * @property {number} games
 * @property {number} par
 * @property {"max" | "min"} side
 * @property {{start: number, width: number, tail: boolean, whole: boolean}} bins
 * @property {Performance[]} strategies
 */
/** @typedef {(value: number) => string} ScoreWriter */

/** Standard errors on each side of a 95% confidence interval. */
export const CONFIDENCE = 1.96;

/**
 * Scores in the game's own symbol ($ or %), with the decimals needed to show a difference of `fine`.
 * @param {ScoreWriter} amount
 * @param {number} fine
 * @returns {ScoreWriter}
 */
export function toPrecisionOf(amount, fine) {
  const [, before, one, after] = amount(1).match(/^(\D*)([\d.]+)(\S*)/) ?? ["", "", "1", ""];
  const digits = clamp(Math.ceil(-Math.log10(fine * Number(one) || 1)), 0, 8);
  const { format } = new Intl.NumberFormat("en", {
    minimumFractionDigits: before && digits === 1 ? 2 : digits, // Money never has just one.
    maximumFractionDigits: before && digits === 1 ? 2 : digits,
  });
  return (value) =>
    `${value < 0 ? "−" : ""}${before}${format(Math.abs(value * Number(one)))}${after}`;
}

/** How bad a strategy's mean is; infinitely, if it has none. @param {Performance} each @param {RaceResults} results */
const loss = ({ mean }, { side }) =>
  typeof mean === "number" ? (side === "min" ? mean : -mean) : Infinity;

/** Scores of just 0 and 1 are the two results of a game for two. @param {RaceResults} results */
const isDuel = ({ bins, strategies }) =>
  bins.whole && !bins.start && bins.width === 1 && !bins.tail && strategies[0].counts.length === 2;

/** @param {RaceResults} results */
export const caption = (results) =>
  isDuel(results)
    ? `MAX’s share of wins so far, with its 95% range. Each plays ${results.side.toUpperCase()} against a perfect opponent.`
    : "Average so far, with its 95% range";

/**
 * The strategy that the others are set against: perfect play if it is racing, else the best so far.
 * @param {RaceResults} results
 * @param {Strategy[]} offered
 */
export function benchmark(results, offered) {
  const perfect = results.strategies.find(({ name }) => name === offered[0].name);
  return (
    perfect ?? results.strategies.reduce((a, b) => (loss(b, results) < loss(a, results) ? b : a))
  );
}

/**
 * The conclusion of a race, told of the clearly worse strategy that wins most often.
 * @param {RaceResults} results
 * @param {Strategy[]} offered
 * @param {ScoreWriter} amount
 */
export function conclusion(results, offered, amount) {
  const best = benchmark(results, offered);
  const named = (/** @type {Performance} */ each) =>
    offered.find((s) => s.name === each.name)?.label;
  const gap = (/** @type {Performance} */ each) => loss(each, results) - loss(best, results);
  const others = results.strategies.filter((each) => each !== best && Number.isFinite(gap(each)));
  if (!others.length) return `Par, the exact average of perfect play, is ${amount(results.par)}.`;
  const [rival] = others
    .filter((each) => gap(each) > CONFIDENCE * Math.hypot(each.stderr ?? 0, best.stderr ?? 0))
    .sort((a, b) => b.wins[best.name] - a.wins[best.name]);
  if (!rival) {
    return `After ${counted(results.games, "game")}, luck could still explain every difference.`;
  }
  const share = rival.wins[best.name];
  const anyway = share ? `yet beats it in ${percent(share)} of the games` : "and never beat it";
  const worse = isDuel(results)
    ? `wins less often than ${named(best)}`
    : `does ${amount(gap(rival))} worse than ${named(best)} on average`;
  return `${named(rival)} ${worse}, ${anyway}.`;
}

/**
 * @param {RaceResults} results
 * @param {Strategy[]} offered
 * @param {number} planned how many games there will be in the end
 * @param {ScoreWriter} amount
 * @returns {import("../charts/lines.js").Lines}
 */
export function runningMeans({ strategies, par, games }, offered, planned, amount) {
  // The first few games swing too widely to share a picture with the rest.
  const first = planned < 1e4 ? 10 : 100;
  const series = offered.map(({ name, label, tone }) => ({
    label,
    tone,
    points: (strategies.find((each) => each.name === name)?.running ?? [])
      .filter(([played]) => played >= first)
      .map(([x, y, stderr]) => ({ x, y, margin: CONFIDENCE * (stderr ?? 0) })),
  }));
  const settled = series.flatMap(({ points }) =>
    points.filter(({ x }) => x >= Math.min(3 * first, games)),
  );
  const heights = settled.flatMap(({ x, y, margin }) => (x < games ? y : [y - margin, y + margin]));
  const [low, high] = extent([par, ...heights], 0.2);
  const ends = series.flatMap(({ label, points }) =>
    points.slice(-1).map(({ y }) => `${label} ${amount(y)}`),
  );
  return {
    description: `Average scores as the games mount up, against par of ${amount(par)}. They end at: ${ends.join(", ")}.`,
    series,
    x: {
      title: "games played",
      log: true,
      domain: [first, planned],
      format: compact,
    },
    y: { domain: [low, high], format: toPrecisionOf(amount, (high - low) / 10) },
    reference: { label: `par ${amount(par)}`, value: par },
  };
}

/**
 * @param {Performance} performance
 * @param {RaceResults} results
 * @returns {import("../charts/bars.js").Bars}
 */
export function histogram({ counts }, results) {
  const { bins, games, par, strategies } = results;
  const { start, width, tail, whole } = bins;
  const duel = isDuel(results);
  const bars = counts.map((count, i) => {
    const more = tail && i === counts.length - 1 ? "+" : "";
    const label = duel ? ["MIN wins", "MAX wins"][i] : `${decimal(start + i * width)}${more}`;
    const lost = duel && i === (results.side === "max" ? 0 : 1);
    return { label, value: count / games, tone: lost ? "faint" : "" };
  });
  const tallest = bars.toSorted((a, b) => b.value - a.value).slice(0, 3);
  const shares = tallest.map(({ label, value }) => `${label}, ${percent(value)}`);
  return {
    description: `The share of games by score${width === 1 && whole ? "" : `, in steps of ${decimal(width)}`}. Commonest: ${shares.join("; ")}.`,
    bars,
    format: (share) => percent(share, duel ? 1 : 0),
    top: Math.max(...strategies.flatMap((each) => each.counts)) / games,
    reference: duel ? undefined : { label: "par", at: (par - start + (whole ? 0.5 : 0)) / width },
  };
}
