"""Grades, hitting times and prize laws of a finite chain.

The grade of v is the least expected cost of reaching a target from v when you may jump back to v
for free at any time. The prize R of a chip is the highest grade it visits on its way to a target,
its start included; R is infinite if the chip is trapped, and E[R] is the hitting time.
"""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple, TypeVar, overload
from weakref import WeakKeyDictionary

import numpy as np

from gittins_engine.chains import Chain, State, TransitionTable
from gittins_engine.chains.chain import check_chain
from gittins_engine.chains.numbers import Flags, Indices, Number, Numbers, zeros
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.elimination import Elimination, Factors, Progress
from gittins_engine.solvers.elimination.line import is_line
from gittins_engine.solvers.shapes.choice import attempts, shape_matters
from gittins_engine.solvers.shapes.contraction import times_in_any_order
from gittins_engine.solvers.shapes.shape import Shape
from gittins_engine.solvers.shapes.splitting import grades_by_splitting, laws_by_splitting
from gittins_engine.tabular import Grades, HittingTimes, ResultTable, Tabular, counted

# Grades within this fraction of each other are tied: only rounding could tell them apart.
TIE = 1e-11
# Up to this many states, asking for grades alone solves the chain and remembers the solution.
REMEMBER_UP_TO = 1_000
# How many numbers a solution may hold in remembered outlooks: 8 MB, all of a 1,000-state board.
OUTLOOK_MEMORY = 1_000_000

Figures = TypeVar("Figures", Grades[State, Number], HittingTimes[State, Number])


class Outlook(NamedTuple):
    """All that par needs to know about a chip on one state.

    Let R' be the highest grade it visits after its next step, so that R = max(grade, R'), and
    grade = levels[rank]. Below `rank`, `curve` holds P(R' <= level); from there on, P(R > level).
    """

    rank: int
    curve: Numbers
    grade: Number
    hitting_time: Number
    cost: Number


