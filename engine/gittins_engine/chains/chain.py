"""A Markov chain with targets and costs: the thing a chip sits on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from gittins_engine.chains.numbers import (
    Flags,
    Floats,
    Number,
    Numbers,
    as_floats,
    as_fraction,
    as_fractions,
    as_given,
)
from gittins_engine.chains.table import (
    Matrix,
    State,
    StateT,
    Table,
    check_entries,
    check_sums,
    table_of_matrix,
    table_of_rows,
)
from gittins_engine.errors import ChainError

if TYPE_CHECKING:
    import networkx as nx

# A mapping's key type is invariant, so only `Any` admits every kind of state.
Costs: TypeAlias = Mapping[Any, Number] | Sequence[Number] | Numbers


class Numbering:
    """The position of each state. A solution can hold this without keeping its chain alive."""

    def __init__(self, states: Sequence[State], size: int) -> None:
        if len(states) != size:
            raise ChainError(f"The matrix has {size} rows but {len(states)} states are named.")
        try:
            self._positions = dict(zip(states, range(size), strict=True))
        except TypeError as error:
            raise ChainError(f"States must be hashable, as tuples are: {error}.") from None
        if len(self._positions) < size:
            [(repeated, _)] = Counter(states).most_common(1)
            raise ChainError(f"State {repeated!r} is named more than once.", repeated)

    def index(self, state: State) -> int:
        try:
            return self._positions[state]
        except (KeyError, TypeError):
            shown = [*map(repr, islice(self._positions, 6)), "..."][: len(self._positions)]
            known = f"the states are {', '.join(shown)}" if shown else "the chain is empty"
            raise ChainError(f"There is no state {state!r} ({known}).") from None

    def of_targets(self, targets: Iterable[State]) -> list[int]:
        listed = listed_targets(targets)
        # True equals 1, so a mask would pass for the states 0 and 1.
        if _has_truth_values(listed) and not _has_truth_values(self._positions):
            raise ChainError("Targets must be a list of states, not of True and False.")
        return [self.index(target) for target in listed]


class Chain:
    """States, the steps between them, the cost of a step from each, and the targets.

    A chain is valid once built, never changes, and is equal only to itself. Build one with
    `from_graph`, `from_matrix`, `from_rows` or `from_weights`. Each takes `costs` as a mapping by
    state (1 where it is silent) or as a sequence in the order of the states.
    """

    def __init__(
        self,
        states: Iterable[State],
        weights: Table,
        targets: Iterable[State],
        costs: Costs | None,
        *,
        probabilities: bool,
    ) -> None:
        self._states = tuple(states.tolist() if isinstance(states, np.ndarray) else states)
        self._numbering = Numbering(self._states, weights.size)
        self._target_mask = np.zeros(len(self), np.bool_)
        self._target_mask[self._numbering.of_targets(targets)] = True
        self._check_rows(weights, probabilities)
        # The numbers as given are kept, so that exact answers need not go through floats.
        self._weights = weights.where(weights.per_entry(~self._target_mask))
        self._given_costs = self._checked_costs(costs)
        self._table = self._weights.normalised()
        self._costs = as_floats(self._given_costs, "costs")
        for array in (*self._table, self._costs, self._target_mask):
            array.flags.writeable = False

    @classmethod
    def from_matrix(
        cls,
        P: Matrix,
        targets: Iterable[State],
        costs: Costs | None = None,
        states: Iterable[State] | None = None,
    ) -> Chain:
        """The chain with transition matrix `P`: numpy, scipy.sparse or lists, of any numbers.

        States are 0, 1, ... unless `states` names them. A target's row may be all zeros.
        """
        table = table_of_matrix(P)
        names = range(table.size) if states is None else states
        return cls(names, table, targets, costs, probabilities=True)

    @classmethod
    def from_rows(
        cls,
        rows: Mapping[StateT, Mapping[StateT, Number]],
        targets: Iterable[State],
        costs: Costs | None = None,
    ) -> Chain:
        """The chain that steps from `u` to `v` with probability `rows[u][v]`.

        States are in the order of `rows`. A target needs no row; those without one come last.
        """
        return cls(*_tabulated(rows), targets, costs, probabilities=True)

    @classmethod
    def from_weights(
        cls,
        rows: Mapping[StateT, Mapping[StateT, Number]],
        targets: Iterable[State],
        costs: Costs | None = None,
    ) -> Chain:
        """Like `from_rows`, but each row is scaled to sum to 1."""
        return cls(*_tabulated(rows), targets, costs, probabilities=False)

    @classmethod
    def from_graph(
        cls, G: nx.Graph[StateT], targets: Iterable[State], costs: Costs | None = None
    ) -> Chain:
        """The random walk on a networkx graph, whose edge attribute "weight" is conductance.

        A loop counts once, parallel edges add up, and a chip on an isolated vertex stays there.
        """
        if not hasattr(G, "adjacency"):
            raise ChainError(f"Expected a networkx graph, not {type(G).__name__}.")
        conductance = _parallel_conductance if G.is_multigraph() else _conductance
        rows = {u: {v: conductance(edge) for v, edge in out.items()} for u, out in G.adjacency()}
        if not G.is_directed():
            rows.update({u: {u: 1} for u, row in rows.items() if not row})
        return cls.from_weights(rows, targets, costs)

    @property
    def states(self) -> tuple[State, ...]:
        return self._states

    @property
    def numbering(self) -> Numbering:
        return self._numbering

    @property
    def targets(self) -> tuple[State, ...]:
        return tuple(self._states[i] for i in np.flatnonzero(self._target_mask))

    @property
    def table(self) -> Table:
        """Transition probabilities by state index, as floats. A target's row is empty."""
        return self._table

    @property
    def costs(self) -> Floats:
        """The cost of a step, by state index; 0 at a target."""
        return self._costs

    @property
    def target_mask(self) -> Flags:
        """Whether each state is a target, by state index."""
        return self._target_mask

    def numbers(self, exact: bool) -> tuple[Table, Numbers]:
        """`table` and `costs`; if `exact`, in Fractions made from the numbers as given."""
        if exact:
            return self._weights.normalised(exact=True), as_fractions(self._given_costs)
        return self._table, self._costs

    def index(self, state: State) -> int:
        """The position of `state` in `states`."""
        return self._numbering.index(state)

    def is_target(self, state: State) -> bool:
        return bool(self._target_mask[self.index(state)])

    def cost(self, state: State) -> float:
        return float(self._costs[self.index(state)])

    def steps(self, state: State) -> list[tuple[State, float]]:
        """Each next state with its probability, in the order of `table`; none from a target."""
        span = self._table.span(self.index(state))
        columns, chances = self._table.indices[span].tolist(), self._table.data[span].tolist()
        return [(self._states[i], chance) for i, chance in zip(columns, chances, strict=True)]

    def __len__(self) -> int:
        return len(self._states)

    def __repr__(self) -> str:
        return f"<Chain: {len(self)} states, {self._target_mask.sum()} of them targets>"

    def _check_rows(self, weights: Table, probabilities: bool) -> None:
        sums = check_entries(weights, self._states, "probability" if probabilities else "weight")
        stuck = (sums == 0) & ~self._target_mask
        if stuck.any():
            state = self._states[stuck.argmax()]
            raise ChainError(
                f"State {state!r} has no step out of it: its row is empty or all zeros. "
                "Make it a target, or give it a step to itself if it is a trap.",
                state,
            )
        if probabilities:
            check_sums(sums, self._states, may_be_empty=self._target_mask)
        elif np.isinf(sums).any():
            state = self._states[sums.argmax()]
            raise ChainError(f"The weights from state {state!r} are too large to add up.", state)

    def _checked_costs(self, costs: Costs | None) -> Numbers:
        if isinstance(costs, Mapping):
            by_index = {self.index(state): cost for state, cost in costs.items()}
            costs = [by_index.get(i, 1) for i in range(len(self))]
        given = np.ones(len(self)) if costs is None else as_given(costs, "costs").copy()
        if given.shape != (len(self),):
            raise ChainError(f"There are {len(self)} states but {given.size} costs.")
        given[self._target_mask] = 0
        floats = as_floats(given, "costs")
        wrong = ~((floats > 0) & (floats < np.inf) | self._target_mask)
        if wrong.any():
            i = int(wrong.argmax())
            raise cost_error(self._states[i], given[i])
        return given


