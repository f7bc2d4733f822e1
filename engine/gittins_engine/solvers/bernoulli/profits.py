"""The profits and times of many beliefs, with one backward pass for all that share a charge."""

from collections.abc import Callable
from itertools import pairwise
from math import expm1, inf, log, sqrt
from typing import Any, NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.checkpoints import checkpoint
from gittins_engine.solvers.beliefs import fewest_pulls
from gittins_engine.solvers.bernoulli.sweep import sweep

MAX_LOOK_AHEAD = 50_000
STATES_WORTH_COMPILING = 500_000
"""In all of a process's calls. Python takes half as long over these as numba takes to load."""
STATES_BETWEEN_CHECKPOINTS = 20_000_000

_states_so_far = 0.0


class Future(NamedTuple):
    """How pulls to come are counted."""

    discount: float
    horizon: float = inf

    def time_after(self, pulls: int) -> float:
        """The discounted number of pulls that are left after so many."""
        left = max(self.horizon - pulls, 0)
        if self.discount in (0, 1):
            return float(left if self.discount else min(left, 1))
        return -expm1(left * log(self.discount)) / (1 - self.discount)

    def look_ahead(self, seen: float, error: float) -> int:
        """The fewest pulls after which all learning may be cut off, if a + b is `seen`."""

        def is_enough(pulls: int) -> bool:
            time = self.discount**pulls * self.time_after(pulls)
            return time <= 4 * sqrt(seen + pulls + 1) * error

        if self.discount == 1:
            return fewest_pulls(is_enough, MAX_LOOK_AHEAD, "Shorten the horizon")
        return fewest_pulls(is_enough, MAX_LOOK_AHEAD)


def states_in_pass(pulls: Floats | float, seen: Floats | float) -> Floats:
    """About how many beliefs lie in the band."""
    return np.asarray(pulls * np.minimum(pulls / 2, np.sqrt(seen + pulls)))


def profits_and_times(
    a: Floats, b: Floats, starts: Indices, charges: Floats, future: Future, error: float
) -> tuple[Floats, Floats]:
    """For each Beta(`a`, `b`), those of a way to play that is within `error` of the best.

    A run of beliefs begins at each of `starts`, and has one of `charges`. Within it they differ by
    whole pulls, and a + b never rises. With a horizon, it never changes.
    """
    ends = np.append(starts[1:], len(a))
    first_a, first_b = np.minimum.reduceat(a, starts), np.minimum.reduceat(b, starts)
    wins = (a - first_a.repeat(ends - starts)).round().astype(np.intp)
    depths = (b - first_b.repeat(ends - starts)).round().astype(np.intp) + wins
    pulls = future.look_ahead((a + b).min(), error)
    rules = future.discount, pulls, future.time_after(pulls), error
    answers, row = np.empty((2, len(a))), np.empty((2, depths.max() + pulls + 2))

    states = states_in_pass(depths[starts] + pulls, first_a + first_b).cumsum()
    run, view = _sweep_for(states[-1])

    cuts = np.flatnonzero(np.diff(states // STATES_BETWEEN_CHECKPOINTS)) + 1
    for first, last in pairwise([0, *cuts, len(starts)]):
        checkpoint()
        some, theirs = slice(first, last), slice(starts[first], ends[last - 1])
        passes = first_a[some], (first_a + first_b)[some], charges[some], ends[some] - theirs.start
        arrays = passes, (depths[theirs], wins[theirs]), answers[:, theirs], row
        run(*(tuple(map(view, each)) for each in arrays), *rules)
    return answers[0], answers[1]


def _sweep_for(states: float) -> tuple[Callable[..., None], Callable[[Any], Any]]:
    """The pass to use for so many more states, and the view of an array that it reads fastest."""
    global _states_so_far
    _states_so_far += states
    if _states_so_far < STATES_WORTH_COMPILING:
        return sweep, memoryview
    from gittins_engine.solvers.bernoulli import compiled

    return compiled.sweep, np.asarray
