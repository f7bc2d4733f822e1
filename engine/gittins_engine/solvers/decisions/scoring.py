"""Each action's advantage against a policy, and how much of it may be rounding.

The margin follows the numbers in the action's own sum, so nothing elsewhere in the model can hide
a profit. A value may also inherit errors from further on. Those are measured, by shaking the
policy's equations as rounding would and seeing how far the advantage moves.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices, Numbers
from gittins_engine.solvers.decisions.arena import ScoreLevel
from gittins_engine.solvers.decisions.evaluating import Equations, Term
from gittins_engine.solvers.decisions.sums import FINEST, Sums

MARGIN = 1e-13
"""What a switch must gain, as a share of the size of its sum, if the values are not refined."""
CAUTION = 30
"""And how many times more than shaking moves it."""


def scored(
    sums: Sums, rewards: Numbers, policy: Indices, equations: Equations, terms: Iterable[Term]
) -> Iterator[ScoreLevel]:
    """A level for each term. Each term but the first is paid for by the one before."""
    nothing, owners = np.zeros(len(rewards), int), sums.owners
    owed, owed_sizes, shifts = nothing, nothing, np.zeros((2, sums.states))
    for depth, term in enumerate(terms, start=1 if sums.stopping else 0):
        paid = rewards if depth == 1 else nothing
        if depth == 0 and equations.has_one_gain:
            yield ScoreLevel(term.values, nothing)
        elif rewards.dtype == object:
            yield ScoreLevel(term.values, paid - owed + sums.change(term.values))
        else:
            scores, sizes, margins = _advantages(sums, paid - owed, abs(paid) + owed_sizes, term)
            for draw in range(1 if term.low is None else 2):
                earlier = shifts[draw].copy()
                sums_in_use = scores[policy] - earlier, sizes[policy]
                if depth == 0:
                    shifts[draw] = equations.gain_disturbance(*sums_in_use, term, draw)
                else:
                    shifts[draw] = equations.disturbance(*sums_in_use, draw)
                margins += CAUTION * abs(sums.change(shifts[draw]) - earlier[owners])
            scores[policy] = 0
            yield ScoreLevel(term.values, scores * (abs(scores) > margins), margins)
        if not sums.stopping:
            owed, owed_sizes = term.values[owners], term.sizes[owners]


def _advantages(
    sums: Sums, paid: Floats, paid_sizes: Floats, term: Term
) -> tuple[Floats, Floats, Floats]:
    """The advantages, their sizes, and the margins that those call for."""
    if term.low is None:
        sizes = paid_sizes + sums.size(abs(term.values))
        return paid + sums.change(term.values), sizes, MARGIN * sizes
    changes, sizes = sums.advantages(0, term.pair)
    sizes += paid_sizes
    return (
        paid + changes,
        sizes,
        2 * sums.rounding * sizes + 10 * FINEST * sums.size(abs(term.values)),
    )
