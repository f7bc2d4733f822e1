"""Where a walk first arrives among some states, and how long it takes.

Eliminate every other state, and pull back. Started from 1 on an end, that gives the chance of
arriving there first; started from c/d, the expected time. Nothing is subtracted.

First-passage times between all pairs come from halving. Watched only while it is in one half, the
chain is a smaller chain with longer steps. Solve that, and reach it from the other half by the
chances and times above. The whole costs a few eliminations, not one for each target.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Flags, Indices, Numbers, zeros
from gittins_engine.chains.table import State, TransitionTable
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.elimination import KEPT_LIMIT, Factors, Progress
from gittins_engine.solvers.structure import distances, in_fixed_order
from gittins_engine.tabular import ResultTable, Tabular

NO_END = -1


class Arrival(NamedTuple):
    probability: Numbers
    """A row for each state and a column for each end: the chance of arriving there first."""
    time: Numbers
    """The expected steps until the walk arrives at an end; infinite if it may never."""


class Absorption(Arrival, Tabular):
    """An arrival, which unpacks as a pair, with the names of its rows and columns."""

    states: Sequence[State]
    ends: Sequence[State]

    def _tabulate(self) -> ResultTable:
        chances = zip(self.ends, np.asarray(self.probability).T, strict=True)
        return ResultTable(
            "The chance of arriving first at each end, and the expected steps to any",
            {
                "state": self.states,
                **{f"to {end!r}": chance for end, chance in chances},
                "time": np.asarray(self.time),
            },
        )


def first_arrival(
    p: TransitionTable | Numbers,
    end: Indices,
    cost: int | Numbers = 1,
    progress: Progress | None = None,
) -> Arrival:
    """`end` numbers the end that each state belongs to, from 0, or is `NO_END`."""
    size, count = len(end), int(end.max()) + 1
    if size * count > KEPT_LIMIT:
        raise TooLargeError(
            f"{size:,} states and {count:,} places to end make more than {KEPT_LIMIT:,} numbers."
        )
    # The states that can reach no end make one more.
    lost = distances(p, end != NO_END) == np.inf
    end = np.where(lost, count, end)
    ended = end != NO_END
    values = zeros((size, count + 2), p.data if isinstance(p, TransitionTable) else p)
    values[ended, end[ended]] += 1
    if not ended.all():
        stopped = _stopped(p, end)
        # Found by search: the chance of being lost may be too small for a float.
        lost = distances(stopped, lost) < np.inf if lost.any() else lost
        blocks = in_fixed_order(stopped, ended, cost).blocks(int((~ended).sum()), progress)
        with np.errstate(over="ignore", invalid="ignore"):
            factors = Factors(blocks, like=values)
            values[factors.order, -1] = factors.c / factors.d
            factors.pull_back(values)
    time = values[:, -1]
    # A time too long for a float is infinite, and turns to NaN when multiplied by 0.
    time[lost | (time != time)] = np.inf
    return Arrival(values[:, :count], time)


def first_passage_times(p: Numbers) -> Numbers:
    """The expected steps from each state to each other, and on the diagonal back to itself."""
    times = _between_all(p, zeros(len(p), p) + 1)
    onward, endless = _finite_and_infinite(times.T)
    returns = 1 + (p * onward).sum(axis=1)
    np.fill_diagonal(times, np.where(((p > 0) & endless).any(axis=1), np.inf, returns))
    return times


def _between_all(p: Numbers, cost: Numbers) -> Numbers:
    size = len(p)
    times = zeros((size, size), p)
    if size <= 2:
        for u in range(size * (size - 1)):
            times[u, 1 - u] = cost[u] / p[u, 1 - u] if p[u, 1 - u] else np.inf
        return times
    first_half = np.arange(size) < size // 2
    for half in (first_half, ~first_half):
        arrival, wait = first_arrival(p, np.where(half, half.cumsum() - 1, NO_END), cost)
        watched, longer = p[half] @ arrival, cost[half] + _weighted(p[half], wait)
        # A state whose next step may never come back leads surely to no other: make it a trap.
        for trap in np.flatnonzero(longer == np.inf):
            watched[trap] *= 0
            watched[trap, trap], longer[trap] = watched[trap, trap] + 1, cost[0]
        times[:, half] = wait[:, None] + _weighted(arrival, _between_all(watched, longer))
    return times


def _weighted(chances: Numbers, times: Numbers) -> Numbers:
    """chances @ times, where no chance of an infinite time counts for nothing."""
    finite, endless = _finite_and_infinite(times)
    total: Numbers = chances @ finite
    if endless.any():
        total[(chances > 0).astype(np.float32) @ endless > 0] = np.inf
    return total


def _finite_and_infinite(times: Numbers) -> tuple[Numbers, Flags]:
    endless = times == np.inf
    return np.where(endless, 0, times), endless


def _stopped(p: TransitionTable | Numbers, end: Indices) -> TransitionTable | Numbers:
    """A copy of `p` with no step from an end. In a table, one state stands for all of its end,
    so that a large end does not widen the frontier."""
    ended = end != NO_END
    if not isinstance(p, TransitionTable):
        stopped = p.copy()
        stopped[ended] *= 0
        return stopped
    stand_in = np.zeros(end.max() + 1, np.intp)
    stand_in[end[ended]] = np.flatnonzero(ended)
    table = p.where(p.per_entry(~ended))
    return table._replace(
        indices=np.where(ended, stand_in[end], np.arange(len(end)))[table.indices]
    )
