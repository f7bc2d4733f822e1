"""Sums as exercises write them, and the slips that an exercise lists."""

from fractions import Fraction

from gittins_engine.games.wording import how_often, money, number


def dollars(amount: Fraction) -> str:
    return money(float(amount))


def figure(grade: Fraction) -> str:
    """A grade as a board's overlay writes it."""
    return number(float(grade))


def share(chance: Fraction) -> str:
    """`3/4`, as it is written on an arrow."""
    return number(float(chance), 25)


def often(chance: Fraction) -> str:
    """`3 times in 4`."""
    return how_often(float(chance))


def divided(cost: Fraction, chance: Fraction) -> str:
    """`$6 ÷ 2/5 = $15`."""
    return f"{dollars(cost)} ÷ {share(chance)} = {dollars(cost / chance)}"


def weighted(cost: Fraction, chance: Fraction, more: Fraction) -> str:
    """The sum of a sure cost and one that is paid only with this chance."""
    return f"{dollars(cost)} + {share(chance)} × {dollars(more)} = {dollars(cost + chance * more)}"
