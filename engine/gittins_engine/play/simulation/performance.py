"""Running statistics of one strategy's games, in constant memory.

Sums are taken strictly in the order of the games and bins are powers of two wide, so no figure
depends, even in its last digit, on how the games were cut into batches.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.tabular import Column, ResultTable, Tabular, fields_of

MAX_BINS = 1_024
CHECKPOINTS = np.unique(np.round(np.logspace(0, 12, 12 * 20 + 1)).astype(np.intp))
"""The numbers of games after which the running mean is noted."""


class Ending(IntEnum):
    FINISHED = 0
    TRAPPED = 1
    OVERLONG = 2


class Batch(NamedTuple):
    """How each of some consecutive games went, and the moves that they took in all."""

    scores: Floats
    endings: NDArray[np.int8]
    moves: int


class Played(NamedTuple):
    """A batch for each of some strategies."""

    batches: list[Batch]
    work: float
    """How long they took, judged without a clock: 1 is as long as a batch should take."""


class RunningMean(NamedTuple):
    """The mean score of the first `games` games. One game has no standard error."""

    games: int
    mean: float
    stderr: float | None


@dataclass(frozen=True)
class Histogram:
    """`counts[i]` games scored from `(first + i) * width` up to, but not at, the next edge."""

    first: int
    width: float
    counts: Indices
    whole: bool = False
    """Whether every score is a whole number."""

    @property
    def edges(self) -> Floats:
        return np.arange(self.first, self.first + len(self.counts) + 1, dtype=float) * self.width

    def widened(self, width: float) -> "Histogram":
        """The same games in bins of at least `width`, a power of two."""
        if width <= self.width:
            return self
        bins = np.floor(self.edges[:-1] / width).astype(np.intp)
        first = int(bins[0]) if len(bins) else 0
        counts = np.bincount(bins - first, self.counts).astype(np.intp)
        return Histogram(first, width, counts, self.whole)


@dataclass(frozen=True)
class Performance(Tabular):
    """How one strategy did. Unless every game finished, there is no average to give."""

    label: str
    mean: float | None
    """Infinitely bad if the strategy can get trapped; else None if a game was over-long."""
    stderr: float | None
    trapped: int
    """Games that reached a position from which the strategy could never finish."""
    overlong: int
    """Games stopped at the limit on moves."""
    moves: int
    histogram: Histogram = field(repr=False)
    """The scores of the games that finished."""
    running: tuple[RunningMean, ...] = field(repr=False)
    """The mean as the games mounted up; empty if there is no finite mean."""

    def _tabulate(self) -> ResultTable:
        return ResultTable("One strategy's games", performance_columns({self.label: self}))


def performance_columns(by_name: Mapping[str, Performance]) -> dict[str, Column]:
    each = list(by_name.values())
    return {
        "strategy": list(by_name),
        "mean": np.array([one.mean for one in each], float),
        "stderr": np.array([one.stderr for one in each], float),
        **fields_of(each, "trapped", "overlong", "moves"),
    }


class RunningTotals:
    """`worst` is the score of a game that never ends; `may_be_trapped` says that some will not."""

    def __init__(self, label: str, worst: float, may_be_trapped: bool) -> None:
        self._label, self._worst, self._may_be_trapped = label, worst, may_be_trapped
        self._finished = self._trapped = self._overlong = self._moves = 0
        # Sums are of differences from the first score, so that the variance keeps its digits.
        self._origin = self._sum = self._squares = 0.0
        self._running: list[RunningMean] = []
        self._histogram = Histogram(0, 1.0, np.zeros(0, np.intp))
        self._whole = True

    def add(self, batch: Batch) -> None:
        scores = batch.scores
        self._moves += batch.moves
        if batch.endings.any():
            self._trapped += int(np.count_nonzero(batch.endings == Ending.TRAPPED))
            self._overlong += int(np.count_nonzero(batch.endings == Ending.OVERLONG))
            scores = scores[batch.endings == Ending.FINISHED]
        if not len(scores):
            return
        if not self._finished:
            self._origin = float(scores[0])
            width = math.ldexp(1 / MAX_BINS, math.frexp(self._origin)[1] - 1)
            self._histogram = Histogram(math.floor(self._origin / width), width, np.zeros(1, int))
        self._add_to_histogram(scores)
        self._add_to_sums(scores)

    def performance(self) -> Performance:
        histogram = self._histogram
        if self._whole:
            histogram = replace(histogram, whole=True).widened(1.0)
        counts = self._trapped, self._overlong, self._moves
        if self._trapped or self._may_be_trapped:
            return Performance(self._label, self._worst, None, *counts, histogram, ())
        if self._overlong:
            return Performance(self._label, None, None, *counts, histogram, ())
        last = self._running_mean(self._finished, self._sum, self._squares)
        running = (*(each for each in self._running if each.games < last.games), last)
        return Performance(self._label, last.mean, last.stderr, *counts, histogram, running)

    def _add_to_sums(self, scores: Floats) -> None:
        sums = scores - self._origin
        squares = sums * sums
        sums[0] += self._sum
        squares[0] += self._squares
        np.cumsum(sums, out=sums)
        np.cumsum(squares, out=squares)
        before, self._finished = self._finished, self._finished + len(scores)
        self._sum, self._squares = float(sums[-1]), float(squares[-1])
        for games in CHECKPOINTS[(before < CHECKPOINTS) & (self._finished >= CHECKPOINTS)].tolist():
            i = games - before - 1
            self._running.append(self._running_mean(games, float(sums[i]), float(squares[i])))

    def _running_mean(self, games: int, total: float, squares: float) -> RunningMean:
        spread = max(squares - total * total / games, 0.0)
        stderr = math.sqrt(spread / (games - 1) / games) if games > 1 else None
        return RunningMean(games, (self._origin * games + total) / games, stderr)

    def _add_to_histogram(self, scores: Floats) -> None:
        self._whole = self._whole and bool((scores == np.floor(scores)).all())
        old, width = self._histogram, self._histogram.width
        low = min(scores.min(), old.first * width)
        high = max(scores.max(), (old.first + len(old.counts) - 1) * width)
        while high // width - low // width >= MAX_BINS:
            width *= 2
        old, first = old.widened(width), int(low // width)
        bins = np.floor(scores / width).astype(np.intp) - first
        counts = np.bincount(bins, minlength=int(high // width) - first + 1)
        counts[old.first - first :][: len(old.counts)] += old.counts
        self._histogram = Histogram(first, width, counts)
