"""A Markov chain with targets and costs: the thing a chip sits on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, islice
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from gittins_engine.chains.costs import checked_costs, unpaid_costs
from gittins_engine.chains.graphs import read_graph
from gittins_engine.chains.labels import Labelled, as_mapping, by_state, frame_of
from gittins_engine.chains.matrices import (
    Transitions,
    check_steps,
    checked_table,
    named_matrix,
)
from gittins_engine.chains.numbers import (
    Flags,
    Floats,
    Number,
    Numbers,
    as_floats,
    as_fractions,
    as_given,
)
from gittins_engine.chains.table import State, StateT, TransitionTable, table_of_rows
from gittins_engine.chains.titles import Options
from gittins_engine.errors import ChainError, warn
from gittins_engine.tabular import ResultTable, Tabular, counted

if TYPE_CHECKING:
    import networkx as nx
    from matplotlib.axes import Axes

# A mapping's key type is invariant, so only `Any` admits every kind of state.
Costs: TypeAlias = Mapping[Any, Number] | Sequence[Number] | Numbers | Labelled
Rows: TypeAlias = Mapping[StateT, Mapping[StateT, Number]]


class Numbering:
    """The position of each state. A solution can hold this without keeping its chain alive."""

    def __init__(self, states: Sequence[State]) -> None:
        try:
            self._positions = dict(zip(states, range(len(states)), strict=True))
        except TypeError as error:
            raise ChainError(f"States must be hashable, as tuples are: {error}.") from None
        if len(self._positions) < len(states):
            [(repeated, _)] = Counter(states).most_common(1)
            raise ChainError(f"State {repeated!r} is named more than once.", repeated)

    def index(self, state: State) -> int:
        try:
            return self._positions[state]
        except (KeyError, TypeError):
            shown = [*map(repr, islice(self._positions, 6)), "..."][: len(self._positions)]
            known = f"the states are {', '.join(shown)}" if shown else "the chain is empty"
            raise ChainError(f"There is no state {state!r} ({known}).") from None

    def listed(self) -> list[State]:
        return list(self._positions)

    def of_targets(self, targets: Iterable[State]) -> list[int]:
        listed = listed_targets(targets)
        # True equals 1, so a mask would pass for the states 0 and 1.
        if _has_truth_values(listed) and not _has_truth_values(self._positions):
            raise ChainError("Targets must be a list of states, not of True and False.")
        return [self.index(target) for target in listed]


class Chain(Tabular):
    """States, the steps between them, the cost of a step from each, and the targets.

    A chain is valid once built, never changes, and is equal only to itself. Build one with
    `from_graph`, `from_matrix`, `from_rows` or `from_weights`. Each takes `costs` as a mapping by
    state (1 where it is silent), as a Series, or as a sequence in the order of the states.
    """

    def __init__(
        self,
        states: Iterable[State],
        weights: TransitionTable,
        targets: Iterable[State],
        costs: Costs | None = None,
    ) -> None:
        """Each row of `weights` is scaled to sum to 1."""
        self._states = tuple(states)
        self._numbering = Numbering(self._states)
        self._target_mask = np.zeros(len(self), np.bool_)
        self._target_mask[self._numbering.of_targets(targets)] = True
        check_steps(weights, self._states, ends=self._target_mask)
        # The numbers as given are kept, so that exact answers need not go through floats.
        self._weights = weights.where(weights.per_entry(~self._target_mask))
        self._listed_costs = self._listed(costs)
        self._given_costs = checked_costs(self._listed_costs, self._states, self._target_mask)
        self._table = self._weights.normalised()
        self._costs = as_floats(self._given_costs, "costs")
        for array in (*self._table, self._costs, self._target_mask):
            array.flags.writeable = False

    @classmethod
    def from_matrix(
        cls,
        P: Transitions,
        targets: Iterable[State],
        costs: Costs | None = None,
        states: Iterable[State] | None = None,
        *,
        scale_rows: bool = False,
    ) -> Chain:
        """The chain with transition matrix `P`: numpy, scipy.sparse, lists or a DataFrame.

        States are 0, 1, ... unless `states` or labels name them. A target's row may be all zeros.
        With `scale_rows`, `P` may hold counts or weights.
        """
        matrix, names = named_matrix(P, states)
        table = checked_table(matrix, names, scale_rows)
        return cls(names, table, targets, costs)._with_costs_accounted_for(costs)

    @classmethod
    def from_rows(
        cls,
        rows: Rows[StateT],
        targets: Iterable[State],
        costs: Costs | None = None,
        *,
        scale_rows: bool = False,
    ) -> Chain:
        """The chain that steps from `u` to `v` with probability `rows[u][v]`.

        States are in the order of `rows`. A target needs no row; those without one come last.
        """
        states, table = tabulated(rows)
        return cls.from_matrix(table, targets, costs, states, scale_rows=scale_rows)

    @classmethod
    def from_weights(
        cls, rows: Rows[StateT], targets: Iterable[State], costs: Costs | None = None
    ) -> Chain:
        """Like `from_rows`, but each row is scaled to sum to 1."""
        return cls.from_rows(rows, targets, costs, scale_rows=True)

    @classmethod
    def from_graph(
        cls,
        G: nx.Graph[StateT],
        targets: Iterable[State] | None = None,
        costs: Costs | None = None,
        *,
        scale_rows: bool = False,
        weight: str | None = None,
        ignore: Sequence[str] = (),
    ) -> Chain:
        """The random walk on a networkx graph, whose attributes mean what they do in GraphML.

        A loop counts once, parallel edges add up, and a chip on an isolated vertex stays there.
        `targets` and `costs` replace those on the nodes. Edges may have no unknown numbers, unless
        `weight` says which attribute to use or `ignore` lists them.
        """
        graph = read_graph(G, Options(scale_rows, weight, ignore))
        checked_table(graph.steps, graph.states, scale_rows or not graph.probabilities)
        if targets is None:
            targets = compress(graph.states, graph.marked)
        if graph.costs is None or not (costs is None or isinstance(costs, Mapping)):
            return cls(graph.states, graph.steps, targets, costs)._with_costs_accounted_for(costs)
        merged = {**dict(zip(graph.states, graph.costs, strict=True)), **(costs or {})}
        chain = cls(graph.states, graph.steps, targets, merged)
        if graph.costs_on_edges and not costs:
            return chain
        return chain._with_costs_accounted_for(costs, graph.marked | ~graph.steps.leaves())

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
    def table(self) -> TransitionTable:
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

    def numbers(self, exact: bool) -> tuple[TransitionTable, Numbers]:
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

    def draw(self, ax: Axes | None = None, *, positions: Mapping[Any, Any] | None = None) -> Axes:
        """Draw the chain with its grades. `positions` may put each state at an (x, y)."""
        from gittins_engine.plots.chain import draw_chain

        return draw_chain(self, ax, positions)

    def _tabulate(self) -> ResultTable:
        targets = counted(int(self.target_mask.sum()), "target")
        return ResultTable(
            f"A chain of {counted(len(self), 'state')}, with {targets}",
            {
                "state": self.states,
                "target": self.target_mask,
                "cost": self.costs,
                "steps": lambda row: self.table.in_words(row, self.states),
            },
        )

    def __len__(self) -> int:
        return len(self._states)

    def __repr__(self) -> str:
        return f"<Chain: {len(self)} states, {self._target_mask.sum()} of them targets>"

    def _listed(self, costs: Costs | None) -> Numbers:
        if costs is None:
            return np.ones(len(self))
        if isinstance(costs, Mapping):
            by_index = {self.index(state): cost for state, cost in costs.items()}
            return as_given([by_index.get(i, 1) for i in range(len(self))], "costs")
        return by_state(costs, self._states, "costs", optional=set(self.targets)).copy()

    def _with_costs_accounted_for(
        self, costs: Costs | None, for_arriving: Flags | bool = False
    ) -> Chain:
        """This chain, after a word on any cost that was given to a target."""
        if isinstance(costs, Mapping) and len(costs) < len(self):
            for_arriving = for_arriving | np.array([state in costs for state in self._states])
        for note in unpaid_costs(self._listed_costs, self._states, self._target_mask, for_arriving):
            warn(note)
        return self


def check_chain(chain: object) -> None:
    if not isinstance(chain, Chain):
        raise ChainError(
            f"Expected a Chain, not {type(chain).__name__}. "
            "Make one with Chain.from_graph or Chain.from_matrix."
        )


def listed_targets(targets: Iterable[StateT]) -> list[StateT]:
    if isinstance(targets, str) or not isinstance(targets, Iterable):
        raise ChainError(f"Targets must be a list of states, such as [{targets!r}].")
    if not (listed := list(targets)):
        raise ChainError("A chain needs at least one target.")
    return listed


def _has_truth_values(states: Iterable[State]) -> bool:
    return any(isinstance(state, bool | np.bool_) for state in states)


def tabulated(rows: Rows[StateT]) -> tuple[list[StateT], TransitionTable]:
    """The states of `{state: {next state: number}}`, and its numbers."""
    if frame_of(rows, "rows"):
        raise ChainError("That is a DataFrame or a Series. Give a DataFrame to Chain.from_matrix.")
    if not hasattr(rows, "items") or not all(hasattr(row, "items") for row in rows.values()):
        raise ChainError("Rows must have the form {state: {next state: number}}.")
    filled = list(map(as_mapping, rows.values()))
    rowless = {state: None for row in filled for state in row if state not in rows}
    states = [*rows, *rowless]
    index: dict[State, int] = {state: i for i, state in enumerate(states)}
    return states, table_of_rows([*filled, *[{}] * len(rowless)], index)
