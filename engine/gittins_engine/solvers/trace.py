"""The elimination one pivot at a time, for showing how grades are found."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.chain import check_chain
from gittins_engine.chains.numbers import Number
from gittins_engine.solvers.grading import elimination_toward


class Candidate(NamedTuple):
    """A state not yet graded, and a chip's trip from it through the graded states.

    The trip has expected cost `cost`, and ends on a target with probability `chance`.
    """

    cost: Number
    chance: Number

    @property
    def ratio(self) -> Number:
        return self.cost / self.chance if self.chance else inf


class Pivot(NamedTuple):
    """`state` had the least ratio among `candidates`, and that ratio is its `grade`.

    From it, a chip next stands on each other ungraded state with the probability in `onward`.
    """

    state: State
    grade: Number
    candidates: dict[State, Candidate]
    onward: dict[State, Number]


def trace(chain: Chain, exact: bool = False) -> Iterator[Pivot]:
    """Each pivot of the elimination that `grades` runs. States it omits have infinite grade."""
    check_chain(chain)
    states, ungraded = chain.states, np.flatnonzero(~chain.target_mask).tolist()
    elimination = elimination_toward(chain.target_mask, *chain.numbers(exact))
    a, c = elimination.current()
    for block in elimination.blocks(len(ungraded), singly=True):
        x = block.pivots.item()
        candidates = {states[u]: Candidate(c.item(u), a.item(u)) for u in ungraded}
        row = sorted(zip(block.frontier.tolist(), block.rows[0].tolist(), strict=True))
        onward = {states[y]: chance for y, chance in row if chance}
        yield Pivot(states[x], block.grades.item(), candidates, onward)
        ungraded.remove(x)
        a, c = elimination.current()
