"""The questions that the Markov chains lab may ask, and the chains that they are about."""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from gittins_engine.chains import State
from gittins_engine.chains.files import SourceFile
from gittins_engine.chains.files.sequence import read_sequence
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.games.board import Data
from gittins_engine.games.chip_board import MAX_NAME, Drawing, VertexName
from gittins_engine.solvers.markov import ChainAnalysis, gamblers_ruin
from gittins_playground.core.fields import Natural

MAX_STATES = 20
MAX_PATH = 40
# The digits of all the rows' denominators together, which exact answers grow to.
MAX_EXACT_DIGITS = 600

Dollars = Annotated[StrictInt, Field(ge=1, le=200)]


class OnDrawing(Data):
    drawing: Drawing
    exact: bool = False

    def chain(self) -> ChainAnalysis:
        _check_size(len(self.drawing.vertices), "This chain")
        rows = self.drawing.rows()
        rows |= {
            each.name: {each.name: Fraction(1)} for each in self.drawing.vertices if each.target
        }
        # A board may have a vertex with no edge at all, and gives it a loop that nobody drew.
        joined = {end for edge in self.drawing.edges for end in (edge.source, edge.to)}
        for vertex in self.drawing.vertices:
            if not vertex.target and not (rows[vertex.name] and vertex.name in joined):
                raise InputError(
                    f"No arrow leaves {vertex.name!r}. Draw one, or a loop to make it absorb."
                )
        denominators = (math.lcm(*(p.denominator for p in row.values())) for row in rows.values())
        if self.exact and sum(map(math.log10, denominators)) > MAX_EXACT_DIGITS:
            raise TooLargeError("These chances have too many digits for exact fractions here.")
        return ChainAnalysis(
            [[row.get(to, 0) for to in rows] for row in rows.values()], rows, self.exact
        )


class Walk(OnDrawing):
    ask: Literal["walk"]
    start: VertexName
    seed: Natural = 0


class Hidden(OnDrawing):
    ask: Literal["hidden"]
    steps: Annotated[StrictInt, Field(ge=0, le=100_000)]
    seed: Natural = 0


class Ahead(OnDrawing):
    ask: Literal["ahead"]
    start: Annotated[
        dict[VertexName, Annotated[StrictInt, Field(ge=0, le=1_000)]],
        Field(min_length=1, max_length=MAX_STATES),
    ]
    """Weights, by state."""
    steps: Annotated[StrictInt, Field(ge=0, le=100)]
    path: Annotated[tuple[VertexName, ...], Field(max_length=MAX_PATH)] = ()

    def distribution(self) -> dict[State, Fraction]:
        if not (total := sum(self.start.values())):
            raise InputError("Give at least one state a starting weight above 0.")
        return {state: Fraction(weight, total) for state, weight in self.start.items()}


class LongRun(OnDrawing):
    ask: Literal["long_run"]


class Pasted(Data):
    ask: Literal["pasted"]
    text: Annotated[str, Field(max_length=1_000_000)]

    def sequence(self) -> list[str]:
        walk = read_sequence(SourceFile("The sequence", self.text.encode()))
        _check_size(len(set(walk)), "This sequence")
        if max(map(len, walk)) > MAX_NAME:
            raise InputError(f"A state’s name may have up to {MAX_NAME} characters.")
        return walk


class Ruin(Data):
    ask: Literal["ruin"]
    fortune: Dollars
    stake: Dollars
    goal: Dollars
    win: Annotated[Decimal, Field(ge=0, le=1, decimal_places=4)]
    exact: bool = False
    seed: Natural = 0

    def chain(self) -> ChainAnalysis:
        return gamblers_ruin(self.fortune, self.stake, self.goal, Fraction(self.win), self.exact)


def _check_size(states: int, what: str) -> None:
    if states > MAX_STATES:
        raise TooLargeError(
            f"{what} has {states:,} states and the lab takes {MAX_STATES}. "
            "The command “gittins chain” takes far more."
        )
