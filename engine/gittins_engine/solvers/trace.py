"""The elimination one pivot at a time, for showing how grades are found."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.chain import check_chain
from gittins_engine.chains.numbers import Number
from gittins_engine.solvers.grading import elimination_toward
from gittins_engine.tabular import (
    ResultTable,
    Tabular,
    counted,
    fields_of,
    is_quick_to_solve,
    spelt,
)


class Candidate(NamedTuple):
    """A state not yet graded, and a chip's trip from it through the graded states.

    The trip has expected cost `cost`, and ends on a target with probability `chance`.
    """

    cost: Number
    chance: Number

    @property
    def ratio(self) -> Number:
        return self.cost / self.chance if self.chance else inf


class _Pivot(NamedTuple):
    state: State
    grade: Number
    candidates: dict[State, Candidate]
    onward: dict[State, Number]


class Pivot(_Pivot, Tabular):
    """`state` had the least ratio among `candidates`, and that ratio is its `grade`.

    From it, a chip next stands on each other ungraded state with the probability in `onward`.
    """

    __slots__ = ()

    def _tabulate(self) -> ResultTable:
        trips = list(self.candidates.values())
        return ResultTable(
            f"State {spelt(self.state)} has the least ratio, so its grade is {spelt(self.grade)}",
            {
                "state": list(self.candidates),
                **fields_of(trips, "cost", "chance"),
                "ratio": lambda row: trips[row].ratio,
            },
        )


class Trace(Iterator[Pivot], Tabular):
    """Pivots, each found when it is asked for. Showing their table uses none of them up."""

    def __init__(self, chain: Chain, exact: bool) -> None:
        self._chain, self._exact = chain, exact
        self._pivots = _pivots(chain, exact)

    def __next__(self) -> Pivot:
        return next(self._pivots)

    def _tabulate(self) -> ResultTable:
        trips = {
            pivot.state: pivot.candidates[pivot.state]
            for pivot in _pivots(self._chain, self._exact)
        }
        columns = fields_of(list(trips.values()), "cost", "chance", "ratio")
        columns["grade"] = columns.pop("ratio")
        return ResultTable("The pivots, in order", {"state": list(trips), **columns})

    def _preview(self) -> ResultTable:
        if is_quick_to_solve(len(self._chain), self._exact):
            return self._tabulate()
        states = counted(len(self._chain), "state")
        return ResultTable(f"A trace of {states}: loop over it, or call to_frame()", {})


def trace(chain: Chain, exact: bool = False) -> Trace:
    """Each pivot of the elimination that `grades` runs. States it omits have infinite grade."""
    check_chain(chain)
    return Trace(chain, exact)


def _pivots(chain: Chain, exact: bool) -> Iterator[Pivot]:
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
