"""Parity games: a token moves for ever, and Even wins if the highest priority that it sees
infinitely often is even. The owner of the vertex that it is on picks the next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.table import State, StateT, offsets
from gittins_engine.errors import ChainError, InputError, TooLargeError
from gittins_engine.tabular import ResultTable, Tabular, fields_of

EVEN, ODD = 0, 1
MAX_VERTICES = 1_000
MAX_EDGES = 100_000


class ParityVertex(NamedTuple):
    priority: int
    owner: int
    successors: Sequence[State]
    label: str = ""


def check_parity_size(vertices: int, edges: int) -> None:
    if vertices > MAX_VERTICES or edges > MAX_EDGES:
        raise TooLargeError(
            f"This parity game is too large: the limit is {MAX_VERTICES:,} vertices and "
            f"{MAX_EDGES:,} edges. The solver is meant for teaching."
        )


class ParityGame(Tabular):
    """Valid once built. Its edges are numbered as a decision model's actions are."""

    def __init__(self, vertices: Mapping[StateT, ParityVertex]) -> None:
        if not vertices:
            raise InputError("A parity game needs at least one vertex.")
        check_parity_size(len(vertices), sum(len(each.successors) for each in vertices.values()))
        self.states: Sequence[State] = list(vertices)
        self.vertices = list(vertices.values())
        index = {state: i for i, state in enumerate(self.states)}
        for state, vertex in vertices.items():
            if cause := _fault(vertex, index):
                raise ChainError(f"Vertex {state!r} {cause}.", state)
        successors = [dict.fromkeys(vertex.successors) for vertex in self.vertices]
        self.first = offsets([len(each) for each in successors])
        self.successors = np.array([index[to] for each in successors for to in each], np.intp)
        self.minimises = np.array([vertex.owner == ODD for vertex in self.vertices])

    def _tabulate(self) -> ResultTable:
        return ResultTable(
            "A parity game, in which Even is 0 and Odd is 1",
            {"vertex": self.states, **fields_of(self.vertices, "priority", "owner", "successors")},
        )


def _fault(vertex: ParityVertex, index: Mapping[State, int]) -> str | None:
    if vertex.owner not in (EVEN, ODD):
        return f"has owner {vertex.owner!r}; it must be 0 (Even) or 1 (Odd)"
    if not isinstance(vertex.priority, int | np.integer) or vertex.priority < 0:
        return f"has priority {vertex.priority!r}; it must be a whole number, 0 or more"
    if not len(vertex.successors):
        return "has no successor"
    missing = [to for to in vertex.successors if to not in index]
    return f"leads to {missing[0]!r}, which is not a vertex" if missing else None
