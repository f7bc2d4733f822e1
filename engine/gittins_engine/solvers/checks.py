"""Checks on the arguments of solvers."""

from decimal import Decimal
from numbers import Integral, Real

from gittins_engine.errors import InputError

MAX_SEED = 2**64 - 1


def check_discount(discount: object, hint: str = "") -> None:
    if not isinstance(discount, Real | Decimal):
        raise InputError(f"The discount must be a number, not {discount!r}.")
    if discount < 0 or not discount < 1:
        shown = f"{float(discount):.15g}"
        raise InputError(f"The discount must be at least 0 and less than 1, not {shown}.{hint}")


def check_whole(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(
            f"The {name} must be a whole number from {least:,} to {most:,}, not {value!r}."
        )
