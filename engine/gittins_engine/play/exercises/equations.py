"""Two linear equations, solved as on paper: clear the fractions, and eliminate one unknown."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from gittins_engine.games.arithmetic import FRACTIONS

say = FRACTIONS.number


class Equation(NamedTuple):
    """An unknown equals `constant` + `weights[0]` * x + `weights[1]` * y."""

    constant: Fraction
    weights: Sequence[Fraction]

    def __str__(self) -> str:
        terms = [f"{say(w)} × {name}" for w, name in zip(self.weights, "xy", strict=True) if w]
        return " + ".join([say(self.constant), *terms])


def solved(for_x: Equation, for_y: Equation) -> tuple[Fraction, Fraction, list[str]]:
    """x, y and the working. No weight is negative, and together they leave one solution."""
    a, b, e = _whole(1 - for_x.weights[0], for_x.weights[1], for_x.constant)
    c, d, f = _whole(for_y.weights[0], 1 - for_y.weights[1], for_y.constant)
    first, second = d // math.gcd(b, d), b // math.gcd(b, d)
    left, right = first * a - second * c, first * e + second * f
    x = Fraction(right, left)
    y = (f + c * x) / d
    working = [
        f"Clear the fractions and collect the unknowns: {_times(a, 'x')} − {_times(b, 'y')} = {e}, "
        f"and {_times(d, 'y')} − {_times(c, 'x')} = {f}.",
        f"Add {_times(first, 'the first', ' times ')} to {_times(second, 'the second', ' times ')}"
        f", so that y cancels: {_times(left, 'x')} = {right}. So x = {say(x)}.",
        f"Then the second gives y = ({f} + {_times(c, say(x), ' × ')}) ÷ {d} = {say(y)}.",
    ]
    return x, y, working


def _whole(*numbers: Fraction) -> list[int]:
    scale = math.lcm(*(number.denominator for number in numbers))
    return [int(scale * number) for number in numbers]


def _times(count: int, what: str, sign: str = "") -> str:
    return what if count == 1 else f"{count}{sign}{what}"
