"""A board of the chip game as its JSON file has it: a drawn graph and the chips on it.

From each vertex a chip takes either an undirected edge, with probability proportional to thickness
over length (a loop counts once), or an arrow, with the probability written on it.
"""

from collections import Counter
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from gittins_engine.chains import Chain
from gittins_engine.errors import InputError
from gittins_engine.games.board import Board, Data
from gittins_engine.games.chips import LETTERS, ChipGame

MAX_VERTICES = 2_000

Name = Annotated[str, Field(min_length=1, max_length=60)]
Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]


def _positive(amount: float | str) -> float | str:
    if not 0 < Fraction(amount) <= 1e12:
        raise ValueError(f"must be above 0 and at most 1e12, not {amount}")
    return amount


Ratio = Annotated[str, Field(pattern=r"^[0-9]{1,30}/[1-9][0-9]{0,29}$")]
Amount = Annotated[float | Ratio, AfterValidator(_positive)]
"""A positive number, or a fraction such as "1/3"."""


def exactly(amount: float | str) -> Fraction:
    return Fraction(str(amount))


class Vertex(Data):
    name: Name
    x: Coordinate
    y: Coordinate
    target: bool = False
    cost: Amount = 1.0


class Edge(Data):
    """An undirected edge or, if it has a probability, an arrow."""

    source: Name = Field(alias="from")
    to: Name
    length: Amount = 1.0
    thickness: Amount = 1.0
    probability: Amount | None = None


class ChipBoard(Board):
    game: Literal["chips"] = "chips"
    vertices: Annotated[tuple[Vertex, ...], Field(min_length=2, max_length=MAX_VERTICES)]
    edges: tuple[Edge, ...]
    chips: Annotated[tuple[Name, ...], Field(min_length=1, max_length=len(LETTERS))]

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        names = Counter(vertex.name for vertex in self.vertices)
        [(commonest, count)] = names.most_common(1)
        if count > 1:
            raise ValueError(f"{count} vertices are called {commonest!r}.")
        for name in (*self.chips, *(end for edge in self.edges for end in (edge.source, edge.to))):
            if name not in names:
                raise ValueError(f"There is no vertex called {name!r}.")
        return self

    def chain(self) -> Chain:
        """The chain that the drawing stands for, over vertex names."""
        targets = {vertex.name for vertex in self.vertices if vertex.target}
        walks: dict[str, dict[str, Fraction]] = {vertex.name: {} for vertex in self.vertices}
        rows: dict[str, dict[str, Fraction]] = {vertex.name: {} for vertex in self.vertices}
        for edge in self.edges:
            if edge.probability is None:
                conductance = exactly(edge.thickness) / exactly(edge.length)
                for source, to in {edge.source: edge.to, edge.to: edge.source}.items():
                    walks[source][to] = walks[source].get(to, 0) + conductance
            else:
                row = rows[edge.source]
                row[edge.to] = row.get(edge.to, 0) + exactly(edge.probability)
        for name, walk in walks.items():
            if walk and rows[name] and name not in targets:
                raise InputError(f"Both arrows and plain edges leave {name!r}; use one kind.")
            total = sum(walk.values())
            rows[name] |= {to: conductance / total for to, conductance in walk.items()}
        costs = {vertex.name: exactly(vertex.cost) for vertex in self.vertices}
        return Chain.from_rows({v: {} if v in targets else rows[v] for v in rows}, targets, costs)

    def build(self) -> ChipGame:
        return ChipGame(self.chain(), self.chips, self.model_dump(include={"vertices", "edges"}, exclude_defaults=True))
