"""The arithmetic of a pivot, in numpy, for floats and Fractions alike.

`compiled` has a loop for each of these, which numba uses in its place.
"""

import numpy as np

from gittins_engine.chains.numbers import Indices, Number, Numbers


def least_ratio(c: Numbers, a: Numbers, floor: float) -> int:
    """Where c/a is least; -1 if it is infinite everywhere, as it is for a up to any `floor`."""
    if a.dtype.hasobject:  # a Fraction cannot be divided by zero
        ratios = np.divide(c, a, out=np.full(len(a), np.inf, object), where=a > 0)
    else:
        ratios = c / a
    least = int(ratios.argmin())
    if floor and a[least] <= floor:
        ratios[a <= floor] = np.inf
        least = int(ratios.argmin())
    return least if ratios[least] < np.inf else -1


def combine(out: Numbers, base: Numbers, weights: Numbers, rows: Numbers) -> None:
    """Set out = base + weights @ rows, reading only as much of `rows` as that needs."""
    if len(out) == rows.shape[1]:  # `dot` starts sooner, but would copy rows that are cut short
        np.add(weights.dot(rows[: len(weights)]), base, out)
    else:
        out[:] = base  # numpy copies a long column faster than it adds one
        out += weights @ rows[: len(weights), : len(out)]


def add_multiple(out: Numbers, factor: Number, vector: Numbers) -> None:
    out += vector * factor


def clear(out: Numbers, places: Indices) -> None:
    out[places] = 0


def scale_to_one(row: Numbers, rest: Number) -> Number:
    """Divide `row` by its sum plus `rest`, and return that divisor."""
    total: Number = np.add.reduce(row) + rest
    row /= total
    return total
