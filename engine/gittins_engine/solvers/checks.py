"""Checks on the arguments of solvers."""

from numbers import Integral

from gittins_engine.errors import InputError

MAX_SEED = 2**64 - 1


def check_whole(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(
            f"The {name} must be a whole number from {least:,} to {most:,}, not {value!r}."
        )
