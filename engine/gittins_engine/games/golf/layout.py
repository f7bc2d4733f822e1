"""The ground of one hole, in yards: smooth shapes painted in order, a route and a cup.

A shape's outline is the closed quadratic B-spline of its points: it runs from the middle of each
side to the middle of the next, with the corner between them as control point. A canvas draws the
same curve with `quadraticCurveTo`. In arrays, a point is the complex number x + iy.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from gittins_engine.chains.numbers import Indices
from gittins_engine.games.board import Data

EXTENT = 400
"""No coordinate is further than this from zero."""
CHORDS = 12
"""Straight pieces for each corner of an outline."""

Yards = Annotated[float, Field(ge=-EXTENT, le=EXTENT)]
Roll = Annotated[float, Field(ge=-20, le=20)]
GroundPoint: TypeAlias = tuple[Yards, Yards]
Points: TypeAlias = NDArray[np.complex128]


class Terrain(StrEnum):
    GREEN = "green"
    FAIRWAY = "fairway"
    ROUGH = "rough"
    SAND = "sand"
    TREES = "trees"
    WATER = "water"

    @property
    def code(self) -> int:
        """What stands for this terrain in an array: its place in `TERRAINS`."""
        return TERRAINS.index(self)


TERRAINS = tuple(Terrain)


def as_points(pairs: Iterable[tuple[float, float]]) -> Points:
    return np.array([complex(x, y) for x, y in pairs], np.complex128)


class Shape(Data):
    terrain: Terrain
    points: Annotated[tuple[GroundPoint, ...], Field(min_length=3, max_length=40)]

    def outline(self) -> Points:
        corner = as_points(self.points)[:, None]
        start, end = (np.roll(corner, 1) + corner) / 2, (corner + np.roll(corner, -1)) / 2
        t = np.arange(CHORDS) / CHORDS
        return np.ravel((1 - t) ** 2 * start + 2 * t * (1 - t) * corner + t**2 * end)


class HoleLayout(Data):
    cup: GroundPoint
    route: Annotated[tuple[GroundPoint, ...], Field(max_length=12)] = ()
    """Places to aim at on the way to the cup, in order."""
    slope: tuple[Roll, Roll] = (0, 0)
    """How far, and which way, a missed putt runs on when it is played straight downhill."""
    beyond: Literal["trees", "water"] = "trees"
    """The terrain outside every shape."""
    shapes: Annotated[tuple[Shape, ...], Field(min_length=1, max_length=24)]

    @model_validator(mode="after")
    def _cup_is_on_a_green(self) -> Self:
        terrain = TERRAINS[self.terrain(as_points([self.cup]))[0]]
        if terrain != Terrain.GREEN:
            raise ValueError(f"The cup must be on a green, but it is in the {terrain}.")
        return self

    def terrain(self, points: Points) -> Indices:
        """The code of the terrain at each point: that of the last shape around it."""
        order = np.argsort(points.imag, axis=None)
        rising = points.ravel()[order]
        x, y = rising.real.copy(), rising.imag.copy()
        codes = np.full(points.size, Terrain(self.beyond).code)
        for shape in self.shapes:
            codes[order[_inside(shape.outline(), x, y)]] = shape.terrain.code
        return codes.reshape(points.shape)


def _inside(outline: Points, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.bool_]:
    """The even-odd rule. With `y` ascending, each chord is level with one slice of the points."""
    inside = np.zeros(len(y), np.bool_)
    ends = list(zip(outline.tolist(), np.searchsorted(y, outline.imag).tolist(), strict=True))
    for (a, i), (b, j) in zip(ends, ends[1:] + ends[:1], strict=True):
        if i != j:
            level = slice(min(i, j), max(i, j))
            lean = (b.real - a.real) / (b.imag - a.imag)
            inside[level] ^= x[level] < a.real + (y[level] - a.imag) * lean
    return inside
