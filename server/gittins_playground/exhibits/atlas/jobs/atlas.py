"""Grades of notable graphs, each beside its formula for a vertex at distance r from the target.

Only what symmetry does not give is sent: one vertex a level of a tree, and of a lattice the points
whose coordinates are non-negative and descending.
"""

import math
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.infinite import lowest_grades
from gittins_engine.solvers.lattice import lattice_grades
from gittins_playground.jobs.authoring import JobRequest

DIMENSIONS = {"line": 1, "plane": 2, "space": 3}
POINTS = {1: 200, 2: 100_000, 3: 100_000}
PREVIEW = 4_000
LEVELS = 12
DIGITS = 9

ESCAPE = 32 * math.pi**3 / (math.sqrt(6) * math.prod(math.gamma(k / 24) for k in (1, 5, 7, 11)))
"""The chance that a walk in three dimensions never returns, from Watson's integral."""


class Request(JobRequest):
    world: Literal["line", "tree", "plane", "space"]
    degree: Annotated[StrictInt, Field(ge=3, le=6)] = 3


def run(request: Request) -> Iterator[Json]:
    if request.world == "tree":
        yield _tree(request.degree)
        return
    dimension = DIMENSIONS[request.world]
    if POINTS[dimension] > PREVIEW:
        yield {**_lattice(dimension, PREVIEW), "more": True}
    yield _lattice(dimension, POINTS[dimension])


def lattice_formula(dimension: int, r: float) -> float:
    """Exact on the line; otherwise what the grade approaches, as a ratio, far out."""
    return (r * r + r, 2 * r * r * math.log(r), 4 / 3 * math.pi * r**3 / ESCAPE)[dimension - 1]


def tree_formula(d: int, r: int) -> float:
    return float(d * ((d - 1) ** (r + 1) - 1 - (r + 1) * (d - 2)) / (d - 2) ** 2)


@cache
def _lattice(dimension: int, count: int) -> Json:
    """Rows of grades, lowest first: `grades[k]` belongs to the point with the `k`th coordinates."""
    graded = lattice_grades(dimension, count)
    orbits = {tuple(sorted(map(abs, point), reverse=True)): g for point, g in graded.items()}
    axis = [(point[0], grade) for point, grade in orbits.items() if not any(point[1:])]
    return {
        "count": sum(map(_orbit_size, orbits)),
        "coordinates": list(zip(*orbits, strict=True)),
        "grades": [float(f"{grade:.{DIGITS}g}") for grade in orbits.values()],
        "axis": [{"r": r, "grade": g, "formula": lattice_formula(dimension, r)} for r, g in axis],
    }


def _orbit_size(point: tuple[int, ...]) -> int:
    repeats = math.prod(math.factorial(point.count(value)) for value in set(point))
    return math.factorial(len(point)) // repeats << sum(map(bool, point))


def _tree(degree: int) -> Json:
    def levels_beside(level: int) -> dict[int, float]:
        return {level - 1: 1, level + 1: degree - 1} if level else {1: degree}

    graded = lowest_grades(levels_beside, [0], LEVELS).items()
    return {"axis": [{"r": r, "grade": g, "formula": tree_formula(degree, r)} for r, g in graded]}
