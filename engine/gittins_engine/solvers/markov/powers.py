"""The chain after n steps: P^n by repeated squaring, or one distribution a step at a time."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING

import numpy as np

from gittins_engine.chains.numbers import Numbers
from gittins_engine.chains.table import TransitionTable, size_of
from gittins_engine.errors import TooLargeError

if TYPE_CHECKING:
    from scipy.sparse import csc_array

MATRIX_LIMIT = 5_000
# Multiplications, taking a step at a time: about a minute's worth.
STEPPING_LIMIT = 20_000_000_000
# In exact fractions: the digits of a denominator, and those times the multiplications.
DIGIT_LIMIT = 20_000
EXACT_WORK_LIMIT = 2_000_000_000
# In multiplications of a step: its overhead, and how many of a matrix product's one is worth.
STEP_OVERHEAD = 2_000
PRODUCT_ADVANTAGE = 30


def whole_matrix(p: TransitionTable | Numbers, what: str, limit: int = MATRIX_LIMIT) -> Numbers:
    check_matrix_size(size_of(p), what, limit)
    return p.dense() if isinstance(p, TransitionTable) else p


def check_matrix_size(size: int, what: str, limit: int = MATRIX_LIMIT) -> None:
    if size > limit:
        raise TooLargeError(f"The limit for {what} is {limit:,} states; this chain has {size:,}.")


def power(p: TransitionTable | Numbers, steps: int) -> Numbers:
    matrix = whole_matrix(p, "a power of the matrix")
    if matrix.dtype.hasobject:
        whole, denominator = _whole_numbers(matrix, steps, len(matrix) ** 3 * steps.bit_length())
        exact: Numbers = np.linalg.matrix_power(whole, steps) * Fraction(1, denominator**steps)
        return exact
    result = matrix.copy() if steps else np.eye(len(matrix))
    with np.errstate(under="ignore"):
        for bit in f"{steps:b}"[1:]:
            result = result @ result @ matrix if bit == "1" else result @ result
            # Each squaring would double the rounding in the row sums.
            result /= result.sum(axis=1, keepdims=True)
    return result


def distribution_after(p: TransitionTable | Numbers, start: Numbers, steps: int) -> Numbers:
    size, exact = len(start), start.dtype.hasobject
    entries = len(p.data) if isinstance(p, TransitionTable) else p.size
    stepping, squaring = steps * (entries + STEP_OVERHEAD), size**3 * steps.bit_length()
    if size <= MATRIX_LIMIT and squaring < stepping * (1 if exact else PRODUCT_ADVANTAGE):
        return start @ power(p, steps)
    if stepping > STEPPING_LIMIT:
        most = STEPPING_LIMIT // (entries + STEP_OVERHEAD)
        raise TooLargeError(f"The limit for a chain of this size is {most:,} steps.")
    if exact and isinstance(p, TransitionTable):
        weights, denominator = _whole_numbers(p.data, steps, steps * entries)
        mass, scale = _whole_numbers(start, 1, size)
        for _ in range(steps):
            mass, flows = np.zeros(size, object), p.per_entry(mass) * weights
            np.add.at(mass, p.indices, flows)
        fractions: Numbers = mass * Fraction(1, scale * denominator**steps)
        return fractions
    forward = _transposed(p) if isinstance(p, TransitionTable) else p.T
    with np.errstate(under="ignore"):
        for _ in range(steps):
            start = forward @ start
    return start


def _transposed(table: TransitionTable) -> "csc_array[np.float64]":
    from scipy.sparse import csc_array

    return csc_array((table.data, table.indices, table.indptr), shape=(table.size, table.size))


def _whole_numbers(fractions: Numbers, steps: int, multiplications: int) -> tuple[Numbers, int]:
    """Numerators over one denominator, which multiply far faster than Fractions."""
    denominator = math.lcm(*(each.denominator for each in fractions.flat))
    digits = steps * math.log10(denominator)
    if digits > DIGIT_LIMIT or (digits + 20) * multiplications > EXACT_WORK_LIMIT:
        raise TooLargeError(
            f"That is too much work for exact fractions, which would have up to {digits:,.0f} "
            "digits. Take fewer steps, or use decimals."
        )
    return np.frompyfunc(int, 1, 1)(fractions * denominator), denominator
