"""The whirling tour: a walk with no luck in it that takes exactly the random walk's mean time.

On a tree, loops allowed, put each vertex's edges in any order with the edge toward the target last,
and leave each vertex by its edges in turn. The steps to the target number the hitting time.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple, TypeAlias

from gittins_engine.errors import InputError
from gittins_engine.games.chip_board import ChipBoard, exactly


class Exit(NamedTuple):
    """An edge, by its place in the board's list, and the vertex it leads to."""

    edge: int
    to: str


Rotors: TypeAlias = Mapping[str, Sequence[Exit]]
"""Each vertex's exits in the order they are taken. The target has none."""


def rotors(board: ChipBoard, start: str, dice: Random | None = None) -> Rotors:
    """A rotor on each vertex that a walk from `start` may visit, shuffled if there are `dice`."""
    exits = _branch(board, start)
    outward = [(vertex, way) for vertex in exits for way in exits[vertex] if way.to not in exits]
    if len(outward) != 1:
        raise _refusal(f"{len(outward)} edges lead from {start!r} to a target, not one")
    ordered: dict[str, list[Exit]] = {}
    while outward:
        vertex, last = outward.pop()
        if vertex in ordered:
            raise _refusal(f"{vertex!r} is on a cycle")
        others = [way for way in exits[vertex] if way != last]
        if dice:
            dice.shuffle(others)
        ordered[vertex] = [*others, last]
        outward += [(to, Exit(edge, vertex)) for edge, to in others if to != vertex]
    return ordered


def tour(order: Rotors, start: str) -> Iterator[Exit]:
    turning, vertex = {name: cycle(exits) for name, exits in order.items()}, start
    while vertex in turning:
        yield (way := next(turning[vertex]))
        vertex = way.to


def random_walk(order: Rotors, start: str, dice: Random) -> Iterator[Exit]:
    vertex = start
    while vertex in order:
        yield (way := dice.choice(order[vertex]))
        vertex = way.to


def _branch(board: ChipBoard, start: str) -> dict[str, list[Exit]]:
    """The exits of the vertices that `start` reaches before any target."""
    vertices = {vertex.name: vertex for vertex in board.vertices if not vertex.target}
    if start not in vertices:
        raise InputError(f"A tour starts on a vertex that is not a target, not on {start!r:.40}.")
    exits: dict[str, list[Exit]] = {name: [] for name in vertices}
    for number, edge in enumerate(board.edges):
        for source, to in {edge.source: edge.to, edge.to: edge.source}.items():
            if source in exits:
                exits[source].append(Exit(number, to))
    branch, waiting = {}, [start]
    while waiting:
        if (name := waiting.pop()) in exits and name not in branch:
            branch[name] = exits[name]
            waiting += [way.to for way in exits[name]]
    for name, ways in branch.items():
        edges = [board.edges[way.edge] for way in ways]
        conductances = {exactly(edge.thickness) / exactly(edge.length) for edge in edges}
        if any(edge.probability for edge in edges):
            raise _refusal(f"there is an arrow at {name!r}")
        if len(conductances) > 1:
            raise _refusal(f"the edges at {name!r} are not equally likely")
        if exactly(vertices[name].cost) != 1:
            raise _refusal(f"a step from {name!r} does not cost 1")
    return branch


def _refusal(cause: str) -> InputError:
    return InputError(f"The whirling tour needs an unweighted tree, but {cause}.")
