"""Gittins indices of Bernoulli arms, each pinned between two bounds.

The best profit is convex in the charge, and falls by at least 1 for each unit of it. Any one way to
play makes a straight line below it, whose zero is a lower bound on the index. A chord between two
charges lies above it, and its zero is an upper bound.

Beliefs that differ by whole pulls start as one group. A pass at one charge tightens the bounds of
the whole group, and splits it into those above the charge and those below. A belief leaves when its
bounds are within the error.
"""

from decimal import Decimal
from math import inf
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.beliefs import broadcast, check_positive, labelled, origins
from gittins_engine.solvers.bernoulli.profits import Future, profits_and_times, states_in_pass
from gittins_engine.solvers.checks import check_discount, check_whole

MAX_HORIZON = 1_000_000_000
MAX_STATES = 60_000_000_000  # about a minute
PASSES_ALONE = 5
SMALLEST_ERROR = 1e-12


def bernoulli_indices(
    a: ArrayLike, b: ArrayLike, discount: float, error: float = 1e-6, horizon: int | None = None
) -> Any:
    """The Gittins index of an arm believed to be Beta(`a`, `b`), in reward per pull.

    `a` and `b` are numbers, or arrays that broadcast. Each true index is at least the one returned,
    and at most `error` more. With a `horizon`, each arm may be pulled at most that many more times,
    and the discount may be 1.
    """
    if horizon is not None:
        check_whole("horizon", horizon, 1, MAX_HORIZON)
    is_one = isinstance(discount, Real | Decimal) and discount == 1
    if horizon is None or not is_one:
        check_discount(discount, " A discount of 1 needs a horizon." if is_one else "")
    if not isinstance(error, Real) or not SMALLEST_ERROR <= error <= 1:
        raise InputError(f"The error must be from {SMALLEST_ERROR} to 1, not {error!r}.")
    error = float(error)
    wins, losses = broadcast(a=a, b=b)
    check_positive(a=wins, b=losses)
    future = Future(float(discount), inf if horizon is None else int(horizon))
    indices = _lower_bounds(wins.ravel(), losses.ravel(), future, error) if wins.size else wins
    return labelled(indices.reshape(wins.shape), a, b)


def _lower_bounds(a: Floats, b: Floats, future: Future, error: float) -> Floats:
    pulls = future.look_ahead((a + b).min(), error / 2)
    groups = _groups(a, b, pulls, future)
    _check_size(groups, a + b, pulls, error)
    indices = a / (a + b)
    places = np.lexsort((-(a + b), groups))
    # Two points on or above each profit curve, one with a profit and one without.
    told = future.discount * future.time_after(1) / (4 * np.sqrt(a + b + 1))
    below = np.array([indices, told])[:, places]
    above = np.array([np.ones(len(a)), indices - 1])[:, places]
    groups, upper = groups[places], _chord_zero(below, above)
    while (gaps := upper - (lower := indices[places])).max() > error:
        unsettled = np.flatnonzero(gaps > error)
        kept = unsettled[groups[unsettled].argsort(kind="stable")]
        places, groups = places[kept], groups[kept]
        lower, upper, gaps, below, above = (
            each[..., kept] for each in (lower, upper, gaps, below, above)
        )
        _, starts, groups, sizes = np.unique(
            groups, return_index=True, return_inverse=True, return_counts=True
        )
        guesses = lower + 0.03 * gaps  # The lower bound is much the closer.
        charges = guesses[np.lexsort((guesses, groups))[starts + sizes // 2]]
        # While the bounds are far apart, a short look ahead will do.
        slack = max(error / 2, gaps.min() / 300)
        profits, times = profits_and_times(a[places], b[places], starts, charges, future, slack)

        charge, most = point = np.array([charges[groups], profits + slack])
        indices[places] = np.maximum(lower, charge + profits / times)
        below, above = np.where(most > 0, point, below), np.where(most > 0, above, point)
        upper = np.minimum(upper, _chord_zero(below, above))
        groups = 2 * groups + (profits > 0)
    return indices


def _chord_zero(below: Floats, above: Floats) -> Floats:
    """An upper bound on an index, from a charge and a profit on each side of it."""
    run = (above[0] - below[0]) / (below[1] - above[1] + 1e-300)
    # A profit that only its slack made positive may lie beyond the charge above.
    return np.asarray(np.minimum(below[0] + below[1] * np.minimum(run, 1), above[0]))


def _groups(a: Floats, b: Floats, pulls: int, future: Future) -> Indices:
    """A number for each belief, shared by those that are near enough to share a pass."""
    from_a, from_b = origins(a), origins(b)
    wins, losses = (a - from_a).round(), (b - from_b).round()
    side = max(pulls, 32)
    keys = [from_a, from_b, wins // side, losses // side]
    if future.horizon < inf:  # Only beliefs that are equally deep meet their horizons together.
        keys.append(wins + losses)
    order = np.lexsort(keys)
    groups = np.zeros(len(a), np.intp)
    groups[order[1:]] = np.diff(np.array(keys)[:, order]).any(axis=0).cumsum()
    return groups


def _check_size(groups: Indices, seen: Floats, pulls: int, error: float) -> None:
    sizes = np.bincount(groups)
    passes = np.minimum(PASSES_ALONE * sizes, np.cbrt(sizes) / (4 * error**0.5) + PASSES_ALONE)
    if passes @ states_in_pass(pulls, np.bincount(groups, seen) / sizes) > MAX_STATES:
        raise TooLargeError(
            f"{len(groups):,} arms, each followed for {pulls:,} pulls, are too many. "
            "Ask for fewer, or allow a larger error."
        )
