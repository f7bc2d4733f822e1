"""Exact arithmetic as a worked solution writes it, such as `1 + 3/4 = 7/4`.

A number too long to read is rounded, and an equation that holds one has ≈ in place of =.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction

from gittins_engine.errors import TooLargeError
from gittins_engine.games.wording import money

SIGN = re.compile(" [+−×÷=≈] ")
LARGEST = 10**18
LONGEST_DENOMINATOR = 300
CENTS = (20, 25, 50, 100)
"""The denominators of amounts such as 19.99, which nobody would recognise as 1999/100."""
ROUNDED, UNROUNDED = Context(prec=4), Context(prec=6)
"""A decimal is written in full up to six digits, and otherwise to four."""


@dataclass(frozen=True, slots=True)
class Notation:
    """Whether numbers are written as fractions where they can be, or always as decimals."""

    fractions: bool

    def number(self, value: Fraction) -> str:
        """`4`, `7/2` or `3.142`."""
        if value and not Fraction(1, LARGEST) < abs(value) < LARGEST:
            raise TooLargeError(
                "The working would need numbers of over 18 digits. Try rounder costs and chances."
            )
        if value.denominator == 1 or self._is_short_fraction(value):
            return str(value).replace("-", "−")
        context = UNROUNDED if self.is_exact(value) else ROUNDED
        return f"{_decimal(value, context).normalize():f}".replace("-", "−")

    def is_exact(self, value: Fraction) -> bool:
        """Whether `number` writes it with no rounding."""
        short = value.denominator == 1 or self._is_short_fraction(value)
        return short or _decimal(value, UNROUNDED) == value

    def equation(self, result: Fraction, *parts: Fraction | str) -> str:
        """The numbers and signs of `parts`, and what they come to."""
        numbers = [result, *(part for part in parts if not isinstance(part, str))]
        left = " ".join(part if isinstance(part, str) else self._operand(part) for part in parts)
        return f"{left} {'=' if all(map(self.is_exact, numbers)) else '≈'} {self.number(result)}"

    def total(self, terms: Sequence[Sequence[Fraction]]) -> tuple[Fraction, str]:
        """A sum of products, and its equation. Terms of 0 are not written."""
        result = Fraction(sum(map(math.prod, terms)))
        parts: list[Fraction | str] = []
        for factors in filter(all, terms):
            for place, factor in enumerate(factors):
                parts += ["×" if place else "+", factor]
        return result, self.equation(result, *parts[1:]) if len(parts) > 2 else self.number(result)

    def quotient(self, top: Fraction, bottom: Fraction) -> str:
        return self.equation(top / bottom, top, "÷", bottom)

    def money(self, value: Fraction) -> str:
        """`$4`, `7/2 ($3.50)`, `10/3 (about $3.33)`, or as a decimal `$3.50` or `about $3.33`."""
        number, dollars = self.number(value), money(float(value))
        if (100 * value).denominator > 1:
            dollars = f"about {dollars}"
        plain = value.denominator == 1 or not self._is_short_fraction(value)
        return dollars if plain else f"{number} ({dollars})"

    def how_often(self, chance: Fraction) -> str:
        """`every time`, `2 times in 3`, or `with chance 0.1234`."""
        if chance == 1:
            return "every time"
        if not self._is_short_fraction(chance):
            return f"with chance {self.number(chance)}"
        times = "time" if chance.numerator == 1 else "times"
        return f"{chance.numerator} {times} in {chance.denominator}"

    def _is_short_fraction(self, value: Fraction) -> bool:
        is_price = 1 < abs(value) < 10_000 and value.denominator in CENTS
        return self.fractions and value.denominator <= LONGEST_DENOMINATOR and not is_price

    def _operand(self, value: Fraction) -> str:
        return f"({self.number(value)})" if value < 0 else self.number(value)


FRACTIONS, DECIMALS = Notation(fractions=True), Notation(fractions=False)


def _decimal(value: Fraction, context: Context) -> Decimal:
    return context.divide(Decimal(value.numerator), Decimal(value.denominator))
