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

from math import ceil, e, log, log1p, pi, sqrt
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.polynomial import Chebyshev
from numpy.typing import ArrayLike
from scipy.special import ndtr

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.beliefs import (
    broadcast,
    check_positive,
    fewest_pulls,
    labelled,
    origins,
)
from gittins_engine.solvers.checks import check_discount

MAX_LOOK_AHEAD = 50_000
MAX_STEPS = 600_000
PASSES_IN_A_CURVE = 25
FINEST = 1e-10
"""The least error, as a share of the sd."""
USUAL_ERROR = 1e-5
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
    n: ArrayLike,
    discount: float,
    mean: ArrayLike = 0,
    sd: ArrayLike = 1,
    error: float | None = None,
) -> Any:
    """The Gittins index of an arm whose rewards are normal with a known `sd`, in reward per pull.

    Their mean is believed to be N(`mean`, `sd`^2 / `n`), as it is after `n` rewards that average
    `mean`. These three are numbers, or arrays that broadcast. Each index is within `error`. By
    default that is 1e-5, but no more than 1e-5 times the `sd`, and no less than rounding allows.
    """
    check_discount(discount)
    if error is not None and not (isinstance(error, Real) and error > 0):
        raise InputError(f"The error must be a number above 0, not {error!r}.")
    counts, means, sds = broadcast(n=n, mean=mean, sd=sd)
    check_positive(n=counts, sd=sds)
    if not np.isfinite(means).all():
        raise InputError(f"mean must be finite, not {means[~np.isfinite(means)][0]}.")
    bonuses = np.zeros(counts.size)
    if counts.size and discount:
        share = _error_share(error, counts, sds)
        bonuses = _standard_indices(counts.ravel(), float(discount), share / 2)
    return labelled(means + sds * bonuses.reshape(counts.shape), n, mean, sd)


def _error_share(error: float | None, counts: Floats, sds: Floats) -> float:
    """The error to work to, as a share of the largest sd."""
    sd = float(sds.max())
    if error is None:
        return max(USUAL_ERROR / max(sd, 1), FINEST)
    # It is rounded first, so that the error which the message names is accepted.
    least = float(f"{FINEST * (sds / np.sqrt(counts.clip(max=1))).max():.2g}")
    if error < least:
        raise InputError(f"With this sd and n, the error must be at least {least:g}.")
    return min(float(error) / sd, 1)


def _standard_indices(counts: Floats, discount: float, error: float) -> Floats:
    """From passes, or if that would take too many, from a curve through the results of a few.

    The curve's degree doubles until its last terms are negligible. It is drawn against a *place*
    from 0 to 1, in which the index is smooth for every n. That goes as the root of a small n, as
    log n for as long as play lasts, and as 1 / n beyond.
    """
    budget = PASSES_IN_A_CURVE * max(_look_ahead(counts.min(), discount, error), 100)
    if _steps(counts, discount, error) <= budget:
        return _from_passes(counts, discount, error)
    scales, lasting = np.sqrt(1 + 1 / counts), 4 / (1 - discount)
    within = max(error / scales.max(), FINEST / 4)  # A tiny n would ask for more than floats hold.

    def scaled(places: Floats) -> Floats:
        n = lasting / np.expm1((1 - places**2) * log1p(lasting)) - 1
        return _from_passes(n, discount, within / 8) / np.sqrt(1 + 1 / n)

    places = np.sqrt((np.log1p(counts) - np.log1p(counts / (1 + lasting))) / log1p(lasting))
    for degree in (20, 40, 80):
        curve = Chebyshev.interpolate(scaled, degree, [0, 1])
        if np.abs(curve.coef[-4:]).sum() <= within:
            return np.asarray(curve(places).clip(0) * scales)
    return _from_passes(counts, discount, error)


def _from_passes(counts: Floats, discount: float, error: float) -> Floats:
    if _steps(counts, discount, error) > MAX_STEPS:
        raise TooLargeError(
            "These values of n are too many at this discount. "
            "Ask for fewer, or for ones that differ by whole numbers."
        )
    indices = np.empty(len(counts))
    for run in _runs(counts, discount, error):
        first, last = counts[run[[0, -1]]]
        depths = (counts[run] - first).round().astype(int)
        pulls = _look_ahead(last, discount, error)
        indices[run] = _backward_pass(first, depths[-1], pulls, discount, error)[depths]
    return indices


def _runs(counts: Floats, discount: float, error: float) -> list[Indices]:
    """The places of counts that share a pass: they differ by whole pulls, and are not far apart."""
    starts = origins(counts)
    order = np.lexsort((counts, starts))
    far = np.diff(counts[order]) > _look_ahead(counts.min(), discount, error)
    return np.split(order, np.flatnonzero(far | (np.diff(starts[order]) != 0)) + 1)


def _steps(counts: Floats, discount: float, error: float) -> float:
    """At most how many steps the passes for `counts` take."""
    pulls = _look_ahead(counts.min(), discount, error)
    return sum(counts[run[-1]] - counts[run[0]] + pulls for run in _runs(counts, discount, error))


def _look_ahead(n: float, discount: float, error: float) -> int:
    """The fewest pulls after which being told the mean would add at most `error`."""
    return fewest_pulls(
        lambda pulls: discount**pulls * _PEAK <= error * (1 - discount) * sqrt(n + pulls),
        MAX_LOOK_AHEAD,
    )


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
