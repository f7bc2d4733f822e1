"""Arrays that hold either floats or exact fractions, so that one routine can serve both."""

from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gittins_engine.errors import ChainError

Number: TypeAlias = float | Fraction
# Floats, or Fractions in an object array. Which is decided at run time, by `exact`.
Numbers: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]


def as_given(values: object, what: str) -> Numbers:
    """`values` as an array of real numbers, with any fractions among them kept exact."""
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise ChainError(f"The {what} must be numbers, in rows of equal length.") from error
    if array.dtype.kind == "b":
        return array.astype(np.intp)
    if array.dtype.kind not in "iufO":
        raise ChainError(f"The {what} must be real numbers, not {array.dtype.type.__name__}.")
    return array


def as_floats(values: Numbers, what: str) -> Floats:
    """`values` as floats, not copied if they already are."""
    try:
        return np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise ChainError(f"The {what} must be real numbers: {error}.") from error


def as_fraction(value: object) -> Fraction:
    """`value` exactly. A float is the decimal it prints as, so 0.1 is 1/10."""
    return value if isinstance(value, Fraction) else Fraction(str(value))


def as_fractions(values: Numbers) -> Numbers:
    """`as_fraction` of every entry."""
    return np.fromiter(map(as_fraction, values.flat), object, values.size).reshape(values.shape)


def zeros(shape: int | tuple[int, ...], like: Numbers) -> Numbers:
    """Zeros of the same kind, float or Fraction, as the numbers in `like`."""
    return np.full(shape, Fraction(0)) if like.dtype == object else np.zeros(shape)


def enlarged(array: Numbers, *shape: int) -> Numbers:
    """A copy of `array`, padded with zeros to `shape`."""
    larger = zeros(shape, array) if array.dtype.hasobject else np.zeros(shape, array.dtype)
    larger[tuple(map(slice, array.shape))] = array
    return larger
