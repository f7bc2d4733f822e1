"""Grades of notable graphs, each beside its formula for a vertex at distance r from the target.

Only what symmetry does not give is sent: one vertex a level of a tree, and of a lattice the points
whose coordinates are non-negative and descending.
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.regular_graphs import (
    lattice_formula,
    orbit_grades,
    orbit_size,
    tree_formula,
    tree_grades,
)
from gittins_playground.jobs.authoring import JobRequest

DIMENSIONS = {"line": 1, "plane": 2, "space": 3}
POINTS = {1: 200, 2: 100_000, 3: 100_000}
PREVIEW = 4_000
LEVELS = 12
DIGITS = 9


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


@cache
def _lattice(dimension: int, count: int) -> Json:
    """Rows of grades, lowest first: `grades[k]` belongs to the point with the `k`th coordinates."""
    orbits = orbit_grades(dimension, count)
    axis = [(point[0], grade) for point, grade in orbits.items() if not any(point[1:])]
    return {
        "count": sum(map(orbit_size, orbits)),
        "coordinates": list(zip(*orbits, strict=True)),
        "grades": [float(f"{grade:.{DIGITS}g}") for grade in orbits.values()],
        "axis": [{"r": r, "grade": g, "formula": lattice_formula(dimension, r)} for r, g in axis],
    }


def _tree(degree: int) -> Json:
    graded = tree_grades(degree, LEVELS).items()
    return {"axis": [{"r": r, "grade": g, "formula": tree_formula(degree, r)} for r, g in graded]}
