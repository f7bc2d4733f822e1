"""Gittins indices of arms with normal rewards of known spread and unknown mean.

Let rewards have variance 1, and the belief about their mean be N(x, 1/n), with x measured from the
charge. One pull adds 1 to n, and moves x by a normal step of variance 1/n - 1/(n + 1). Playing for
good earns x T, where T = 1 / (1 - discount). The right to stop adds an *option* U_n(x), which is
-x T where stopping is best, and elsewhere

    U_n(x) = discount E[U_(n+1)(x + step)].

The two meet at x = -index, so one backward pass over n gives every index. Below that edge the
expectation has a closed form. Above it U is smooth, so Gauss-Legendre panels that start at the edge
integrate it almost to rounding. The error comes from where U is taken as 0: far ahead, and far
above the charge. Both places are chosen by upper bounds on U, so they can only lower an index.
"""

from math import ceil, e, log, pi, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr

from gittins_engine.chains.labels import labelled_like
from gittins_engine.chains.numbers import Floats
from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.beliefs import (
    broadcast,
    check_error,
    check_positive,
    fewest_pulls,
    origins,
)
from gittins_engine.solvers.checks import check_discount

MAX_LOOK_AHEAD = 50_000
MAX_STEPS = 300_000
FINEST = 1e-10
"""The least error, as a share of the sd."""
PANEL, NODES, TAIL = 5, 14, 7.5
"""A panel's width in steps, its nodes, and how many steps away a normal density is negligible."""

_nodes, _weights = np.polynomial.legendre.leggauss(NODES)
_PEAK = 1 / sqrt(2 * pi)


class _Option(NamedTuple):
    """U at one n: its edge, and its value times the weight at each point above the edge."""

    edge: float
    points: Floats
    masses: Floats


def normal_indices(
    n: ArrayLike, discount: float, mean: ArrayLike = 0, sd: ArrayLike = 1, error: float = 1e-5
) -> Any:
    """The Gittins index of an arm whose rewards are normal with a known `sd`, in reward per pull.

    Their mean is believed to be N(`mean`, `sd`^2 / `n`), as it is after `n` rewards that average
    `mean`. These three are numbers, or arrays that broadcast. Each index is within `error`.
    """
    check_discount(discount)
    check_error(error)
    counts, means, sds = broadcast(n=n, mean=mean, sd=sd)
    check_positive(n=counts, sd=sds)
    if not np.isfinite(means).all():
        raise InputError(f"mean must be finite, not {means[~np.isfinite(means)][0]}.")
    bonuses = np.zeros(counts.shape)
    if counts.size and discount:
        least = FINEST * (sds / np.sqrt(counts.clip(max=1))).max()
        if error < least:
            raise InputError(f"With this sd and n, the error must be at least {least:.2g}.")
        bonuses.flat = _standard_indices(counts.ravel(), float(discount), error / sds.max() / 2)
    return labelled_like((means + sds * bonuses)[()], n, mean, sd)


def _standard_indices(counts: Floats, discount: float, error: float) -> Floats:
    """Counts that differ by whole pulls share a pass, unless they are far apart."""

    def look_ahead(n: float) -> int:
        return fewest_pulls(
            lambda pulls: discount**pulls * _PEAK <= error * (1 - discount) * sqrt(n + pulls),
            MAX_LOOK_AHEAD,
        )

    pulls, starts = look_ahead(counts.min()), origins(counts)
    order = np.lexsort((counts, starts))
    gaps = np.diff(counts[order])
    apart = (np.diff(starts[order]) != 0) | (gaps > pulls)
    if (1 + apart.sum()) * pulls + gaps[~apart].sum() > MAX_STEPS:
        raise TooLargeError(
            f"{len(counts):,} values of n, each followed for {pulls:,} pulls, are too many. "
            "Ask for fewer, or for ones that differ by whole numbers."
        )
    indices = np.empty(len(counts))
    for run in np.split(order, np.flatnonzero(apart) + 1):
        first, last = counts[run[[0, -1]]]
        depths = (counts[run] - first).round().astype(int)
        indices[run] = _backward_pass(first, depths[-1], look_ahead(last), discount, error)[depths]
    return indices


def _backward_pass(first: float, deepest: int, pulls: int, discount: float, error: float) -> Floats:
    """The index at n = `first`, `first` + 1 and so on, looking `pulls` beyond the `deepest`."""
    time = 1 / (1 - discount)
    indices = np.empty(deepest + pulls)
    option = _Option(0.0, np.zeros(1), np.zeros(1))
    for depth in reversed(range(len(indices))):
        checkpoint()
        n = first + depth
        step = 1 / sqrt(n * (n + 1))
        edge = _edge(option, step, discount)
        indices[depth] = -edge
        if depth:
            weight = discount ** max(depth - deepest, 0) * time / error
            panels = ceil((_top(n, step, discount, weight) - edge) / (PANEL * step)) or 1
            points = edge + PANEL * step * (np.arange(panels)[:, None] + (_nodes + 1) / 2)
            values = discount * _expected(option, points.ravel(), step, time)
            masses = values.reshape(points.shape) * (PANEL * step / 2 * _weights)
            option = _Option(edge, points.ravel(), masses.ravel())
    return indices


def _top(n: float, step: float, discount: float, weight: float) -> float:
    """An x above which `weight` U / T is at most 1.

    U is less than being told the mean would gain. It is also less than if steps never shrank.
    """
    spread, decay = 1 / sqrt(n), step / sqrt(-2 * log(discount))
    told = spread * sqrt(2 * log(max(weight * spread * _PEAK, 1)))
    return min(told, decay * log(max(weight * decay / e, 1)))


def _expected(option: _Option, x: Floats, step: float, time: float) -> Floats:
    """E[U(x + step)], from the points that lie within reach of each x."""
    firsts = option.points.searchsorted(x - TAIL * step)
    width = max(1, (option.points.searchsorted(x + TAIL * step) - firsts).max())
    near = firsts.clip(max=len(option.points) - width)[:, None] + np.arange(width)
    z = option.points[near] - x[:, None]
    z *= z
    z *= -0.5 / step**2
    playing = np.einsum("ij,ij->i", np.exp(z, out=z), option.masses[near]) * (_PEAK / step)
    below = (option.edge - x) / step
    return np.asarray(playing + time * (step * _PEAK * np.exp(-0.5 * below**2) - x * ndtr(below)))


def _edge(option: _Option, step: float, discount: float) -> float:
    """The x at which one more pull breaks even, by Newton's method on that convex profit."""
    time, x = 1 / (1 - discount), option.edge
    while True:
        z, below = (option.points - x) / step, (option.edge - x) / step
        terms = np.exp(-0.5 * z * z) * option.masses * (_PEAK / step)
        density, stopping = _PEAK * e ** (-0.5 * below**2), float(ndtr(below))
        value = terms.sum() + time * (step * density - x * stopping)
        slope = terms @ z / step + time * (option.edge * density / step - stopping)
        change = (x * time + discount * value) / (time + discount * slope)
        x -= change
        if abs(change) < 1e-6 * step:  # The next change would be about the square of this one.
            return float(x)
