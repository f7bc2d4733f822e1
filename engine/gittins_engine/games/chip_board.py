"""A board of the chip game as its JSON file has it: a drawn graph and the chips on it.

From each vertex a chip takes either an undirected edge, with probability proportional to thickness
over length (a loop counts once), or an arrow, with the probability written on it. On a vertex that
no edge touches, it stays.
"""

import math
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from gittins_engine.chains import Chain, TransitionTable
from gittins_engine.chains.chain import tabulated
from gittins_engine.chains.row_sums import RowSums, sum_error
from gittins_engine.errors import ChainError, InputError
from gittins_engine.games.board import Board, Data, Traits
from gittins_engine.games.chips import LETTERS, ChipGame

MAX_VERTICES = 2_000
MAX_AMOUNT = 1e12
MAX_NAME = 60
MANY_EDGES = 5_000
"""A drawing with more is slow to handle, however few steps its edges add up to."""

VertexName = Annotated[
    str, Field(min_length=1, max_length=MAX_NAME, pattern=r"^[^\p{Cc}\x{FFFE}\x{FFFF}]*$")
]
Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]


def _positive(amount: float | str) -> float | str:
    if not 0 < (exactly(amount) if isinstance(amount, str) else amount) <= MAX_AMOUNT:
        raise ValueError(f"must be above 0 and at most 1e12, not {amount}")
    return amount


Ratio = Annotated[str, Field(pattern=r"^[0-9]{1,30}/[1-9][0-9]{0,29}$")]
Amount = Annotated[float | Ratio, AfterValidator(_positive)]
"""A positive number, or a fraction such as "1/3"."""


@lru_cache(maxsize=4096)
def exactly(amount: float | str) -> Fraction:
    return Fraction(str(amount))


@lru_cache(maxsize=4096)
def as_amount(number: float) -> float | str:
    """The short decimal, or else the short fraction, that `number` is up to rounding, if any."""
    for short in (float(f"{number:.9g}"), Fraction(number).limit_denominator(1_000)):
        if math.isclose(short, number, rel_tol=1e-14):
            return short if isinstance(short, float) else str(short)
    return number


class DrawnVertex(Data):
    name: VertexName
    x: Coordinate
    y: Coordinate
    target: bool = False
    cost: Amount = 1.0


class DrawnEdge(Data):
    """An undirected edge or, if it has a probability, an arrow."""

    source: VertexName = Field(alias="from")
    to: VertexName
    length: Amount = 1.0
    thickness: Amount = 1.0
    probability: Amount | None = None


class Drawing(Data):
    """A graph with a place for each vertex."""

    vertices: Annotated[tuple[DrawnVertex, ...], Field(min_length=1, max_length=MAX_VERTICES)]
    edges: tuple[DrawnEdge, ...]

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        names = Counter(vertex.name for vertex in self.vertices)
        [(commonest, count)] = names.most_common(1)
        if count > 1:
            raise ValueError(f"{count} vertices are called {commonest!r}.")
        for name in self._mentioned():
            if name not in names:
                raise ValueError(f"There is no vertex called {name!r}.")
        return self

    def rows(self) -> dict[str, dict[str, Fraction]]:
        """The chance of each step, as drawn: its sums are not checked. A target has no steps."""
        walks: dict[str, dict[str, Fraction]] = {vertex.name: {} for vertex in self.vertices}
        rows: dict[str, dict[str, Fraction]] = {vertex.name: {} for vertex in self.vertices}
        for edge in self.edges:
            if edge.probability is None:
                conductance = exactly(edge.thickness) / exactly(edge.length)
                for source, to in {edge.source: edge.to, edge.to: edge.source}.items():
                    _add(walks[source], to, conductance)
            else:
                _add(rows[edge.source], edge.to, exactly(edge.probability))
        entered = {edge.to for edge in self.edges}
        for vertex in self.vertices:
            name, walk = vertex.name, walks[vertex.name]
            if vertex.target:
                rows[name] = {}
            elif walk and rows[name]:
                raise ChainError(f"Both arrows and plain edges leave {name!r}; use one kind.", name)
            elif walk:
                total = sum(walk.values())
                rows[name] = {to: conductance / total for to, conductance in walk.items()}
            elif not rows[name] and name not in entered:
                rows[name] = {name: Fraction(1)}
        return rows

    def chain(self) -> Chain:
        """The chain that the drawing stands for, over vertex names."""
        targets = [vertex.name for vertex in self.vertices if vertex.target]
        costs = {vertex.name: exactly(vertex.cost) for vertex in self.vertices}
        return Chain(*self.steps(), targets, costs)

    def steps(self) -> tuple[list[str], TransitionTable]:
        """The vertices' names, and `rows` as a table."""
        states, steps = tabulated(self.rows())
        # What is drawn is shown as it is, so a row that misses 1 is to be mended, not scaled.
        if (sums := RowSums(steps)).off.any():
            raise sum_error(states[int(sums.off.argmax())], sums.sums[sums.off.argmax()])
        return states, steps

    def _mentioned(self) -> list[str]:
        return [end for edge in self.edges for end in (edge.source, edge.to)]


class ChipBoard(Drawing, Board):
    traits = Traits(
        title="Chips",
        in_menu=True,
        summary="Get one chip to the star, cheaply",
        editable=True,
        board_called="A board of the chip game",
    )

    game: Literal["chips"] = "chips"
    chips: Annotated[tuple[VertexName, ...], Field(max_length=len(LETTERS))] = ()
    """A board with no chips can be graded, though not played."""

    def build(self) -> ChipGame:
        return self.played_on(self.chain())

    def played_on(self, chain: Chain) -> ChipGame:
        """`build`, for a caller that has this board's chain already."""
        if not self.chips:
            raise InputError("There is no chip on the board.")
        scene = self.model_dump(include={"vertices", "edges"}, exclude_defaults=True)
        return ChipGame(chain, self.chips, scene)

    def slow_to_price(self, game: ChipGame) -> bool:
        return len(self.edges) > MANY_EDGES or game.slow_to_price(game.values(game.start).par)

    def _mentioned(self) -> list[str]:
        return [*self.chips, *super()._mentioned()]


def _add(row: dict[str, Fraction], to: str, weight: Fraction) -> None:
    row[to] = row[to] + weight if to in row else weight
