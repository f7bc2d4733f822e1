"""The lowest grades of a chain too large to list, or infinite, given by a neighbour function.

A grade depends only on the states of lower grade, so the elimination can grow outward from the
targets and ask about a state only when the frontier comes near it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from math import inf
from typing import Generic, NamedTuple, TypeAlias

import numpy as np

from gittins_engine.chains.chain import listed_targets
from gittins_engine.chains.costs import cost_error
from gittins_engine.chains.labels import as_mapping
from gittins_engine.chains.numbers import Number, Numbers, as_fraction, enlarged, zeros
from gittins_engine.chains.table import StateT, TransitionTable
from gittins_engine.errors import ChainError, InputError
from gittins_engine.solvers.elimination import Elimination, Progress
from gittins_engine.solvers.elimination.driver import frontier_limit
from gittins_engine.solvers.elimination.pivoting import OUTSIDE, UNEXPLORED, GivenChain, Links
from gittins_engine.tabular import Grades

# A state's neighbours: a mapping to the weight of the step to each, or just a list of them.
Neighbours: TypeAlias = Callable[[StateT], Mapping[StateT, Number] | Iterable[StateT]]

# Exploring looks ahead until it has met this many new states, so that it is seldom called.
LOOK_AHEAD = 200


def lowest_grades(
    neighbours: Neighbours[StateT],
    targets: Iterable[StateT],
    count: int,
    cost: Callable[[StateT], Number] | None = None,
    exact: bool = False,
    progress: Progress | None = None,
) -> Grades[StateT, Number]:
    """The `count` non-target states of lowest grade, in order, or as many as have a finite grade.

    `neighbours(state)` lists the states a chip steps to with equal chance, or maps each to a
    weight. Neighbours must be mutual, since that is how the states that lead *to* a state are
    found: list a state that only steps here with weight 0. `cost(state)` is 1 by default.
    """
    check_count(count)
    elimination = ExploringElimination(neighbours, targets, cost, exact)
    lowest = Grades(islice(elimination.grades(count, progress), count))
    if progress:
        progress(count, count)
    return lowest


def check_count(count: int) -> None:
    if not isinstance(count, int | np.integer) or count < 0:
        raise InputError(f"The count must be a whole number, zero or more, not {count!r}.")


class NewLinks(NamedTuple):
    """The links of newly `explored` states, in a run; `stops` is where each state's links end."""

    explored: list[int]
    stops: list[int]
    linked: list[int]
    forth: list[Number]
    back: list[Number]