class Solution(Tabular):
    """A solved chain. Its arrays hold floats, or Fractions and `inf` if it was solved exactly.

    `grade` and `hitting_time` are by state index. `order` lists the non-target states of finite
    grade, lowest first, and `levels` is 0 followed by their grades.
    """

    def __init__(self, chain: Chain, exact: bool, progress: Progress | None = None) -> None:
        self._numbering, self._targets = chain.numbering, chain.target_mask
        self._table, self._costs = chain.numbers(exact)
        self._shape: Shape | None = None
        self._kept: Factors | None = None
        order, grades = self._graded(progress)
        self.order: Indices = order
        self.levels: Numbers = np.concatenate([zeros(1, grades), grades])
        self._rank = np.where(self._targets, 0, len(self.levels))
        self._rank[self.order] = np.arange(1, len(self.levels))
        self._trapped = np.flatnonzero(self._rank == len(self.levels))
        self.grade: Numbers = np.append(self.levels, np.inf)[self._rank]
        self.hitting_time: Numbers = self._hitting_times()
        self._outlooks: dict[int, Outlook] = {}
        for array in (self.order, self.levels, self.grade, self.hitting_time):
            array.flags.writeable = False

    def prize_law(self, state: State) -> tuple[Numbers, Numbers]:
        """The values that R can take from `state`, ascending, and their probabilities."""
        i = self._numbering.index(state)
        start = zeros((len(self.grade), 1), self.levels)
        start[i] += 1
        law = self._laws(start, [i])[0]
        levels = np.append(self.levels, np.inf)[law > 0]
        firsts = np.flatnonzero([True, *(not is_tied(b, a) for a, b in pairwise(levels.tolist()))])
        return levels[firsts], np.add.reduceat(law[law > 0], firsts)

    def outlooks(self, indices: Sequence[int]) -> list[Outlook]:
        """The outlook from each state index. Those not remembered share one triangular solve."""
        known = self._outlooks
        if missing := [i for i in indices if i not in known]:
            if len(known) * len(self.levels) > OUTLOOK_MEMORY:
                # A new dict, since another thread may be reading the old one.
                known = self._outlooks = {i: known[i] for i in indices if i not in missing}
            known.update(zip(missing, self._new_outlooks(missing), strict=True))
        return [known[i] for i in indices]

    def _tabulate(self) -> ResultTable:
        states = self._numbering.listed()
        return ResultTable(
            f"A solved chain of {counted(len(states), 'state')}",
            {"state": states, "grade": self.grade, "hitting_time": self.hitting_time},
        )

    def _graded(self, progress: Progress | None) -> tuple[Indices, Numbers]:
        """The non-target states of finite grade, lowest first, and their grades."""
        table, costs, targets = self._table, self._costs, self._targets
        for shape, limit in attempts(table, costs, targets):
            self._shape = shape
            with suppress(TooLargeError) if limit else nullcontext():
                if shape:
                    self._kept = shape.factors(progress, limit)
                    grade = shape.grades_from(self._kept)
                    break
                elimination = elimination_toward(targets, table, costs, limit=limit)
                self._kept = kept = Factors(
                    elimination.blocks(_non_targets(targets), progress), costs
                )
                # Rounding can leave a tied grade a hair below the one before it.
                return kept.order, np.maximum.accumulate(kept.c / kept.a)
        else:
            grade = grades_by_splitting(table, costs, targets, progress)
        graded = np.flatnonzero(grade < np.inf)
        order = graded[grade[graded].argsort(kind="stable")]
        return order, grade[order]

    @property
    def _factors(self) -> Factors:
        """A chain that was graded by splitting is eliminated only if its hitting times need it."""
        if self._kept is None:
            assert self._shape
            try:
                self._kept = self._shape.factors()
            except TooLargeError as error:
                raise TooLargeError(
                    f"{error} Its grades alone can be found, with `grades`, "
                    "and perfect play always moves a chip of lowest grade."
                ) from None
        return self._kept

    def _new_outlooks(self, indices: list[int]) -> Iterable[Outlook]:
        next_steps = zeros((len(self.grade), len(indices)), self.levels)
        for column, i in enumerate(indices):
            shape = self._shape
            table = shape.table if shape and not shape.branches.hanging[i] else self._table
            next_steps[table.indices[table.span(i)], column] = table.data[table.span(i)]
        for i, law in zip(indices, self._laws(next_steps, indices), strict=True):
            rank = self._rank.item(i)
            # Each side is summed from its own end, so that small chances keep their digits.
            curve = np.concatenate([law[:rank].cumsum(), law[:rank:-1].cumsum()[::-1]])
            facts = self.grade.item(i), self.hitting_time.item(i), self._costs.item(i)
            yield Outlook(rank, curve, *facts)

    def _laws(self, mass: Numbers, starts: list[int]) -> Numbers:
        """The law of R over `levels` and infinity, for columns of `mass` on or beside `starts`."""
        if self._kept is None:
            return laws_by_splitting(self._table, self._costs, self._targets, self.order, mass)
        if not self._shape or not (on_branch := self._shape.branches.hanging[starts]).any():
            return self._laws_by_elimination(mass)
        # From a branch, R is the higher of what is met on the way to its base, and from there on.
        branches, within = self._shape.branches, mass[:, on_branch]
        met, trapped = branches.laws(within)
        local = zeros((within.shape[1], len(self.levels) + 1), mass)
        local[:, 0] = within[~branches.hanging & (self.grade < np.inf)].sum(axis=0)
        local[:, 1:-1] = met[self.order].T
        met[~branches.hanging] = within[~branches.hanging]
        local[:, -1] = trapped + met[self._trapped].sum(axis=0)
        mass[:, on_branch] *= 0
        mass[branches.base[starts][on_branch], np.flatnonzero(on_branch)] += 1
        laws = self._laws_by_elimination(mass)
        onward = laws[on_branch]
        with np.errstate(under="ignore"):
            laws[on_branch] = local * onward.cumsum(axis=1)
            laws[on_branch, 1:] += onward[:, 1:] * local.cumsum(axis=1)[:, :-1]
        return laws

    def _laws_by_elimination(self, mass: Numbers) -> Numbers:
        turn, h = self._by_pivot
        self._factors.push_forward(
            mass, turn[np.flatnonzero(mass) // mass.shape[1]].min(initial=len(mass))
        )
        laws = np.empty((mass.shape[1], len(self.levels) + 1), mass.dtype)
        laws[:, 0] = mass[self._targets].sum(axis=0)
        with np.errstate(under="ignore"):
            laws[:, 1:-1] = mass.take(self.order, axis=0).T * h
        laws[:, -1] = mass[self._trapped].sum(axis=0)
        return laws

    @cached_property
    def _by_pivot(self) -> tuple[Indices, Numbers]:
        """Each state's turn in the elimination, and the chance h of each in `order`."""
        factors, size = self._factors, len(self.grade)
        turn, h = np.full(size, size), zeros(size, self.levels)
        turn[factors.order], h[factors.order] = np.arange(len(factors.order)), factors.a / factors.d
        return turn, h[self.order]

    def _hitting_times(self) -> Numbers:
        if self._kept is None:
            times = times_in_any_order(self._table, self._costs, self._targets, None)
            if times is not None:
                self._shape = None  # Prize laws will come from splitting the chain as given.
                return times
        times = zeros(len(self.grade), self.levels)
        times[self._factors.order] = self._factors.c / self._factors.d
        self._factors.pull_back(times)
        if self._shape:
            self._shape.branches.fill_in_times(times)
        if len(self._trapped):
            # Found by search: the chance of being trapped may be too small for a float.
            times[self._table.transposed().reachable(self._rank == len(self.levels))] = np.inf
        return times


def is_tied(grade: Number, lower: Number) -> bool:
    """Whether `grade` is no more than `lower`: exactly for Fractions, within `TIE` for floats."""
    return grade <= (lower * (1 + TIE) if isinstance(lower, float) else lower)


def elimination_toward(
    targets: Flags,
    table: TransitionTable,
    costs: Numbers,
    order: Indices | None = None,
    limit: int | None = None,
) -> Elimination:
    """The elimination of a chain whose `targets` have empty rows in `table`."""
    # A target is never a pivot, as its a is 0, but its ratio must not be 0/0.
    c = np.where(targets, 1, costs)
    if table.is_dense():
        p = table.dense()
        a = p[:, targets].sum(axis=1)
        p[:, targets] = 0
        return Elimination(p, a, c, order)
    finishing = targets[table.indices]
    return Elimination(table.where(~finishing), table.where(finishing).row_sums(), c, order, limit)


_solutions: dict[bool, WeakKeyDictionary[Chain, Solution]] = {
    exact: WeakKeyDictionary() for exact in (False, True)
}


def solve(chain: Chain, exact: bool = False, progress: Progress | None = None) -> Solution:
    """The chain's solution, found once and remembered for as long as the chain lives."""
    check_chain(chain)
    solution = _solutions[exact].get(chain)
    if solution is None:
        solution = _solutions[exact][chain] = Solution(chain, exact, progress)
    return solution


@overload
def grades(
    chain: Chain, exact: Literal[False] = False, progress: Progress | None = None
) -> Grades[State, float]: ...
@overload
def grades(
    chain: Chain, exact: bool, progress: Progress | None = None
) -> Grades[State, Number]: ...
def grades(
    chain: Chain, exact: bool = False, progress: Progress | None = None
) -> Grades[State, float] | Grades[State, Number]:
    """The grade of each state: 0 at a target, infinite where no target can be reached.

    On a large chain this keeps only the frontier in memory. If hitting times or advice will be
    wanted too, call `solve` first, and the work is done once.
    """
    check_chain(chain)
    if len(chain) <= REMEMBER_UP_TO or chain in _solutions[exact]:
        return _by_state(chain, solve(chain, exact, progress).grade, Grades)
    table, costs = chain.numbers(exact)
    targets = chain.target_mask
    grade = _grades_alone(table, costs, targets, progress)
    return _by_state(chain, np.where(targets, zeros(1, costs), grade), Grades)


@overload
def hitting_times(
    chain: Chain, exact: Literal[False] = False, progress: Progress | None = None
) -> HittingTimes[State, float]: ...
@overload
def hitting_times(
    chain: Chain, exact: bool, progress: Progress | None = None
) -> HittingTimes[State, Number]: ...
def hitting_times(
    chain: Chain, exact: bool = False, progress: Progress | None = None
) -> HittingTimes[State, float] | HittingTimes[State, Number]:
    """The expected cost of walking from each state to a target; infinite if it may be trapped.

    On a large sparse chain this finds no grades, and remembers nothing.
    """
    check_chain(chain)
    if len(chain) > REMEMBER_UP_TO and chain not in _solutions[exact]:
        table, costs = chain.numbers(exact)
        if shape_matters(table):
            times = times_in_any_order(table, costs, chain.target_mask, progress)
            if times is not None:
                return _by_state(chain, times, HittingTimes)
    return _by_state(chain, solve(chain, exact, progress).hitting_time, HittingTimes)


def _grades_alone(
    table: TransitionTable, costs: Numbers, targets: Flags, progress: Progress | None
) -> Numbers:
    # The plain elimination has a short cut for a line, whatever its frontier.
    line = shape_matters(table) and is_line(table.where(~targets[table.indices]))
    for shape, limit in [(None, None)] if line else attempts(table, costs, targets):
        with suppress(TooLargeError) if limit else nullcontext():
            if shape:
                return shape.grades(progress, limit)
            elimination = elimination_toward(targets, table, costs, limit=limit)
            return elimination.grade(_non_targets(targets), progress)
    return grades_by_splitting(table, costs, targets, progress)


def _by_state(chain: Chain, values: Numbers, kind: type[Figures]) -> Figures:
    return kind(zip(chain.states, values.tolist(), strict=True))


def _non_targets(targets: Flags) -> int:
    return len(targets) - int(targets.sum())
