"""A tree with targets all over it, whose frontier is wide however it is straightened.

Choose a prize, and find the states whose grades are below it. Their grades stay the same if every
other state becomes a trap, which breaks the tree into pieces. The other grades stay the same if
the lower states are eliminated, in any order, which makes the tree smaller. Split each of these
two chains again, until its frontier is narrow.

Prize laws split in the same way, and more simply, as the order of the grades is then known.
"""

from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Flags, Indices, Numbers, zeros
from gittins_engine.chains.table import TransitionTable, table_of_steps
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.elimination import Progress
from gittins_engine.solvers.shapes.branches import Branches
from gittins_engine.solvers.shapes.contraction import (
    COST,
    LOST,
    WON,
    Remaining,
    contracted,
    factors_in_order,
    totals,
)
from gittins_engine.solvers.shapes.shape import Shape
from gittins_engine.solvers.structure import connected_parts, distances

# Past a frontier this wide, splitting is quicker than eliminating.
WIDE = 600
# The lower states are found one step outward at a time, which is slow along a path.
MOST_PASSES = 200
# A grade within this fraction of the prize is taken to be the prize.
CLOSE = 1e-14
# The prize is raised until one state in this many is at or below it.
LEAST_SHARE = 3
# For prize laws, a piece is split until it has no more states than this, helpers aside.
SMALL, EXACT_SMALL = 300, 30
HELPER = -1


class Piece(NamedTuple):
    """A chain that gives the grades of some `states`. The rest are helpers, of lower grade."""

    chain: Remaining
    states: Indices
    bound: Numbers  # no grade is above its bound

    def part(self, chain: Remaining, kept: Flags | Indices) -> "Piece":
        return Piece(chain, self.states[kept], self.bound[kept])


def grades_by_splitting(
    table: TransitionTable, costs: Numbers, targets: Flags, progress: Progress | None
) -> Numbers:
    """The grade of each state, but infinity at a target."""
    live = _live(table, targets)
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


def laws_by_splitting(
    table: TransitionTable, costs: Numbers, targets: Flags, order: Indices, mass: Numbers
) -> Numbers:
    """Where each column of `mass` meets its highest grade, given the `order` of the finite grades.

    Its row has the chance of starting on a target, of each state in `order`, and of being trapped.
    """
    rank = np.zeros(table.size, np.intp)
    rank[order] = np.arange(1, len(order) + 1)
    live, laws = rank > 0, zeros((mass.shape[1], len(order) + 2), mass)
    laws[:, 0] = mass[targets].sum(axis=0)
    with np.errstate(under="ignore"):
        lost = _fill_in_laws(
            Remaining.of(table, costs, targets, live), rank[live], mass[live], laws
        )
    laws[:, -1] = lost + mass[~live & ~targets].sum(axis=0)
    return laws


def _fill_in_laws(chain: Remaining, rank: Indices, mass: Numbers, laws: Numbers) -> Numbers:
    """Fill in `laws` at each `rank` but the helpers', and return the mass that is lost."""
    lost = zeros(mass.shape[1], mass)
    if not mass.any():
        return lost
    part = connected_parts(chain.p)
    met = np.isin(part, part[(mass > 0).any(axis=1)])
    chain, kept, rounds = contracted(chain.within(met), rank[met] == HELPER)
    rank, mass = rank[met][kept], mass[met]
    for went, sums, onward in rounds:
        passed, mass = mass[went], mass[~went]
        lost += sums[LOST].dot(passed)
        np.add.at(mass, onward.indices, onward.data[:, None] * passed[onward.sources()])

    wanted = np.sort(rank[rank != HELPER])
    if len(wanted) > (EXACT_SMALL if mass.dtype.hasobject else SMALL):
        lower = rank < wanted[len(wanted) // 2]
        _fill_in_laws(chain.within(lower), rank[lower], mass[lower], laws)
        lost += _fill_in_laws(chain, np.where(lower, HELPER, rank), mass, laws)
    elif len(rank):
        order = rank.argsort(kind="stable")
        factors = factors_in_order(chain, order, other_pivots=laws.shape[1])
        mass = np.vstack([mass, 0 * lost])
        factors.push_forward(mass)
        laws[:, wanted] = (mass[order].T * (factors.a / factors.d))[:, len(rank) - len(wanted) :]
        lost += mass[-1]
    return lost


def _halves(piece: Piece, grade: Numbers) -> list[Piece] | None:
    """The pieces below and above a middling prize. Grades equal to it are filled in."""
    chain, states, bound = piece
    wanted = states != HELPER
    lower, prize = ~wanted, 0
    for _ in range(MOST_PASSES):
        if (ratio := _ratios(chain, lower)) is None:
            return None
        np.minimum(bound, ratio, out=bound)
        joining = ratio < (prize if bound.dtype.hasobject else prize * (1 - CLOSE))
        if not joining.any():
            tied = ~lower & (bound <= prize)
            higher = np.sort(bound[~lower & ~tied & (bound < np.inf)])
            if ((lower | tied) & wanted).sum() * LEAST_SHARE >= wanted.sum() or not len(higher):
                grade[states[tied]] = bound[tied]
                halves = [piece.part(chain.within(lower), lower)]
                if len(higher) or tied.any():  # otherwise no higher state can reach a target
                    halves.append(Piece(chain, np.where(lower | tied, HELPER, states), bound))
                return [half for half in halves if (half.states != HELPER).any()]
            prize, joining = higher[len(higher) // 2], tied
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
    table = table_of_steps(size + 2, *steps)
    live = _live(table, targets)
    shape = Shape(Branches(table, costs, targets, live), targets, live)
    found = shape.grades(limit=limit, other_pivots=len(grade))
    wanted = np.flatnonzero(piece.states != HELPER)
    grade[piece.states[wanted]] = found[wanted]


def _live(table: TransitionTable, targets: Flags) -> Flags:
    live: Flags = (distances(table, targets) < np.inf) & ~targets
    return live
