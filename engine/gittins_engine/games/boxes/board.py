"""A board of boxes as its JSON file has it: each box's cost, and the chance of each prize."""

import re
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from gittins_engine.chains.chain import tabulated
from gittins_engine.chains.row_sums import RowSums
from gittins_engine.errors import InputError, quoted
from gittins_engine.games.board import Board, Data, Traits
from gittins_engine.games.boxes.game import BoxGame
from gittins_engine.games.boxes.prices import Box
from gittins_engine.games.chips import LETTERS
from gittins_engine.games.wording import money

MAX_PRIZES = 10
MAX_AMOUNT = 10**9
MAX_PLACES = 24
"""Decimal places, which bound the size of the exact arithmetic."""
QUICK_BITS = 500
"""Only many long fractions with no common factors need more, and then a move takes 10 ms."""

_NUMERAL = re.compile(
    r"-?(?:[0-9]{1,12}/[1-9][0-9]{0,8}|(?:[0-9]{1,20}\.?|[0-9]{0,20}\.[0-9]{1,40})(?:e[-+]?[0-9]{1,3})?)"
)


def _keys_as_text(prizes: object) -> object:
    """In Python, an amount may be a number."""
    if not isinstance(prizes, dict):
        return prizes
    as_text = {str(amount): chance for amount, chance in prizes.items()}
    if len(as_text) < len(prizes):
        raise ValueError("cannot have the same amount twice")
    return as_text


class WrittenBox(Data):
    name: Annotated[str, Field(max_length=30, pattern=r"^[^\p{Cc}]*$")] = ""
    cost: float | str
    prizes: Annotated[
        dict[str, float | str],
        Field(min_length=1, max_length=MAX_PRIZES),
        BeforeValidator(_keys_as_text),
    ]

    def exact(self, letter: str) -> Box:
        cost = _amount(self.cost, f"The cost of box {letter}")
        chances: dict[Fraction, Fraction] = {}
        for written, chance in self.prizes.items():
            amount = _amount(written, f"A prize in box {letter}")
            prize = money(float(amount))
            if amount in chances:
                raise InputError(
                    f"Box {letter} lists {prize} twice. List it once, and add its chances."
                )
            chances[amount] = _chance(chance, f"The chance of {prize} in box {letter}")
        total = sum(chances.values())
        if total != 1 and not _is_rounded(chances):
            raise InputError(f"The chances in box {letter} add up to {float(total):.10g}, not 1.")
        return Box(self.name, cost, {a: p / total for a, p in sorted(chances.items()) if p})


class BoxBoard(Board):
    traits = Traits(
        title="Boxes",
        in_menu=True,
        summary="Which to open, and when to stop",
        editable=True,
        board_called="A board of boxes",
    )

    game: Literal["boxes"] = "boxes"
    boxes: Annotated[tuple[WrittenBox, ...], Field(min_length=1, max_length=len(LETTERS))]

    @model_validator(mode="after")
    def _numbers_make_sense(self) -> Self:
        self._exact()
        return self

    def build(self) -> BoxGame:
        return BoxGame(self._exact())

    def slow_to_price(self, game: BoxGame) -> bool:
        return game.prices.bits > QUICK_BITS

    def _exact(self) -> dict[str, Box]:
        return {letter: box.exact(letter) for letter, box in zip(LETTERS, self.boxes, strict=False)}


def _number(written: float | str, subject: str, examples: str) -> Fraction:
    text = str(written).strip()
    if not _NUMERAL.fullmatch(text):
        instead = f", not {quoted(text)}" if text else ""
        raise InputError(f"{subject} must be a number such as {examples}{instead}.")
    number = Fraction(text)
    if number < 0:
        raise InputError(f"{subject} cannot be negative.")
    if number.denominator > 10**MAX_PLACES:
        raise InputError(f"{subject} can have at most {MAX_PLACES} decimal places.")
    return number


def _amount(written: float | str, subject: str) -> Fraction:
    amount = _number(written, subject, "4 or 2.50")
    if amount > MAX_AMOUNT:
        raise InputError(f"{subject} can be at most ${MAX_AMOUNT:,}.")
    return amount


def _chance(written: float | str, subject: str) -> Fraction:
    text = str(written).strip()
    chance = _number(text.removesuffix("%"), subject, "1/4, 0.25 or 25%")
    if text.endswith("%"):
        chance /= 100
    if chance > 1:
        raise InputError(f"{subject} can be at most 1, or 100%.")
    return chance


def _is_rounded(chances: dict[Fraction, Fraction]) -> bool:
    """Whether rounding explains why they miss 1, as it does for three of 0.33."""
    _, table = tabulated({"box": {str(amount): p for amount, p in chances.items()}})
    return any(chances.values()) and RowSums(table).fit