def check_chain(chain: object) -> None:
    if not isinstance(chain, Chain):
        raise ChainError(
            f"Expected a Chain, not {type(chain).__name__}. "
            "Make one with Chain.from_graph or Chain.from_matrix."
        )


def cost_error(state: State, cost: object) -> ChainError:
    return ChainError(f"State {state!r} has cost {cost}; it must be positive and finite.", state)


def listed_targets(targets: Iterable[StateT]) -> list[StateT]:
    if isinstance(targets, str) or not isinstance(targets, Iterable):
        raise ChainError(f"Targets must be a list of states, such as [{targets!r}].")
    if not (listed := list(targets)):
        raise ChainError("A chain needs at least one target.")
    return listed


def _has_truth_values(states: Iterable[State]) -> bool:
    return any(isinstance(state, bool | np.bool_) for state in states)


def _tabulated(rows: Mapping[StateT, Mapping[StateT, Number]]) -> tuple[list[StateT], Table]:
    if not hasattr(rows, "values") or not all(hasattr(row, "values") for row in rows.values()):
        raise ChainError("Rows must have the form {state: {next state: number}}.")
    rowless = {state: None for row in rows.values() for state in row if state not in rows}
    states = [*rows, *rowless]
    index: dict[State, int] = {state: i for i, state in enumerate(states)}
    return states, table_of_rows([*rows.values(), *[{}] * len(rowless)], index)


def _conductance(edge: Mapping[str, Number]) -> Number:
    return edge.get("weight", 1)


def _parallel_conductance(edges: Mapping[str, Mapping[str, Number]]) -> Number:
    weights = [_conductance(edge) for edge in edges.values()]
    floats = as_floats(as_given(weights, "weights"), "weights")
    wrong = floats[~((floats >= 0) & (floats < np.inf))]
    # A wrong weight is passed on alone, so that a sum cannot hide it from the chain's checks.
    return float(wrong[0]) if len(wrong) else sum(map(as_fraction, weights))
