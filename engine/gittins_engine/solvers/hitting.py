"""Hitting times of a large sparse chain, without its grades.

They need no order of grading, so the pivots are chosen to keep the fill small. States with few
neighbours go first, many at once, which uses up any tree in a few dozen rounds. The rest go in an
order that keeps the frontier narrow. As in every elimination here, nothing is subtracted.
"""

from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Flags, Indices, Numbers, zeros
from gittins_engine.chains.table import TransitionTable, sums_by, table_of_steps
from gittins_engine.checkpoints import checkpoint
from gittins_engine.solvers.elimination import Elimination, Factors, Progress
from gittins_engine.solvers.elimination.driver import frontier_limit
from gittins_engine.solvers.structure import distances, narrow_order

# A round is worth taking if it removes at least one state in this many.
WORTH_A_ROUND = 20
# With times this many steps long, a chance that underflowed could have mattered.
MOST_STEPS = 1e250


class Remaining(NamedTuple):
    """Steps `p` between different states, the chance `a` of finishing, and the cost `c`."""

    p: TransitionTable
    a: Numbers
    c: Numbers


class Round(NamedTuple):
    """The states that `went`, what it costs to leave each, and where that leads among the rest."""

    went: Flags
    cost: Numbers
    onward: TransitionTable


def times_in_any_order(
    table: TransitionTable, costs: Numbers, targets: Flags, progress: Progress | None
) -> Numbers | None:
    """Hitting times by state; None if the order of grading would be safer or narrower."""
    sure = np.isinf(distances(table, np.isinf(distances(table, targets)))) & ~targets
    times = np.where(targets, zeros(1, costs), np.inf)
    if not sure.any():
        return times
    rows, place = table.rows(np.flatnonzero(sure)), sure.cumsum() - 1
    finishing = targets[rows.indices]
    p = rows.where(~finishing & (place[rows.indices] != rows.sources()))
    chain = Remaining(
        p._replace(indices=place[p.indices]), rows.where(finishing).row_sums(), costs[sure]
    )
    rounds = []
    with np.errstate(all="ignore"):
        while (going := _with_little_fill(chain.p)).sum() * WORTH_A_ROUND > chain.p.size:
            checkpoint()
            chain, taken = _without(chain, going)
            rounds.append(taken)
        if (found := _by_frontier(chain, progress)) is None:
            return None
        for went, cost, onward in reversed(rounds):
            rest, found = found, zeros(len(went), costs)
            found[~went] = rest
            found[went] = cost + onward._replace(data=onward.data * rest[onward.indices]).row_sums()
        if not costs.dtype.hasobject and not found.max() / costs[sure].min() < MOST_STEPS:
            return None
    times[sure] = found
    return times


def _with_little_fill(p: TransitionTable) -> Flags:
    """States whose elimination adds no more steps than it removes, no two of them neighbours."""
    out, into = np.diff(p.indptr), np.bincount(p.indices, minlength=p.size)
    chosen: Flags = out * into <= out + into
    # Of two neighbours, one gives way. By lot, since by number a path would lose one state a round.
    lot, sources = np.random.default_rng(p.size).permutation(p.size), p.sources()
    rivals = chosen[sources] & chosen[p.indices]
    chosen[np.where(lot[sources] < lot[p.indices], sources, p.indices)[rivals]] = False
    return chosen


def _without(chain: Remaining, going: Flags) -> tuple[Remaining, Round]:
    p, a, c = chain
    place = np.where(going, going.cumsum(), (~going).cumsum()) - 1
    onward, staying = p.rows(np.flatnonzero(going)), p.rows(np.flatnonzero(~going))
    d = a[going] + onward.row_sums()
    onward = TransitionTable(
        onward.indptr, place[onward.indices], onward.data / onward.per_entry(d)
    )
    entering, direct = staying.where(going[staying.indices]), staying.where(~going[staying.indices])
    sources, pivots, size = entering.sources(), place[entering.indices], staying.size
    through = onward.rows(pivots)
    p = table_of_steps(
        size,
        (direct.sources(), place[direct.indices], direct.data),
        (
            through.per_entry(sources),
            through.indices,
            through.per_entry(entering.data) * through.data,
        ),
    )
    a_left, c_left = (
        each[~going] + sums_by(sources, entering.data * (each[going] / d)[pivots], size)
        for each in (a, c)
    )
    p = p.where(p.indices != p.sources())
    return Remaining(p, a_left, c_left), Round(going, c[going] / d, onward)


def _by_frontier(chain: Remaining, progress: Progress | None) -> Numbers | None:
    p, a, c = chain
    order: Indices = narrow_order(p) if p.size else np.arange(0)
    if _widest_frontier(p, order) > frontier_limit(p.size, a.dtype.hasobject):
        return None
    factors = Factors(Elimination(p, a, c, order).blocks(p.size, progress), like=c)
    times = zeros(p.size, c)
    times[factors.order] = factors.c / factors.d
    factors.pull_back(times)
    return times


def _widest_frontier(p: TransitionTable, order: Indices) -> int:
    """A state is on the frontier from the turn of its first neighbour until its own."""
    turn = order.argsort()
    joins = turn.copy()
    np.minimum.at(joins, p.sources(), turn[p.indices])
    np.minimum.at(joins, p.indices, p.per_entry(turn))
    return int((np.bincount(joins, minlength=p.size) - 1).cumsum().max(initial=0)) + 1
