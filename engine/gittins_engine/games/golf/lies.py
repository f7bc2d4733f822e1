"""The finitely many places where a ball can stop.

Rings and spokes around the cup cut the ground into cells, a foot across beside the cup and
`WIDEST_CELL` yards far from it. Each terrain in a cell gets one lie, near the middle of its share.
"""

from typing import Annotated, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from gittins_engine.chains.numbers import Indices
from gittins_engine.errors import TooLargeError
from gittins_engine.games.board import Data
from gittins_engine.games.golf.layout import (
    EXTENT,
    TERRAINS,
    GroundPoint,
    HoleLayout,
    Points,
    Terrain,
)

MAX_LIES = 1_200
MAX_LANDINGS = 72
WIDEST_CELL = 15.0
PROBES = 5
"""A cell's terrain is probed on a grid of this many points a side."""
SLIVER = 3
"""A terrain that covers fewer of a cell's probes gets no lie there."""
MARGIN = 10.0
"""How far lies reach into the terrain beyond the shapes."""
OTHER_TERRAIN = 40.0
"""A ball settles on a lie of another terrain only if its own has none within about this far."""

LieNumber = Annotated[int, Field(ge=0, lt=MAX_LIES)]
Weight = Annotated[int, Field(ge=1, le=1_000_000)]


class Lie(Data):
    """A place, and the stroke played from it. Other lies are given by their number in the list."""

    at: GroundPoint
    terrain: Terrain
    aim: GroundPoint | None = None
    holed: Annotated[float, Field(ge=0, lt=1)] = 0
    """The chance that the stroke drops."""
    landings: Annotated[tuple[LieNumber, ...], Field(max_length=MAX_LANDINGS)] = ()
    weights: Annotated[tuple[Weight, ...], Field(max_length=MAX_LANDINGS)] = ()
    """The landings share the rest of the chance in these proportions."""
    drop: LieNumber | None = None
    """Where a ball in the water is dropped."""

    @model_validator(mode="after")
    def _has_a_way_on(self) -> Self:
        if (self.terrain == Terrain.WATER) != (self.drop is not None):
            raise ValueError("Lies in the water, and no others, need a drop.")
        if self.drop is None and not 0 < len(self.landings) == len(self.weights):
            raise ValueError("A dry lie needs landings, and one weight for each.")
        if len(set(self.landings)) < len(self.landings):
            raise ValueError("A landing is listed twice.")
        return self


class Spots(NamedTuple):
    """Points with the codes of their terrains."""

    at: Points
    terrain: Indices

    def nearest(self, others: "Spots") -> Indices:
        """The number of the spot where a ball settles, for each of `others`."""
        sites, points = self._lifted(), others._lifted()
        half_square = (sites**2).sum(axis=1) / 2
        batches = np.array_split(points, len(points) // 256 + 1)
        found = [(half_square - batch @ sites.T).argmin(axis=1) for batch in batches]
        return np.concatenate(found).reshape(others.at.shape)

    def _lifted(self) -> NDArray[np.float64]:
        """Coordinates in which any two terrains lie equally far apart."""
        apart = np.eye(len(TERRAINS))[self.terrain.ravel()] * OTHER_TERRAIN / np.sqrt(2)
        return np.column_stack([self.at.real.ravel(), self.at.imag.ravel(), apart])


def spots_of(layout: HoleLayout) -> Spots:
    """The places of a hole's lies, from the cup outward."""
    cup = complex(*layout.cup)
    outlines = np.concatenate([shape.outline() for shape in layout.shapes])
    cells = cup + _cells(float(np.abs(outlines - cup).max()) + MARGIN)
    middles = cells[:, PROBES**2 // 2]
    probes = np.round(cells[_in_box(middles, outlines, MARGIN + WIDEST_CELL)], 2)

    covers = layout.terrain(probes)[:, None, :] == np.arange(len(TERRAINS))[:, None]
    cell, terrain = np.nonzero(covers.sum(axis=2) >= SLIVER)
    share, probes = covers[cell, terrain], probes[cell]
    centre = (probes * share).sum(axis=1, keepdims=True) / share.sum(axis=1, keepdims=True)
    # A share may be bent round its centre, so the lie is the nearest probe that is really in it.
    at = probes[np.arange(len(cell)), np.where(share, np.abs(probes - centre), np.inf).argmin(1)]

    kept = np.maximum(np.abs(at.real), np.abs(at.imag)) <= EXTENT
    outside = terrain == Terrain(layout.beyond).code
    gaps = [np.abs(at[outside, None] - shape.outline()[::3]).min(1) for shape in layout.shapes]
    kept[outside] &= np.min(gaps, axis=0) <= MARGIN
    if kept.sum() > MAX_LIES:
        raise TooLargeError(f"This hole needs {kept.sum():,} lies; the limit is {MAX_LIES:,}.")
    return Spots(at[kept], terrain[kept])


def _cells(radius: float) -> Points:
    """The probes of each cell within `radius` of a cup at zero, one cell a row."""
    steps = (np.arange(PROBES) + 0.5) / PROBES
    rings: list[Points] = []
    inner = 1 / 6
    while inner < radius:
        depth = min(max(1 / 3, 0.3 * inner), WIDEST_CELL)
        width = min(1 + 0.55 * inner, WIDEST_CELL)
        count = max(4, round(2 * np.pi * (inner + depth / 2) / width))
        turns = (np.arange(count)[:, None] + steps + len(rings) / 2) / count
        ring: Points = np.multiply.outer(np.exp(2j * np.pi * turns), inner + depth * steps)
        rings.append(ring.reshape(count, -1))
        inner += depth
    return np.concatenate(rings)


def _in_box(points: Points, around: Points, margin: float) -> Indices:
    """Which `points` are within `margin` of the bounding box of `around`."""
    x, y = points.real, points.imag
    across = (x > around.real.min() - margin) & (x < around.real.max() + margin)
    along = (y > around.imag.min() - margin) & (y < around.imag.max() + margin)
    return np.flatnonzero(across & along)
