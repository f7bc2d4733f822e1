"""The lowest grades of a chain too large to list, or infinite, given by a neighbour function.

A grade depends only on the states of lower grade, so the elimination can grow outward from the
targets and ask about a state only when the frontier comes near it.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from math import inf
from typing import Generic, TypeAlias

import numpy as np

from gittins_engine.chains.chain import cost_error, listed_targets
from gittins_engine.chains.numbers import Number, Numbers, as_fraction, enlarged, zeros
from gittins_engine.chains.table import StateT, Table
from gittins_engine.errors import ChainError, InputError
from gittins_engine.solvers.elimination import Elimination, Progress
from gittins_engine.solvers.elimination.pivoting import OUTSIDE, UNEXPLORED, Links, Source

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
) -> dict[StateT, Number]:
    """The `count` non-target states of lowest grade, in order, or as many as have a finite grade.

    `neighbours(state)` lists the states a chip steps to with equal chance, or maps each to a
    weight. Neighbours must be mutual, since that is how the states that lead *to* a state are
    found: list a state that only steps here with weight 0. `cost(state)` is 1 by default.
    """
    check_count(count)
    growth = Growth(neighbours, targets, cost, exact)
    lowest = dict(islice(growth.grades(count, progress), count))
    if progress:
        progress(count, count)
    return lowest


def check_count(count: int) -> None:
    if not isinstance(count, int | np.integer) or count < 0:
        raise InputError(f"The count must be a whole number, zero or more, not {count!r}.")


class Growth(Elimination, Generic[StateT]):
    """An elimination that numbers the chain's states as it meets them.

    A state is *met* when its own steps are known, and *explored* when all its neighbours are met,
    so that the steps into it are known too. Only an explored state can be a pivot.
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
        self._states: list[StateT] = []
        self._met: dict[StateT, tuple[int, dict[StateT, Number]]] = {}
        self._link_count = 0
        for target in self._targets:
            for state in self._weights(target):
                if state not in self._met and state not in self._targets:
                    self._meet(state)
        a, c = self._chances_and_costs(self._states, object if exact else float)
        super().__init__(Table(np.zeros(len(a) + 1, np.intp), np.arange(0), a[:0]), a, c)
        # One spare link, so that the chain is never taken for a dense one, which has none.
        links = Links(np.full(len(a), UNEXPLORED), np.arange(len(a)), np.arange(1), zeros(1, a))
        self.source = self.source._replace(out=links, into=links._replace(chance=zeros(1, a)))

    def grades(
        self, expected: int, progress: Progress | None = None
    ) -> Iterator[tuple[StateT, Number]]:
        """States with their grades, lowest first. About `expected` of them will be taken."""
        for block in self.blocks(expected, progress):
            states = [self._states[x] for x in block.pivots.tolist()]
            yield from zip(states, block.grades.tolist(), strict=True)

    def explore(self) -> None:
        frontier = self.frontier()
        unexplored = frontier[self.source.out.start[frontier] == UNEXPLORED].tolist()
        waiting = deque(self._states[x] for x in unexplored)
        met, targets, known = self._met, self._targets, len(self._states)
        numbers: list[int] = []
        stops = [self._link_count]
        links: list[tuple[int, Number, Number]] = []
        while waiting and (len(numbers) < len(unexplored) or len(met) < known + LOOK_AHEAD):
            state = waiting.popleft()
            x, row = met[state]
            for other, chance in row.items():
                if other in targets:
                    continue
                if (entry := met.get(other)) is None:
                    entry = self._meet(other)
                    waiting.append(other)
                if (back := entry[1].get(state)) is None:
                    raise _one_way(state, other)
                links.append((entry[0], chance, back))
            numbers.append(x)
            stops.append(stops[0] + len(links))
        self._record(known, numbers, stops, links)

    def _weights(self, state: StateT) -> Mapping[StateT, Number]:
        given = self._neighbours(state)
        if isinstance(given, dict | Mapping):
            return given
        counts: dict[StateT, int] = {}
        for other in given:
            counts[other] = counts.get(other, 0) + 1
        return counts

    def _meet(self, state: StateT) -> tuple[int, dict[StateT, Number]]:
        weights, number = self._weights(state), self._number
        total = sum(weights.values())
        if not (0 < total < inf and min(weights.values()) >= 0):
            raise ChainError(
                f"State {state!r} has the weights {dict(weights)}; they must be finite, "
                "zero or more, and not all zero.",
                state,
            )
        total = sum(map(number, weights.values()))
        row = {other: number(weight) / total for other, weight in weights.items()}
        entry = self._met[state] = len(self._states), row
        self._states.append(state)
        return entry

    def _chances_and_costs(self, states: list[StateT], kind: type) -> tuple[Numbers, Numbers]:
        a = np.full(len(states), self._number(0), kind)
        c = a + 1
        for i, state in enumerate(states):
            row = self._met[state][1]
            if not self._targets.keys().isdisjoint(row.keys()):
                a[i] = sum(chance for other, chance in row.items() if other in self._targets)
            if self._cost:
                if not 0 < (cost := self._cost(state)) < inf:
                    raise cost_error(state, cost)
                c[i] = self._number(cost)
        return a, c

    def _record(
        self,
        known: int,
        numbers: list[int],
        stops: list[int],
        links: list[tuple[int, Number, Number]],
    ) -> None:
        """Add to `source` the states met since there were `known`, and the new links."""
        out, into, a, c, queue, slot = self.source
        new, new_links = slice(known, len(self._states)), slice(stops[0], stops[-1])
        start, stop, a, c, slot = (_holding(v, new.stop) for v in (out.start, out.stop, a, c, slot))
        state, forth, back = (_holding(v, stops[-1]) for v in (out.state, out.chance, into.chance))
        a[new], c[new] = self._chances_and_costs(self._states[new], object if self.exact else float)
        if a[new].any():  # every state next to a target should have been met at the start
            stranger = self._states[known + int(a[new].argmax())]
            raise _one_way(stranger, next(s for s in self._met[stranger][1] if s in self._targets))
        start[new], slot[new] = UNEXPLORED, OUTSIDE
        start[numbers], stop[numbers] = stops[:-1], stops[1:]
        if links:
            state[new_links], forth[new_links], back[new_links] = zip(*links, strict=True)
        self._link_count = stops[-1]
        self.source = Source(
            Links(start, stop, state, forth), Links(start, stop, state, back), a, c, queue, slot
        )


def _holding(array: Numbers, size: int) -> Numbers:
    return array if size <= len(array) else enlarged(array, 2 * size)


def _one_way(state: object, other: object) -> ChainError:
    return ChainError(
        f"State {state!r} has the neighbour {other!r}, which does not list it in turn. "
        "Neighbours must be mutual; give weight 0 to a step that is never taken."
    )
