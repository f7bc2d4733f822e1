"""The golfer: where each stroke is aimed, and where it may finish.

A stroke is clean or a mishit. Either kind finishes on one of a fixed, even spread of points from a
round normal distribution, so compiling a hole draws no random number. The terrain at that point
decides the ball's lie: the nearest one of the same terrain.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gittins_engine.errors import InputError
from gittins_engine.games.golf.layout import TERRAINS, HoleLayout, Points, Terrain, as_points
from gittins_engine.games.golf.lies import MAX_LANDINGS, Lie, Spots, spots_of
from gittins_engine.memory import remembered

MISHITS = MAX_LANDINGS // 3
CLEAN = MAX_LANDINGS - MISHITS
SHORTEST_LAYUP = 15.0
"""Nobody aims at a point of the route that is nearer than this."""
UNDER_BRANCHES = 12.0
"""Trees nearer than this do not block the line: the ball is played under them."""
STEADIEST = 2.0
"""Yards added to a stroke's length before it is scattered, since no touch is perfect."""


class Swing(NamedTuple):
    """How the golfer plays from one terrain. Scatters and carry are shares of the length."""

    reach: float
    scatter: float
    mishit: float
    mishit_carry: float
    mishit_scatter: float


SWINGS = {
    Terrain.GREEN: Swing(60, 0.06, mishit=0.15, mishit_carry=1.0, mishit_scatter=0.20),
    Terrain.FAIRWAY: Swing(190, 0.06, mishit=0.25, mishit_carry=0.85, mishit_scatter=0.28),
    Terrain.ROUGH: Swing(150, 0.08, mishit=0.45, mishit_carry=0.80, mishit_scatter=0.36),
    Terrain.SAND: Swing(90, 0.12, mishit=0.70, mishit_carry=0.08, mishit_scatter=0.08),
    Terrain.TREES: Swing(70, 0.14, mishit=0.80, mishit_carry=0.00, mishit_scatter=0.12),
}


def putt_chance(yards: NDArray[np.float64]) -> NDArray[np.float64]:
    """The chance of holing a putt: 1 / (1 + (x/8)^2) at x feet."""
    return 1 / (1 + (3 * yards / 8) ** 2)


@remembered
def compile_lies(layout: HoleLayout, wildness: float) -> tuple[Lie, ...]:
    """Every lie with its stroke. Wildness multiplies scatter and the odds of a mishit."""
    spots = spots_of(layout)
    dry = spots.terrain != Terrain.WATER.code
    if not dry.any():
        raise InputError("This hole has no dry ground to play from.")
    at, terrain = spots.at[dry], spots.terrain[dry]
    swings = np.array([SWINGS[TERRAINS[code]] for code in terrain])
    reach, scatter, mishit, carry, mishit_scatter = swings.T
    mishit = wildness * mishit / (wildness * mishit + 1 - mishit)
    cup, putt = complex(*layout.cup), terrain == Terrain.GREEN.code

    aim, at_cup = _aims(layout, at, reach)
    line = aim - at
    heading = line / np.abs(line)
    spread = heading * (np.abs(line) + STEADIEST)
    ends = np.hstack(
        [
            aim[:, None] + np.outer(spread * scatter * wildness, _normal_points(CLEAN)),
            (at + line * carry)[:, None]
            + np.outer(spread * mishit_scatter, _normal_points(MISHITS)),
        ]
    )
    ends[putt] += _run_on(heading[putt], complex(*layout.slope))
    landings = spots.nearest(Spots(ends, layout.terrain(ends)))
    percent = np.round(100 * mishit).astype(np.intp)
    shares = np.column_stack([100 - percent, percent * (CLEAN // MISHITS)])
    weights = np.repeat(shares, [CLEAN, MISHITS], axis=1)
    # From off the green, a clean stroke drops half as often as a putt of the same length.
    holed = putt_chance(np.abs(cup - at)) * np.where(putt, 1, (1 - mishit) / 2) * at_cup

    strokes = zip(aim.tolist(), holed.tolist(), landings, weights, strict=True)
    lies = []
    for place, code in zip(spots.at.tolist(), spots.terrain.tolist(), strict=True):
        if TERRAINS[code] == Terrain.WATER:
            lies.append(Lie(at=_pair(place), terrain=Terrain.WATER, drop=_drop(place, cup, spots)))
            continue
        target, chance, reached, weight = next(strokes)
        totals = np.bincount(reached, weight).astype(np.intp)
        lie = Lie(
            at=_pair(place),
            terrain=TERRAINS[code],
            aim=_pair(target),
            holed=chance,
            landings=tuple(np.flatnonzero(totals).tolist()),
            weights=tuple(totals[totals > 0].tolist()),
        )
        lies.append(lie)
    return tuple(lies)


def _aims(
    layout: HoleLayout, at: Points, reach: NDArray[np.float64]
) -> tuple[Points, NDArray[np.bool_]]:
    """Where each stroke is aimed, and whether that is the cup.

    It is the last point of the route that is in reach and not behind trees; failing that, as far as
    the golfer can hit toward the nearest.
    """
    route = as_points([*layout.route, layout.cup])
    lines = route - at[:, None]
    length = np.abs(lines)
    length[:, :-1][length[:, :-1] < SHORTEST_LAYUP] = np.inf
    along = np.linspace(0, 1, 16, endpoint=False)
    over_trees = layout.terrain(at[:, None, None] + lines[..., None] * along) == Terrain.TREES.code
    blocked = (over_trees & (np.abs(lines)[..., None] * along > UNDER_BRANCHES)).any(axis=2)
    open_ = (length <= reach[:, None]) & ~blocked
    last = len(route) - 1
    chosen = np.where(
        open_.any(axis=1), last - open_[:, ::-1].argmax(axis=1), length.argmin(axis=1)
    )
    line = route[chosen] - at
    share = np.minimum(1, reach / np.abs(line))
    return at + line * share, (chosen == last) & (share == 1)


def _normal_points(count: int) -> Points:
    """Equally likely points of the standard normal, set out like a sunflower's seeds."""
    seed = np.arange(count)
    radius = np.sqrt(-2 * np.log1p(-(seed + 0.5) / count))
    points: Points = radius * np.exp(1j * np.pi * (3 - np.sqrt(5)) * seed)
    return points


def _run_on(heading: Points, slope: complex) -> Points:
    """How far each missed putt runs with the slope: not at all unless it was played downhill."""
    downhill = np.maximum(0, (heading * np.exp(-1j * np.angle(slope))).real)
    pace = 0.5 + (np.arange(MAX_LANDINGS) * np.sqrt(2)) % 1
    return np.outer(downhill * slope, pace)


def _drop(splash: complex, cup: complex, spots: Spots) -> int:
    """The nearest fairway or rough that is no nearer the cup; failing that, the nearest dry lie."""
    grass = np.isin(spots.terrain, [Terrain.FAIRWAY.code, Terrain.ROUGH.code])
    allowed = grass & (np.abs(spots.at - cup) >= abs(splash - cup))
    wet = spots.terrain == Terrain.WATER.code
    return int(np.lexsort([np.abs(spots.at - splash), ~allowed, wet])[0])


def _pair(point: complex) -> tuple[float, float]:
    return round(point.real, 2), round(point.imag, 2)
