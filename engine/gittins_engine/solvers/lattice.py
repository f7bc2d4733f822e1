"""Grades of the simple random walk on the line, the plane and higher lattices, toward the origin.

Points that differ by the order or the signs of their coordinates have the same grade. So the
elimination runs on one point of each such orbit, the one with coordinates non-negative and
descending: 8 times fewer states on the plane, with an 8 times narrower frontier.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, product, starmap
from math import factorial
from typing import TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Number
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.elimination import Progress
from gittins_engine.solvers.infinite import ExploringElimination, check_count
from gittins_engine.tabular import Grades

Point: TypeAlias = tuple[int, ...]

COORDINATE_LIMIT = 30_000_000  # count times dimension; the answer alone takes 2 to 4 GB
REPORT_EVERY = 2_000  # points


def lattice_grades(
    dimension: int, count: int, exact: bool = False, progress: Progress | None = None
) -> Grades[Point, Number]:
    """The `count` points of lowest grade, the origin aside, in order of grade."""
    check_count(count)
    if not isinstance(dimension, int | np.integer) or dimension < 1:
        raise InputError(f"The dimension must be a whole number, 1 or more, not {dimension!r}.")
    dimension, count = int(dimension), int(count)  # numpy's would overflow
    if max(count, dimension) * dimension > COORDINATE_LIMIT:
        raise TooLargeError(
            f"{count:,} points in dimension {dimension} are too many: "
            f"the limit is {COORDINATE_LIMIT:,} coordinates."
        )
    elimination = ExploringElimination(_neighbouring_orbits, [(0,) * dimension], None, exact)
    orbits = elimination.grades(expected=count // (2**dimension * factorial(dimension)))
    grades: dict[Point, Number] = {}
    reported = -REPORT_EVERY
    while len(grades) < count:
        if progress and (exact or len(grades) >= reported + REPORT_EVERY):
            progress(reported := len(grades), count)
        point, grade = next(orbits)
        orbit = chain.from_iterable(starmap(product, _arrangements(point)))
        for image in islice(orbit, count - len(grades)):
            grades[image] = grade
    if progress:
        progress(count, count)
    return Grades(grades)


def _neighbouring_orbits(point: Point) -> dict[Point, int]:
    """How many of the unit steps from `point` lead into each orbit."""
    steps: dict[Point, int] = {}
    first = 0
    while first < len(point):
        # Among equal coordinates, raising the first or lowering the last keeps them in order.
        value = point[first]
        ways = point.count(value)
        end = first + ways
        steps[(*point[:first], value + 1, *point[first + 1 :])] = ways if value else 2 * ways
        if value:
            steps[(*point[: end - 1], value - 1, *point[end:])] = ways
        first = end
    return steps


def _arrangements(point: Point) -> Iterator[Sequence[tuple[int, ...]]]:
    """Every distinct reordering of `point`, as the values each coordinate takes under signs."""
    signed = [(value, -value) if value else (0,) for value in point]
    while True:
        yield signed
        # The next arrangement in descending lexicographic order.
        i = len(signed) - 2
        while i >= 0 and signed[i] <= signed[i + 1]:
            i -= 1
        if i < 0:
            return
        j = len(signed) - 1
        while signed[j] >= signed[i]:
            j -= 1
        signed[i], signed[j] = signed[j], signed[i]
        signed[i + 1 :] = signed[:i:-1]