class ExploringElimination(Elimination, Generic[StateT]):
    """An elimination that numbers the chain's states as it meets them.

    A state is *met* when its own steps are known, and *explored* when all its neighbours are met,
    so that the steps into it are known too. Only an explored state can be a pivot.

    Scaling a state's p, a and c together changes no ratio and no kept row. So its weights serve as
    they are, with its cost multiplied by their total.
    """

    def __init__(
        self,
        neighbours: Neighbours[StateT],
        targets: Iterable[StateT],
        cost: Callable[[StateT], Number] | None,
        exact: bool,
    ) -> None:
        self._neighbours, self._cost = neighbours, cost
        self._number: Callable[[Number], Number] = as_fraction if exact else float
        self._targets = dict.fromkeys(listed_targets(targets))
        self._numbers: dict[StateT, int] = {}
        self._states: list[StateT] = []
        self._rows: list[dict[StateT, Number]] = []
        self._costs: list[Number] = []
        self._link_count = 0
        for target in self._targets:
            for state in self._weights(target):
                if state not in self._numbers and state not in self._targets:
                    self._meet(state)
        c = np.array(self._costs, object if exact else float)
        a = zeros(len(c), c)
        for x, row in enumerate(self._rows):
            a[x] += sum(weight for state, weight in row.items() if state in self._targets)
        self._next_to_targets = len(a)
        super().__init__(TransitionTable(np.zeros(len(a) + 1, np.intp), np.arange(0), a[:0]), a, c)
        self._limit = frontier_limit(inf, exact)
        # One spare link, so that the chain is never taken for a dense one, which has none.
        links = Links(np.full(len(a), UNEXPLORED), np.arange(len(a)), np.arange(1), zeros(1, a))
        self.given = self.given._replace(out=links, into=links._replace(chance=zeros(1, a)))

    def grades(
        self, expected: int, progress: Progress | None = None
    ) -> Iterator[tuple[StateT, Number]]:
        """States with their grades, lowest first. About `expected` of them will be taken."""
        for block in self.blocks(expected, progress):
            states = [self._states[x] for x in block.pivots.tolist()]
            yield from zip(states, block.grades.tolist(), strict=True)

    def explore(self) -> None:
        frontier = self.frontier()
        waiting = frontier[self.given.out.start[frontier] == UNEXPLORED].tolist()
        numbers, states, rows = self._numbers, self._states, self._rows
        needed, known = len(waiting), len(states)
        found = NewLinks([], [], [], [], [])
        explored, stops, linked, forth, back = found
        for x in waiting:  # which grows as states are met
            if len(explored) >= needed and len(states) >= known + LOOK_AHEAD:
                break
            state = states[x]
            for other, weight in rows[x].items():
                if (y := numbers.get(other)) is None:
                    if other in self._targets:
                        if x >= self._next_to_targets:
                            raise _one_way(state, other)
                        continue
                    waiting.append(y := self._meet(other))
                if (returning := rows[y].get(state)) is None:
                    raise _one_way(state, other)
                linked.append(y)
                forth.append(weight)
                back.append(returning)
            explored.append(x)
            stops.append(len(linked))
        self._record(known, found)

    def _weights(self, state: StateT) -> dict[StateT, Number]:
        given = self._neighbours(state)
        if isinstance(given, (dict, Mapping)):  # naming dict spares it the slower, abstract check
            return dict(given)
        if hasattr(given, "items"):
            return dict(as_mapping(given))
        counts: dict[StateT, Number] = {}
        for other in given:
            counts[other] = counts.get(other, 0) + 1
        return counts

    def _meet(self, state: StateT) -> int:
        row = self._weights(state)
        total = sum(row.values())
        if not (0 < total < inf and min(row.values()) >= 0):
            raise ChainError(
                f"State {state!r} has the weights {row}; they must be finite, zero or more, "
                "and not all zero.",
                state,
            )
        if self._number is as_fraction:
            row = {other: as_fraction(weight) for other, weight in row.items()}
            total = sum(row.values())
        if self._cost:
            if not 0 < (cost := self._cost(state)) < inf:
                raise cost_error(state, cost)
            total *= self._number(cost)
        x = self._numbers[state] = len(self._states)
        self._states.append(state)
        self._rows.append(row)
        self._costs.append(total)
        return x

    def _record(self, known: int, found: NewLinks) -> None:
        """Add to `given` the states met since there were `known`, and the links `found`."""
        out, into, a, c, queue, slot = self.given
        new = slice(known, len(self._states))
        start, stop, a, c, slot = (
            _at_least(v, new.stop) for v in (out.start, out.stop, a, c, slot)
        )
        c[new], start[new], slot[new] = self._costs[new], UNEXPLORED, OUTSIDE
        ends = self._link_count + np.array([0, *found.stops])
        start[found.explored], stop[found.explored] = ends[:-1], ends[1:]
        new, self._link_count = slice(ends[0], ends[-1]), int(ends[-1])
        state, forth, back = (_at_least(v, new.stop) for v in (out.state, out.chance, into.chance))
        state[new], forth[new], back[new] = found.linked, found.forth, found.back
        self.given = GivenChain(
            Links(start, stop, state, forth), Links(start, stop, state, back), a, c, queue, slot
        )


def _at_least(array: Numbers, size: int) -> Numbers:
    return array if size <= len(array) else enlarged(array, 2 * size)


def _one_way(state: object, other: object) -> ChainError:
    return ChainError(
        f"State {state!r} has the neighbour {other!r}, which does not list it in turn. "
        "Neighbours must be mutual; give weight 0 to a step that is never taken."
    )
