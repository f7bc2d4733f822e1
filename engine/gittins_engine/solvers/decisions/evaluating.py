"""The values of one policy, and how much rounding may have disturbed them.

With the policy's matrix P and rewards r, the discounted values solve v = r + beta P v. As beta
nears 1 they follow a series in rho = (1 - beta)/beta,

    beta v = g / rho + h + rho w + ...,    g = P* r,   (I - P) h = r - g,   (I - P) w = -h,

where P* is the long-run average of the powers of P, and P* h = P* w = 0.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Flags, Floats, Numbers, zeros
from gittins_engine.solvers.decisions.methods import WIDEST_NARROW_BAND, solver
from gittins_engine.solvers.decisions.precision import EPSILON, Budget
from gittins_engine.solvers.decisions.sums import FINEST, FloatPair, Sums
from gittins_engine.solvers.structure import closed_classes, distances

MAX_REFINEMENTS = 40
NO_GAIN = 1e-14
"""A gain is taken for 0 if it is less than this share of the rewards behind it."""

Misses: TypeAlias = Callable[[FloatPair], tuple[Floats, Floats]]
"""From values to how far each state's equation is from holding, and the size of that sum."""


class Term(NamedTuple):
    """One term of the series; or the discounted values."""

    values: Numbers
    low: Floats | None
    """What to add to `values`, if they have been refined."""
    sizes: Numbers
    """Of the numbers that each value was made from."""

    @property
    def pair(self) -> FloatPair:
        return FloatPair.of(self.values) if self.low is None else FloatPair(self.values, self.low)


