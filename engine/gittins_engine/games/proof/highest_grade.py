"""The law of R, the highest grade that a chip has still to visit, and means taken over it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.numbers import Floats
from gittins_engine.solvers.grading import solve


class GainLaw(NamedTuple):
    """`values` never rise. The `chances` may sum to less than 1, for a mean over just one event."""

    values: Floats
    chances: Floats


class HighestGrade:
    """Chances of each of `levels`: 0 for a chip that has arrived, every grade, and infinity."""

    def __init__(self, chain: Chain) -> None:
        self._chain, self._solution = chain, solve(chain)
        self.levels: Floats = np.append(self._solution.levels, np.inf).astype(float)

    def of(self, vertex: State) -> tuple[Floats, Floats]:
        """The chances for a chip on `vertex`: now, and once it has taken its next step."""
        [outlook] = self._solution.outlooks([self._chain.index(vertex)])
        rank, curve = outlook.rank, outlook.curve.astype(float)
        at_most = np.concatenate([[0.0], curve[:rank], 1 - curve[rank:], [1.0]])
        after = at_most[1:] - at_most[:-1]
        at_most[: rank + 1] = 0
        return at_most[1:] - at_most[:-1], after


def mean_of_largest(laws: Sequence[GainLaw]) -> float:
    """E[max] of independent variables: the chance that all are at most t is a product."""
    if len(laws) == 1:
        return float(laws[0].values @ laws[0].chances)
    grid = np.unique(np.concatenate([law.values for law in laws]))
    all_at_most = np.ones(len(grid))
    for values, chances in laws:
        at_most = np.concatenate([[0.0], chances[::-1].cumsum()])
        all_at_most *= at_most[values[::-1].searchsorted(grid, "right")]
    return float(grid[0] * all_at_most[0] + grid[1:] @ (all_at_most[1:] - all_at_most[:-1]))
