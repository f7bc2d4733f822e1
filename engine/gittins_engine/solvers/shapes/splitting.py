"""Grades of a tree with targets all over it, whose frontier is wide however it is straightened.

Choose a prize, and find the states whose grades are below it. Their grades stay the same if every
other state becomes a trap, which breaks the tree into pieces. The other grades stay the same if
the lower states are eliminated, in any order, which makes the tree smaller. Split each of these
two chains again, until its frontier is narrow.
"""

from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Flags, Indices, Numbers
from gittins_engine.chains.table import TransitionTable, table_of_steps
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.elimination import Progress
from gittins_engine.solvers.shapes.contraction import (
    COST,
    LOST,
    WON,
    Remaining,
    contracted,
    totals,
)
from gittins_engine.solvers.shapes.shape import Shape

# Past a frontier this wide, splitting is quicker than eliminating.
WIDE = 600
# A chain with more independent cycles than this is too far from a tree.
MOST_CYCLES = 100
# The lower states are found one step outward at a time, which is slow along a path.
MOST_PASSES = 200
# A grade within this fraction of the prize is taken to be the prize.
CLOSE = 1e-14
HELPER = -1


class Piece(NamedTuple):
    """A chain that gives the grades of some `states`. The rest are helpers, of lower grade."""

    chain: Remaining
    states: Indices
    bound: Numbers  # no grade is above its bound

    def part(self, chain: Remaining, kept: Flags | Indices) -> "Piece":
        return Piece(chain, self.states[kept], self.bound[kept])


def narrow_limit(shape: Shape) -> int | None:
    """The frontier at which to give up eliminating and split; None if it cannot be split."""
    return WIDE if shape.parts.cycles() <= MOST_CYCLES else None


def grades_by_splitting(
    table: TransitionTable, costs: Numbers, targets: Flags, live: Flags, progress: Progress | None
) -> Numbers:
    """The grades of the `live` states; the others are left infinite."""
    grade = np.full(table.size, np.inf, costs.dtype)
    wide = [Piece(Remaining.of(table, costs, targets, live), np.flatnonzero(live), grade[live])]
    total = int(live.sum())
    while wide:
        if progress:
            progress(total - sum(int((each.states != HELPER).sum()) for each in wide), total)
        piece = wide.pop()
        if (halves := _halves(piece, grade)) is None:
            _eliminate(piece, grade, None)
            continue
        for half in halves:
            chain, kept, _ = contracted(half.chain, half.states == HELPER)
            smaller = half.part(chain, kept)
            try:
                _eliminate(smaller, grade, WIDE)
            except TooLargeError:
                wide.append(smaller)
    if progress:
        progress(total, total)
    return grade


def _halves(piece: Piece, grade: Numbers) -> list[Piece] | None:
    """The pieces below and above a middling prize. Grades equal to it are filled in."""
    chain, states, bound = piece
    lower, prize = states == HELPER, None
    for _ in range(MOST_PASSES):
        if (ratio := _ratios(chain, lower)) is None:
            return None
        np.minimum(bound, ratio, out=bound)
        if prize is None:
            if not len(known := np.sort(bound[~lower & (bound < np.inf)])):
                return []
            prize = known[len(known) // 2]
        joining = ratio < (prize if bound.dtype.hasobject else prize * (1 - CLOSE))
        if not joining.any():
            tied = ~lower & (bound <= prize)
            grade[states[tied]] = bound[tied]
            upper = Piece(chain, np.where(lower | tied, HELPER, states), bound)
            halves = piece.part(chain.within(lower), lower), upper
            return [half for half in halves if (half.states != HELPER).any()]
        lower = lower | joining
    return None


def _ratios(chain: Remaining, lower: Flags) -> Numbers | None:
    """Cost over chance of winning, for a try from each other state that goes on among `lower`."""
    if (beyond := totals(chain.within(lower))) is None:
        return None
    entering = chain.p.where(lower[chain.p.indices] & ~chain.p.per_entry(lower))
    entering = entering._replace(indices=(lower.cumsum() - 1)[entering.indices])
    with np.errstate(all="ignore"):
        cost, won = (chain.sums[k] + entering.times(beyond[k]) for k in (COST, WON))
        never = np.full(len(cost), np.inf, cost.dtype)
        ratios: Numbers = np.divide(cost, won, out=never, where=~lower & (won > 0))
    return ratios


def _eliminate(piece: Piece, grade: Numbers, limit: int | None) -> None:
    (p, sums), size = piece.chain, piece.chain.p.size
    each, target, trap = np.arange(size), np.full(size, size), np.full(size, size + 1)
    steps = (p.sources(), p.indices, p.data), (each, target, sums[WON]), (each, trap, sums[LOST])
    costs, targets = np.append(sums[COST], [1, 1]), np.arange(size + 2) == size
    found = Shape(table_of_steps(size + 2, *steps), costs, targets).grades(limit=limit)
    wanted = np.flatnonzero(piece.states != HELPER)
    grade[piece.states[wanted]] = found[wanted]