class Equations:
    """A policy's equations. With no discount I - P is singular, once for each closed class, and
    fixing h at one state of the class frees that state's column to stand for the class's gain."""

    def __init__(self, sums: Sums, rewards: Numbers, budget: Budget | None = None) -> None:
        self.sums, self.rewards, size = sums, rewards, sums.states
        rows, columns, entries = sums.system()
        self.transient, self.free = np.ones(size, np.bool_), np.ones(size, np.bool_)
        self.anchors = np.arange(size)
        """For a state of a closed class, the one whose column stands for the gain."""
        if not sums.stopping:
            classes = closed_classes(sums.moves)
            recurrent, firsts = np.concatenate(classes), [each[0] for each in classes]
            self.anchors[recurrent] = np.repeat(firsts, [len(each) for each in classes])
            self.transient[recurrent], self.free[firsts] = False, False
            kept = self.free[columns]
            rows = np.append(rows[kept], recurrent)
            columns = np.append(columns[kept], self.anchors[recurrent])
            entries = np.append(entries[kept], zeros(len(recurrent), entries) + 1)
        self._solve = solver(size, rows, columns, entries, budget)

    def terms(self, refined: bool) -> Iterator[Term]:
        """The discounted values; or g, h, w and so on."""
        left = self.rewards
        if not self.sums.stopping:
            gain = self._gain(refined)
            yield gain
            left = left - gain.values
        while True:
            values, low = self._deviation(left, refined)
            if refined:
                values, low = FloatPair(values, low).times(self._paid)
            yield Term(values, low if refined else None, abs(values))
            left = -values

    def disturbance(self, misses: Floats, sizes: Floats, draw: int) -> Floats:
        """How values move when sums of these `sizes` that already miss are rounded at random."""
        shaken = misses + EPSILON * sizes * _noise(len(sizes), draw)
        # A rough answer would spread the errors of great values over small ones.
        rough = (
            bool(sizes.max() <= 1e6 * np.median(sizes))
            if len(sizes) > WIDEST_NARROW_BAND
            else False
        )
        return self._solve(shaken, rough) * self.free if shaken.any() else shaken

    def gain_disturbance(self, misses: Floats, sizes: Floats, gain: Term, draw: int) -> Floats:
        """The same for the gain, which in each closed class is also rounded as one number."""
        noise = EPSILON * (gain.sizes * _noise(len(sizes), draw + 2))[self.anchors]
        transient = self.disturbance(misses * self.transient, sizes * self.transient, draw)
        return (
            self._spread(noise * ~self.transient, refined=False).high + transient * self.transient
        )

    @property
    def has_one_gain(self) -> bool:
        """Whether the gain is surely the same from every state."""
        return (~self.free).sum() == 1 or not self.rewards[~self.transient].any()

    @cached_property
    def _paid(self) -> Flags:
        return self._reaching(self.rewards != 0)

    def _reaching(self, states: Flags) -> Flags:
        if states.all() or not states.any():
            return states
        steps = self.sums.moves._replace(data=np.ones(len(self.sums.origins)))
        return np.isfinite(distances(steps, states))

    def _gain(self, refined: bool) -> Term:
        gains = sizes = self._class_means(self.rewards, refined)
        if gains.dtype != object:
            own = self.rewards[~self.transient]
            if own.min() < 0 < own.max():
                sizes = self._class_means(abs(self.rewards), refined=False)
            gains = np.where(abs(gains) > NO_GAIN * abs(sizes), gains, 0)
        values, low = self._spread(gains, refined)
        sizes = values if sizes is gains else self._spread(abs(sizes), refined=False)[0]
        return Term(values, low if refined else None, abs(sizes))

    def _deviation(self, x: Numbers, refined: bool) -> tuple[Numbers, Floats]:
        """The y with (I - beta P) y = x; with no discount, P* y = 0, given that P* x = 0."""
        y = self._anchored(x, refined).times(self.free)
        if self.sums.stopping or not (means := self._class_means(y.high, refined=False)).any():
            return y
        offset = self._spread(means, refined)
        if not refined:
            return y.high - offset.high, y.low
        return y.plus(-offset.high).plus(-offset.low)

    def _class_means(self, x: Numbers, refined: bool) -> Numbers:
        """P* x in the closed classes, and 0 elsewhere."""
        nothing, paid = zeros(len(x), x), np.zeros(len(x), np.bool_)
        paid[self.anchors[~self.transient & (x != 0)]] = True
        if not paid.any():
            return nothing
        solved = self._anchored(np.where(self.transient, nothing, x), refined, ~self.transient).high
        return np.where(paid[self.anchors], solved[self.anchors], nothing)

    def _spread(self, means: Numbers, refined: bool) -> FloatPair:
        """Each state's expectation of the mean of the class that it ends in."""
        own, nothing = means[~self.transient], zeros(len(means), means)
        if (own == own[0]).all():
            return FloatPair.of(nothing + own[0])
        if not self.transient.any():
            return FloatPair.of(means)
        inflow = self._solve(np.where(self.transient, self.sums.onward(means), nothing))
        spread = FloatPair.of(np.where(self.transient, inflow, means))
        if refined:
            spread = self._refined(spread, lambda y: self.sums.advantages(0, y), self.transient)
        return spread.times(self._reaching(means != 0)) if not own.all() else spread

    def _anchored(self, x: Numbers, refined: bool, among: Flags | bool = True) -> FloatPair:
        def misses(y: FloatPair) -> tuple[Floats, Floats]:
            gains = np.where(self.transient, 0, y.high[self.anchors])
            missed, sizes = self.sums.advantages(x, y.times(self.free))
            return missed - gains, sizes + abs(gains)

        y = FloatPair.of(self._solve(x))
        return self._refined(y, misses, among) if refined else y

    def _refined(self, y: FloatPair, misses: Misses, among: Flags | bool) -> FloatPair:
        """`y`, corrected until each equation holds as well as its own sum can show."""
        for _ in range(MAX_REFINEMENTS):
            missed, sizes = misses(y)
            resolution = FINEST * self.sums.leaving * abs(y.high) + 1e-100 * sizes.max()
            wrong = among & (abs(missed) > self.sums.rounding * sizes / 2 + resolution)
            if not wrong.any():
                break
            # Small misses go too, unless they would drown the ones that matter.
            counted = among & (abs(missed) <= abs(missed[wrong]).max())
            y = y.plus(self._solve(missed * counted) * among)
        return y


@cache
def _pattern(draw: int) -> Floats:
    return np.random.default_rng(draw).normal(size=4099)


def _noise(size: int, draw: int) -> Floats:
    pattern = _pattern(draw)
    return pattern[:size] if size <= len(pattern) else np.resize(pattern, size)
