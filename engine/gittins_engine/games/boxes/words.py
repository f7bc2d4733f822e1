"""Exact amounts and chances, as a sentence about boxes has them."""

from fractions import Fraction

from gittins_engine.games.wording import money

SHORT_DENOMINATOR = 10_000


def prize_name(amount: Fraction) -> str:
    """`10`, `2.5` or `10/3`, as logs and positions have it."""
    decimal = str(float(amount))
    return decimal if amount.denominator > 1 and Fraction(decimal) == amount else str(amount)


def dollars(amount: Fraction) -> str:
    """`$4`, `$2.50`, `$20/3` or `about $6.43`."""
    if 100 % amount.denominator == 0:
        return money(float(amount))
    if 1000 % amount.denominator == 0:
        return money(float(amount), 3)
    if amount.denominator <= 12 and abs(amount.numerator) < 100:
        return f"{'−' * (amount < 0)}${abs(amount)}"
    return f"about {money(float(amount))}"


def share(chance: Fraction) -> str:
    """`1/4` or `about 0.123`."""
    return str(chance) if chance.denominator <= SHORT_DENOMINATOR else f"about {float(chance):.3g}"


def times(chance: Fraction) -> str:
    """`every time`, `3 times in 8` or `about 12.3% of the time`."""
    if chance == 1:
        return "every time"
    if chance.denominator > SHORT_DENOMINATOR:
        return f"about {float(100 * chance):.3g}% of the time"
    return f"{chance.numerator:,} time{'s' * (chance.numerator > 1)} in {chance.denominator:,}"
