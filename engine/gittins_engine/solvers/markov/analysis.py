"""One chain, and every question about it.

States that can reach each other form a *class*, which is *closed* if no step leaves it. Every walk
ends in a closed class, and then spends its time by that class's stationary distribution. So the
time average of P^n is (chance of ending in each class) x (their distributions), and P^n itself
tends to that unless a closed class is periodic.
"""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from gittins_engine.chains.chain import Chain, Numbering
from gittins_engine.chains.labels import Labels, any_from_pandas, as_mapping, with_labels
from gittins_engine.chains.matrices import Transitions, named_matrix, stochastic
from gittins_engine.chains.numbers import (
    Flags,
    Indices,
    Number,
    Numbers,
    as_floats,
    as_fractions,
    as_given,
    zeros,
)
from gittins_engine.chains.row_sums import RowSums
from gittins_engine.chains.table import State, TransitionTable, offsets
from gittins_engine.errors import ChainError, warn
from gittins_engine.solvers.checks import MAX_SEED, check_whole
from gittins_engine.solvers.elimination import Progress
from gittins_engine.solvers.markov import passage, powers
from gittins_engine.solvers.markov.passage import NO_END, Absorption, Arrival
from gittins_engine.solvers.stationary import on_closed_classes
from gittins_engine.solvers.structure import communicating_classes, members, periods
from gittins_engine.tabular import Column, ResultTable, Tabular, counted, is_quick_to_solve

MAX_STEPS = 10**18
MAX_WALK = 10_000_000
PASSAGE_LIMIT, EXACT_PASSAGE_LIMIT = 3_000, 60


class StateClass(NamedTuple):
    states: tuple[State, ...]
    closed: bool
    period: int | None
    """None for a lone state that a walk cannot return to."""


