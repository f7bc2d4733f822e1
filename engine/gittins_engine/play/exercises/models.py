"""What the models of topics with no game are written in."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, Field, GetPydanticSchema

from gittins_engine.games.arithmetic import DECIMALS, FRACTIONS, Notation
from gittins_engine.games.chip_board import Ratio, exactly

MOST_STATES = 6
MOST_DENOMINATOR = 100


def _exact_chance(written: float | str) -> Fraction:
    chance = exactly(written)
    if not 0 <= chance <= 1 or chance.denominator > MOST_DENOMINATOR:
        raise ValueError(f"must be from 0 to 1 and as short as 0.25 or 1/3, not {written}")
    return chance


def _adding_to_one(row: Sequence[Fraction]) -> Sequence[Fraction]:
    if sum(row) != 1:
        raise ValueError(f"must add up to 1, not {FRACTIONS.number(Fraction(sum(row)))}")
    return row


_Written = Annotated[float | Ratio, AfterValidator(_exact_chance)]
Name = Annotated[str, Field(min_length=1, max_length=24, pattern=r"^[^\p{Cc};]*$")]
Chance = Annotated[Fraction, GetPydanticSchema(lambda _, schema_of: schema_of(_Written))]
"""Written as a number or as "1/3"."""
Row = Annotated[tuple[Chance, ...], Field(max_length=MOST_STATES), AfterValidator(_adding_to_one)]
"""The chance of each next state, in the model's order."""


def check_distinct(names: Sequence[str], what: str) -> None:
    if len(set(names)) < len(names):
        raise ValueError(f"Two {what} have the same name.")


def notation_for(rows: Sequence[Sequence[Fraction]]) -> Notation:
    """Decimals, unless they would round one of these numbers."""
    return DECIMALS if all(DECIMALS.is_exact(p) for row in rows for p in row) else FRACTIONS
