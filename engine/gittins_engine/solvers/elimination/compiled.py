"""`pivoting.take_pivots` compiled by numba. Importing this is slow, so only long work does.

numba's own versions of the operations in `vectors` would allocate, and copy strided arrays, so
each is given here as a loop.
"""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
from numba.extending import overload, register_jitable

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.compiling import compiled
from gittins_engine.solvers.elimination import pivoting, vectors

Loop = TypeVar("Loop", bound=Callable[..., object])

# Sums may be reordered and fused, so that they vectorise; infinities keep their meaning.
FAST_MATH = {"reassoc", "contract"}


def in_place_of(operation: Callable[..., object]) -> Callable[[Loop], Loop]:
    def register(loop: Loop) -> Loop:
        overload(
            operation, jit_options={"fastmath": FAST_MATH, "error_model": "numpy"}, strict=False
        )(lambda *types: loop)
        return loop

    return register


@in_place_of(vectors.least_ratio)
def least_ratio(c: Floats, a: Floats, floor: float) -> int:
    where, least = -1, np.inf
    for s in range(len(a)):
        if c[s] / a[s] < least and (a[s] > floor or not floor):
            where, least = s, c[s] / a[s]
    return where


@in_place_of(vectors.combine)
def combine(out: Floats, base: Floats, weights: Floats, rows: Floats) -> None:
    for s in range(len(out)):
        out[s] = base[s]
    # Four rows a pass, so that `out` is read and written a quarter as often.
    fours = len(weights) // 4 * 4
    for k in range(0, fours, 4):
        w0, w1, w2, w3 = weights[k], weights[k + 1], weights[k + 2], weights[k + 3]
        if w0 or w1 or w2 or w3:
            r0, r1, r2, r3 = rows[k], rows[k + 1], rows[k + 2], rows[k + 3]
            for s in range(len(out)):
                out[s] += w0 * r0[s] + w1 * r1[s] + w2 * r2[s] + w3 * r3[s]
    for k in range(fours, len(weights)):
        vectors.add_multiple(out, weights[k], rows[k])


@in_place_of(vectors.add_multiple)
def add_multiple(out: Floats, factor: float, vector: Floats) -> None:
    for s in range(len(out)):
        out[s] += factor * vector[s]


@in_place_of(vectors.clear)
def clear(out: Floats, places: Indices) -> None:
    for s in places:
        out[s] = 0


@in_place_of(vectors.scale_to_one)
def scale_to_one(row: Floats, rest: float) -> float:
    total = rest
    for s in range(len(row)):
        total += row[s]
    for s in range(len(row)):
        row[s] /= total
    return total


register_jitable(pivoting.bring_in)
register_jitable(pivoting.add_links)

take_pivots = compiled(pivoting.take_pivots, error_model="numpy")
