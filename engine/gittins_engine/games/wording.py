"""Numbers as the coach says them."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache

SHORT_DENOMINATOR = 12
ROUNDING_ERROR = 1e-11


def short_fraction(value: float, denominator: int = SHORT_DENOMINATOR) -> Fraction | None:
    """The fraction that `value` equals up to rounding, if its denominator is small."""
    fraction = Fraction(value).limit_denominator(denominator)
    return fraction if math.isclose(fraction, value, rel_tol=1e-11) else None


@lru_cache(maxsize=4096)
def number(value: float, denominator: int = SHORT_DENOMINATOR) -> str:
    """`4`, `7/2`, `3.14` or `∞`."""
    if math.isinf(value):
        return "∞"
    fraction = short_fraction(value, denominator)
    if fraction is not None and (fraction.denominator == 1 or abs(fraction.numerator) < 100):
        return str(fraction)
    return f"{value:.2f}" if abs(value) >= 0.01 else f"{value:.2g}"


def money(amount: float, digits: int = 2) -> str:
    """`$4`, `$0.70` or `$0.004`, with a true minus sign if it needs one; or `∞`."""
    if math.isinf(amount):
        return "∞" if amount > 0 else "−∞"
    size = abs(amount) * (1 + 1e-15)  # Halves round away from zero, as they do on the page.
    if ROUNDING_ERROR < size < 10**-digits:
        figure = f"{size:.{1 - math.floor(math.log10(size))}f}".rstrip("0")
    else:
        figure = f"{size:,.{digits}f}".removesuffix("." + "0" * digits)
    return f"−${figure}" if amount < 0 and figure != "0" else f"${figure}"


def _to_places(value: float, digits: int) -> str:
    return number(value) if digits == 2 else f"{value:.{digits}f}"


def apart(
    first: float, second: float, spell: Callable[[float, int], str] = _to_places
) -> tuple[str, str]:
    """Two different numbers, with enough digits to show that they differ."""
    for digits in range(2, 13):
        texts = spell(first, digits), spell(second, digits)
        if texts[0] != texts[1]:
            break
    return texts


@lru_cache(maxsize=4096)
def how_often(chance: float) -> str:
    """`every time`, `2 times in 3` or `41% of the time`."""
    fraction = short_fraction(chance)
    if fraction == 1:
        return "every time"
    if fraction == 0:
        return "never"
    if fraction is not None:
        times = "time" if fraction.numerator == 1 else "times"
        return f"{fraction.numerator} {times} in {fraction.denominator}"
    if chance < 0.01:
        rare = chance < 1e-9
        return "less than 1 time in a billion" if rare else f"about 1 time in {1 / chance:,.0f}"
    return "nearly every time" if chance > 0.99 else f"{chance:.0%} of the time"


def listed(names: Sequence[str]) -> str:
    """`A`, `A and B` or `A, B and C`."""
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def sentence(text: str) -> str:
    """`text` with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]