class ChainAnalysis(Tabular):
    """The chain with transition matrix `P`: numpy, scipy.sparse, lists or a DataFrame. Or a
    `Chain`, whose targets then absorb and whose costs are ignored.

    States are 0, 1, ... unless `states` or labels name them, and arrays follow their order. If
    `exact`, numbers are Fractions. With `scale_rows`, `P` may hold counts or weights. Each answer
    is worked out when first asked for. A DataFrame gives a Series or a DataFrame for each array,
    in which a closed class goes by the name of its first state.
    """

    def __init__(
        self,
        P: Transitions | Chain,
        states: Iterable[State] | None = None,
        exact: bool = False,
        progress: Progress | None = None,
        *,
        scale_rows: bool = False,
    ) -> None:
        if isinstance(P, Chain):
            self._p = _absorbing(P, exact)
            _, names = named_matrix(self._p, P.states if states is None else states)
        else:
            matrix, names = named_matrix(P, states)
            self._p = stochastic(matrix, names, exact, scale_rows)
        self.states = tuple(names)
        self.exact, self._progress = exact, progress
        self._from_pandas = any_from_pandas(P)
        self._numbering = Numbering(self.states)
        self.index = self._numbering.index

    def distribution(self, start: State | Mapping[Any, Number], steps: int) -> Numbers:
        """Where the walk is after `steps` steps from a state, or from chances by state."""
        check_whole("number of steps", steps, 0, MAX_STEPS)
        chances = powers.distribution_after(self._p, self._start(start), int(steps))
        return self._labelled(chances, self.states)

    def power(self, steps: int) -> Numbers:
        """P^steps."""
        check_whole("number of steps", steps, 0, MAX_STEPS)
        return self._labelled(powers.power(self._p, int(steps)), self.states, self.states)

    def step_probabilities(self, path: Iterable[State]) -> Numbers:
        """The chance of each step of `path`."""
        places = [self.index(state) for state in path]
        chances = self._zeros(max(len(places) - 1, 0))
        for step, (here, there) in enumerate(pairwise(places)):
            following, row = self._row(here)
            chances[step] += row[following == there].sum()
        return chances

    def path_probability(self, path: Iterable[State]) -> Number:
        """The chance that a walk from the first state of `path` follows the rest of it."""
        with np.errstate(under="ignore"):
            chance: Number = self.step_probabilities(path).prod(keepdims=True).item()
        return chance

    def walk(self, start: State, steps: int, seed: int = 0) -> list[State]:
        """A random walk: `start`, then `steps` more states. A longer one begins the same."""
        check_whole("length of a walk", steps, 0, MAX_WALK)
        check_whole("seed", seed, 0, MAX_SEED)

        @cache
        def choices(state: int) -> tuple[list[int], list[float]]:
            following, row = self._row(state)
            return following.tolist(), row.astype(float).cumsum()[:-1].tolist()

        def step(state: int, draw: float) -> int:
            following, bounds = choices(state)
            return following[bisect(bounds, draw)]

        draws = np.random.default_rng(seed).random(steps).tolist()
        return [self.states[i] for i in accumulate(draws, step, initial=self.index(start))]

    @cached_property
    def classes(self) -> list[StateClass]:
        """Every class, in the order of their first states."""
        label, closed = self._classes
        everyone = members(label, np.ones_like(closed))
        facts = zip(everyone, closed.tolist(), periods(self._p, label).tolist(), strict=True)
        return [
            StateClass(tuple(self.states[i] for i in states.tolist()), is_closed, period or None)
            for states, is_closed, period in facts
        ]

    @property
    def closed_classes(self) -> list[StateClass]:
        return [each for each in self.classes if each.closed]

    @cached_property
    def stationary(self) -> Numbers:
        """A row for each closed class. Every stationary distribution is a mixture of these."""
        return self._labelled(self._stationary, self._closed_names, self.states)

    @cached_property
    def absorption(self) -> Absorption:
        """The chance of ending in each closed class, and the expected steps to reach one."""
        return self._named(self._arrival, self._closed_names)

    def hitting(self, targets: Iterable[State]) -> Absorption:
        """The chance that each of `targets` is the first reached, and the expected steps to one."""
        places = self._numbering.of_targets(targets)
        if len(set(places)) < len(places):
            raise ChainError("A target is named more than once.")
        end = np.full(len(self.states), NO_END)
        end[places] = range(len(places))
        arrival = passage.first_arrival(self._p, end, progress=self._progress)
        return self._named(arrival, [self.states[i] for i in places])

    @cached_property
    def first_passage_times(self) -> Numbers:
        """The expected steps from each state to each other, and on the diagonal back to itself.

        A time is infinite if the walk may never arrive.
        """
        what = "exact first-passage times" if self.exact else "first-passage times"
        limit = EXACT_PASSAGE_LIMIT if self.exact else PASSAGE_LIMIT
        with np.errstate(over="ignore", under="ignore"):
            times = passage.first_passage_times(powers.whole_matrix(self._p, what, limit))
        return self._labelled(times, self.states, self.states)

    def time_average(self, start: State | Mapping[Any, Number]) -> Numbers:
        """The expected share of its time that a long walk from `start` spends in each state."""
        shares = self._start(start) @ self._arrival.probability @ self._stationary
        return self._labelled(shares, self.states)

    @cached_property
    def time_averages(self) -> Numbers:
        """`time_average` from each state, as the rows of a matrix."""
        powers.check_matrix_size(len(self.states), "the whole matrix of the long run")
        return self._labelled(
            self._arrival.probability @ self._stationary, self.states, self.states
        )

    @property
    def limit(self) -> Numbers | None:
        """What P^n tends to, if anything."""
        return None if self.why_no_limit else self.time_averages

    @property
    def why_no_limit(self) -> str | None:
        for states, _, period in self.closed_classes:
            if period != 1:
                return (
                    f"The closed class of state {states[0]!r} has period {period}: a walk from "
                    f"there can be back only after a multiple of {period} steps."
                )
        return None

    @cached_property
    def _classes(self) -> tuple[Indices, Flags]:
        return communicating_classes(self._p)

    @cached_property
    def _closed_names(self) -> list[State]:
        label, closed = self._classes
        return [self.states[i] for i in np.unique(label, return_index=True)[1][closed].tolist()]

    @cached_property
    def _stationary(self) -> Numbers:
        p = self._p if isinstance(self._p, TransitionTable) else self._p.copy()
        return on_closed_classes(p, members(*self._classes), self._progress)

    @cached_property
    def _arrival(self) -> Arrival:
        label, closed = self._classes
        end = np.where(closed, closed.cumsum() - 1, NO_END)[label]
        return passage.first_arrival(self._p, end, progress=self._progress)

    def _labelled(self, values: Numbers, *axes: Labels) -> Numbers:
        return with_labels(values, *axes) if self._from_pandas else values

    def _named(self, arrival: Arrival, ends: Labels) -> Absorption:
        named = Absorption(
            self._labelled(arrival.probability, self.states, ends),
            self._labelled(arrival.time, self.states),
        )
        named.states, named.ends = self.states, ends
        return named

    def _tabulate(self, solved: bool = True) -> ResultTable:
        label, closed = self._classes
        columns: dict[str, Column] = {"state": self.states, "class": label, "closed": closed[label]}
        if solved:
            columns["period"] = np.where(closed, periods(self._p, label), np.nan)[label]
            columns["stationary"] = self._stationary.sum(axis=0)
            columns["time_to_closed"] = self._arrival.time
        return ResultTable(f"A Markov chain of {counted(len(self.states), 'state')}", columns)

    def _preview(self) -> ResultTable:
        return self._tabulate(solved=is_quick_to_solve(len(self.states), self.exact))

    def _zeros(self, size: int) -> Numbers:
        return zeros(size, self._p.data if isinstance(self._p, TransitionTable) else self._p)

    def _row(self, state: int) -> tuple[Indices, Numbers]:
        if isinstance(self._p, TransitionTable):
            span = self._p.span(state)
            return self._p.indices[span], self._p.data[span]
        following = np.flatnonzero(self._p[state])
        return following, self._p[state, following]

    def _start(self, start: State | Mapping[Any, Number]) -> Numbers:
        if isinstance(start, Sequence | np.ndarray) and not isinstance(start, str | tuple):
            raise ChainError("Start from one state, or from chances by state: {state: chance}.")
        by_state = as_mapping(start) if hasattr(start, "items") else {start: 1}
        given = as_given(list(by_state.values()), "starting chances")
        chances = as_floats(given, "starting chances")
        row = RowSums(TransitionTable(offsets([len(chances)]), np.arange(len(chances)), chances))
        if not (row.fit and chances.any()):
            raise ChainError(
                f"The starting chances must be zero or more and sum to 1, not {chances.sum():.10g}."
            )
        for note in row.notes(lambda _: "at the start"):
            warn(note)
        mass = self._zeros(len(self.states))
        mass[[self.index(state) for state in by_state]] = (
            as_fractions(given) if self.exact else chances
        )
        scaled: Numbers = mass / mass.sum()
        return scaled


def _absorbing(chain: Chain, exact: bool) -> TransitionTable | Numbers:
    (indptr, indices, data), _ = chain.numbers(exact)
    targets = np.flatnonzero(chain.target_mask)
    table = TransitionTable(
        offsets(np.diff(indptr) + chain.target_mask),
        np.insert(indices, indptr[targets], targets),
        np.insert(data, indptr[targets], zeros(1, data) + 1),
    )
    return table.dense() if table.is_dense() else table
