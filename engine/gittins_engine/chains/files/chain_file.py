"""What a file says about a chain, before anyone has chosen its targets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.chain import Chain
from gittins_engine.chains.files.names import find_state
from gittins_engine.chains.files.source import place
from gittins_engine.chains.numbers import Flags, Indices, Numbers
from gittins_engine.chains.table import Table, check_entries, check_sums, offsets
from gittins_engine.errors import ChainError, InputError


class Edges(NamedTuple):
    """Edges as parallel arrays, in the order of the file; their ends are indices of states."""

    sources: Indices
    ends: Indices
    weights: Numbers
    """Probabilities or conductances. Lengths and thicknesses are already counted in."""
    directed: Flags
    lengths: Numbers | None = None
    thicknesses: Numbers | None = None

    def steps(self) -> tuple[Indices, Indices, Indices]:
        """The source, end and edge of each step: an undirected edge gives two, a loop one."""
        back = np.flatnonzero(~self.directed & (self.sources != self.ends))
        return (
            np.concatenate([self.sources, self.ends[back]]),
            np.concatenate([self.ends, self.sources[back]]),
            np.concatenate([np.arange(len(self.sources)), back]),
        )

    def table(self, size: int) -> Table:
        """The weight of each step, with parallel edges added up."""
        sources, ends, weights = self.sources, self.ends, self.weights
        if not self.directed.all():
            sources, ends, edges = self.steps()
            weights = weights[edges]
        keys = sources * size + ends
        if not (keys[1:] > keys[:-1]).all():
            order = np.argsort(keys, kind="stable")
            firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
            weights = np.add.reduceat(weights[order], firsts)
            sources, ends = sources[order[firsts]], ends[order[firsts]]
        return Table(np.searchsorted(sources, np.arange(size + 1)), ends, weights).where(
            weights != 0
        )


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

    def chain(self, targets: Iterable[str] = ()) -> Chain:
        """The chain with these targets, as someone typed them, or else with the file's own."""
        with self._located():
            chosen = [find_state(target, self.states) for target in targets] or self.targets
            return Chain(
                self.states, self._weights(), chosen, self.costs, probabilities=self.probabilities
            )

    def transitions(self) -> Table:
        """The transition matrix, checked. With no targets, every state needs a step."""
        with self._located():
            weights = self._weights()
            sums = check_entries(weights, self.states, "probability")
            if self.probabilities or not sums.all():
                check_sums(sums if self.probabilities else np.sign(sums), self.states)
            return weights.normalised(exact=weights.data.dtype == object)

    def _weights(self) -> Table:
        table = self.edges.table(len(self.states))
        lengths = np.diff(table.indptr)
        if self.probabilities or self.edges.directed.any() or lengths.all():
            return table
        # As in `Chain.from_graph`, a chip on a vertex with no edge stays there.
        alone = np.flatnonzero(lengths == 0)
        at = table.indptr[alone]
        ends, weights = np.insert(table.indices, at, alone), np.insert(table.data, at, 1)
        return Table(offsets(np.maximum(lengths, 1)), ends, weights)

    @contextmanager
    def _located(self) -> Iterator[None]:
        """Adds the file, and the row of the state at fault, to any complaint about the chain."""
        try:
            yield
        except InputError as error:
            state = error.state if isinstance(error, ChainError) else None
            row = self.rows[self.states.index(state)] if state in self.states else None
            raise ChainError(f"{place(self.name, row, self.unit)}: {error}", state) from None
