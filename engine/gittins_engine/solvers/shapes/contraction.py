"""Elimination in whatever order keeps the fill small, for hitting times and other totals.

States with few neighbours go first, many at once, which uses up any tree in a few dozen rounds.
The rest go in an order that keeps the frontier narrow. Nothing is subtracted.
"""

from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Flags, Indices, Numbers, zeros
from gittins_engine.chains.table import TransitionTable, table_of_steps
from gittins_engine.checkpoints import checkpoint
from gittins_engine.solvers.elimination import Elimination, Factors, Progress
from gittins_engine.solvers.elimination.driver import frontier_limit
from gittins_engine.solvers.structure import distances, narrow_order

# A round is worth taking if it removes at least one state in this many.
WORTH_A_ROUND = 20
# On a walk of this many steps, a chance that underflowed could have mattered.
MOST_STEPS = 1e250
# The rows of `Remaining.sums`.
COST, WON, LOST = range(3)


class Remaining(NamedTuple):
    """The steps `p` between different states, and three `sums` by state.

    They are a step's cost, its chance of reaching a target, and its chance of leaving otherwise.
    """

    p: TransitionTable
    sums: Numbers

    @classmethod
    def of(cls, table: TransitionTable, costs: Numbers, targets: Flags, kept: Flags) -> "Remaining":
        finishing = targets[table.indices]
        sums = np.array([costs, table.where(finishing).row_sums(), zeros(table.size, costs)])
        return cls(table.where(~finishing & (table.indices != table.sources())), sums).within(kept)

    def within(self, kept: Flags) -> "Remaining":
        """The chain on the `kept` states, in which a step to any other is lost."""
        rows, sums = self.p.rows(np.flatnonzero(kept)), self.sums.compress(kept, axis=1)
        sums[LOST] += rows.where(~kept[rows.indices]).row_sums()
        p = rows.where(kept[rows.indices])
        return Remaining(p._replace(indices=(kept.cumsum() - 1)[p.indices]), sums)


class Round(NamedTuple):
    """The states that `went`, their sums until they are left, and where that leads."""

    went: Flags
    sums: Numbers
    onward: TransitionTable


def times_in_any_order(
    table: TransitionTable, costs: Numbers, targets: Flags, progress: Progress | None
) -> Numbers | None:
    """Hitting times by state; None if the order of grading may be safer or narrower."""
    sure = np.isinf(distances(table, np.isinf(distances(table, targets)))) & ~targets
    if (found := totals(Remaining.of(table, costs, targets, sure), progress)) is None:
        return None
    times = np.where(targets, zeros(1, costs), np.inf)
    times[sure] = found[COST]
    return times


def totals(chain: Remaining, progress: Progress | None = None) -> Numbers | None:
    """The expected cost from each state until the chain is left, and the chance of winning.

    None if the frontier would be too wide, or if floats might not hold the answer.
    """
    rest, _, rounds = contracted(chain, np.ones(chain.p.size, np.bool_))
    with np.errstate(all="ignore"):
        if (found := _by_frontier(rest, progress)) is None:
            return None
        for went, sums, onward in reversed(rounds):
            later, found = found, zeros((2, len(went)), found)
            for k in (COST, WON):
                found[k][~went], found[k][went] = later[k], sums[k] + onward.times(later[k])
        if found.dtype.hasobject:
            return found
        most = MOST_STEPS * chain.sums[COST].min(initial=np.inf)
        return found if (found[COST] < most).all() else None


def contracted(chain: Remaining, allowed: Flags) -> tuple[Remaining, Indices, list[Round]]:
    """The chain without the `allowed` states that go cheaply, the states kept, and the rounds."""
    kept, rounds = np.arange(chain.p.size), []
    with np.errstate(all="ignore"):
        while (going := _with_little_fill(chain.p, allowed[kept])).sum() * WORTH_A_ROUND > len(
            kept
        ):
            checkpoint()
            chain, taken = _without(chain, going)
            kept = kept[~going]
            rounds.append(taken)
    return chain, kept, rounds


def _with_little_fill(p: TransitionTable, allowed: Flags) -> Flags:
    """States whose elimination adds no more steps than it removes, no two of them neighbours."""
    out, into = np.diff(p.indptr), np.bincount(p.indices, minlength=p.size)
    chosen: Flags = allowed & (out * into <= out + into)
    # Of two neighbours, one gives way. By lot, since by number a path would lose one state a round.
    lot, sources = np.random.default_rng(p.size).permutation(p.size), p.sources()
    rivals = chosen[sources] & chosen[p.indices]
    chosen[np.where(lot[sources] < lot[p.indices], sources, p.indices)[rivals]] = False
    return chosen


def _without(chain: Remaining, going: Flags) -> tuple[Remaining, Round]:
    place = np.where(going, going.cumsum(), (~going).cumsum()) - 1
    onward, staying = (chain.p.rows(np.flatnonzero(each)) for each in (going, ~going))
    own, sums = (chain.sums.compress(each, axis=1) for each in (going, ~going))
    d = own[WON] + own[LOST] + onward.row_sums()
    own /= d
    onward = onward._replace(indices=place[onward.indices], data=onward.data / onward.per_entry(d))
    entering, direct = (
        steps._replace(indices=place[steps.indices])
        for steps in (staying.where(going[staying.indices]), staying.where(~going[staying.indices]))
    )
    through = onward.rows(entering.indices)
    chances = through.per_entry(entering.data) * through.data
    p = table_of_steps(
        staying.size,
        (direct.sources(), direct.indices, direct.data),
        (through.per_entry(entering.sources()), through.indices, chances),
    )
    sums += [entering.times(each) for each in own]
    return Remaining(p.where(p.indices != p.sources()), sums), Round(going, own, onward)


def factors_in_order(
    chain: Remaining, order: Indices, progress: Progress | None = None, other_pivots: int = 0
) -> Factors:
    """The chance of being lost becomes a step to one more state, which is never eliminated."""
    p, sums = chain
    losing = np.arange(p.size), np.full(p.size, p.size), sums[LOST]
    table = table_of_steps(p.size + 1, (p.sources(), p.indices, p.data), losing)
    elimination = Elimination(table, np.append(sums[WON], 0), np.append(sums[COST], 0), order)
    return Factors(elimination.blocks(p.size + 1 + other_pivots, progress), like=sums)


def _by_frontier(chain: Remaining, progress: Progress | None) -> Numbers | None:
    p, sums = chain
    order: Indices = narrow_order(p) if p.size else np.arange(0)
    if _widest_frontier(p, order) > frontier_limit(p.size, sums.dtype.hasobject):
        return None
    factors = factors_in_order(chain, order, progress)
    found = zeros((p.size + 1, 2), sums)
    found[factors.order] = (np.array([factors.c, factors.a]) / factors.d).T
    factors.pull_back(found)
    return found[:-1].T


def _widest_frontier(p: TransitionTable, order: Indices) -> int:
    """A state is on the frontier from the turn of its first neighbour until its own."""
    turn = order.argsort()
    joins = turn.copy()
    np.minimum.at(joins, p.sources(), turn[p.indices])
    np.minimum.at(joins, p.indices, p.per_entry(turn))
    return int((np.bincount(joins, minlength=p.size) - 1).cumsum().max(initial=0)) + 1
