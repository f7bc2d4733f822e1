"""What a file says about a chain, before anyone has chosen its targets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from gittins_engine.chains.chain import Chain
from gittins_engine.chains.costs import unpaid_costs
from gittins_engine.chains.edges import Edges
from gittins_engine.chains.files.names import find_state
from gittins_engine.chains.files.source import place
from gittins_engine.chains.matrices import check_steps
from gittins_engine.chains.numbers import Numbers
from gittins_engine.chains.row_sums import as_probabilities, check_sums, from_state
from gittins_engine.chains.table import TransitionTable, check_entries, offsets
from gittins_engine.chains.titles import Options
from gittins_engine.errors import ChainError, InputError, warn


@dataclass(frozen=True)
class ChainFile:
    """A graph or matrix as its file gave it. Whatever the file does not say is None or empty."""

    name: str
    states: Sequence[str]
    rows: Sequence[int]
    """Where in the file each state's steps begin."""
    edges: Edges
    probabilities: bool
    """Whether the weights are probabilities, which must sum to 1 from each state."""
    costs: Numbers | None = None
    rewards: Numbers | None = None
    targets: Sequence[str] = ()
    positions: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    warnings: Sequence[str] = ()
    unit: str = "row"
    costs_on_edges: bool = False

    def settled(self, options: Options, written: int = 0) -> Self:
        """With the edges' costs and rewards put on states, and probabilities made to sum to 1.

        `written` is how many decimals the file gives every number.
        """
        edges, size = self.edges, len(self.states)
        costs = edges.mean_by_state(edges.costs, size, idle=1)
        rewards = edges.mean_by_state(edges.rewards, size, idle=0)
        file = replace(
            self,
            costs=self.costs if costs is None else costs,
            rewards=self.rewards if rewards is None else rewards,
            costs_on_edges=costs is not None,
        )
        if self.probabilities:
            table = edges.table(size)
            scaled, notes = as_probabilities(
                table, from_state(self.states), options.scale_rows, written
            )
            if scaled is not table:
                warnings = [*self.warnings, *(f"{self.name}: {note}" for note in notes)]
                return replace(file, edges=Edges.of_table(scaled), warnings=warnings)
        return file

    def chain(self, targets: Iterable[str] = ()) -> Chain:
        """The chain with these targets, as someone typed them, or else with the file's own."""
        with self._located():
            chosen = [find_state(target, self.states) for target in targets] or self.targets
            weights = self._weights()
            chain = Chain(self.states, weights, chosen, self.costs)
            if self.costs is not None:
                # An edge's cost is for that step, whether or not it is ever taken.
                ends = ~weights.leaves()
                priced = chain.target_mask & (ends if self.costs_on_edges else True)
                marked = np.isin(self.states, self.targets)
                for note in unpaid_costs(self.costs, self.states, priced, ends | marked):
                    warn(f"{self.name}: {note}")
            return chain

    def transitions(self) -> TransitionTable:
        """The transition matrix, checked. With no targets, every state needs a step."""
        with self._located():
            check_steps(weights := self._weights(), self.states)
            return weights.normalised(exact=weights.data.dtype == object)

    def _weights(self) -> TransitionTable:
        table = self.edges.table(len(self.states))
        if self.probabilities:
            check_entries(table, self.states, "probability")
            check_sums(table, self.states, may_be_rounded=False)
        lengths = np.diff(table.indptr)
        if self.probabilities or self.edges.directed.any() or lengths.all():
            return table
        # As in `Chain.from_graph`, a chip on a vertex with no edge stays there.
        alone = np.flatnonzero(lengths == 0)
        at = table.indptr[alone]
        ends, weights = np.insert(table.indices, at, alone), np.insert(table.data, at, 1)
        return TransitionTable(offsets(np.maximum(lengths, 1)), ends, weights)

    @contextmanager
    def _located(self) -> Iterator[None]:
        """Adds the file, and the row of the state at fault, to any complaint about the chain."""
        try:
            yield
        except InputError as error:
            state = error.state if isinstance(error, ChainError) else None
            row = self.rows[self.states.index(state)] if state in self.states else None
            cause = f"{place(self.name, row, self.unit)}: {error.cause}"
            raise ChainError(cause, state, error.choices) from None
