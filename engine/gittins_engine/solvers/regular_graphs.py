"""The grades of lattices and regular trees, less what symmetry repeats, and their formulas.

The target is the origin or the root, and r is a vertex's distance from it.
"""

import math

from gittins_engine.chains.numbers import Number
from gittins_engine.solvers.infinite import lowest_grades
from gittins_engine.solvers.lattice import Point, lattice_grades

ESCAPE = 32 * math.pi**3 / (math.sqrt(6) * math.prod(math.gamma(k / 24) for k in (1, 5, 7, 11)))
"""The chance that a walk in three dimensions never returns, from Watson's integral."""


def lattice_formula(dimension: int, r: float) -> float:
    """Exact on the line; on the plane and in space, what the grade approaches as a ratio."""
    return (r * r + r, 2 * r * r * math.log(r), 4 / 3 * math.pi * r**3 / ESCAPE)[dimension - 1]


def tree_formula(d: int, r: int) -> float:
    """Exact on the infinite tree in which every vertex has `d` neighbours, 3 or more."""
    return float(d * ((d - 1) ** (r + 1) - 1 - (r + 1) * (d - 2)) / (d - 2) ** 2)


def orbit_grades(dimension: int, count: int) -> dict[Point, Number]:
    """`lattice_grades`, of the points whose coordinates are non-negative and descending."""
    graded = lattice_grades(dimension, count).items()
    return {tuple(sorted(map(abs, point), reverse=True)): grade for point, grade in graded}


def orbit_size(point: Point) -> int:
    """How many points differ from this one only by the order and signs of their coordinates."""
    repeats = math.prod(math.factorial(point.count(value)) for value in set(point))
    return math.factorial(len(point)) // repeats << sum(map(bool, point))


def tree_grades(degree: int, levels: int) -> dict[int, Number]:
    """By distance from the root."""

    def levels_beside(level: int) -> dict[int, float]:
        return {level - 1: 1, level + 1: degree - 1} if level else {1: degree}

    return lowest_grades(levels_beside, [0], levels)
