"""A chain as a graph, with each state shaded by its grade.

Where there is room, a state shows its grade and its name, and a step is an arrow as wide as its
chance. Otherwise states are dots, steps are plain lines, and a colour bar gives the grades.
"""

from collections.abc import Mapping
from contextlib import suppress
from math import inf, sqrt
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize
from matplotlib.markers import MarkerStyle
from matplotlib.patches import FancyArrowPatch
from matplotlib.path import Path
from numpy.typing import ArrayLike
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from gittins_engine.chains import Chain
from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.errors import InputError, TooLargeError, some_of
from gittins_engine.games.drawings.layout import lay_out
from gittins_engine.games.drawings.spacing import eased_apart
from gittins_engine.plots.style import GOLD, GREY, SHADES, ink, new_axes
from gittins_engine.solvers.grading import grades
from gittins_engine.tabular import spelt

MOST_LAID_OUT = 2_000
MOST_STEPS, MOST_ARROWS = 8_000, 200
# Diameters of a state, in points.
LARGEST, LEAST_LABELLED, SMALLEST = 34, 19, 3
# Around a state, from the side that is preferred.
_TURNS = np.radians([270, 90, 0, 180, 315, 225, 45, 135])
SIDES = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)]).round(3)
# How an arrow may bend, from the most preferred. Two that go opposite ways must bend apart.
BENDS, BENDS_APART = (0, -0.2, 0.2, -0.35, 0.35, -0.5, 0.5), (0.18, 0.35, 0.5)
# The largest radius of a state, as a share of the spacing between states.
RADIUS = 0.3


class Steps(NamedTuple):
    sources: Indices
    ends: Indices
    chances: Floats


class Arrow(NamedTuple):
    source: int
    end: int
    width: float
    has_head: bool
    bend: float


def draw_chain(chain: Chain, ax: Axes | None, positions: Mapping[Any, ArrayLike] | None) -> Axes:
    if ax is not None and not isinstance(ax, Axes):
        raise InputError("The first argument is matplotlib axes. Give positions as positions=.")
    steps = _likeliest_steps(chain)
    points = _laid_out(chain, steps) if positions is None else _given(chain, positions)
    grade = np.array(list(grades(chain).values()))
    arrows = _arrows(points, steps) if len(steps.chances) <= MOST_ARROWS else []
    ax, diameter = _framed(points, arrows, ax)
    finite = grade[(grade > 0) & (grade < inf)]
    shades = ScalarMappable(Normalize(0, finite.max(initial=0) or 1), SHADES)
    labelled = diameter >= LEAST_LABELLED
    if labelled and arrows:
        _draw_arrows(ax, points, steps, arrows, diameter)
    else:
        lines = np.stack([points[steps.sources], points[steps.ends]], axis=1)
        faint = float(np.clip(800 / (len(lines) + 1), 0.06, 0.7))
        ax.add_collection(LineCollection(list(lines), colors=GREY, linewidths=0.6, alpha=faint))
    _draw_states(ax, points, grade, shades, diameter)
    if labelled:
        _write_grades(ax, points, grade, shades, diameter)
        _write_names(ax, chain, points, steps, diameter)
    else:
        ax.figure.colorbar(shades, ax=ax, label="Grade", shrink=0.7, aspect=30)
    if len(steps.chances) < len(chain.table.data):
        ax.set_title("Only each state’s likeliest steps are drawn.", fontsize="small")
    return ax


def _likeliest_steps(chain: Chain) -> Steps:
    """Every step, or if there are too many to see, the likeliest few from each state."""
    table = chain.table
    steps = Steps(table.per_entry(np.arange(len(chain))), table.indices, table.data)
    few = max(4, MOST_STEPS // len(chain))
    if len(table.data) <= few * len(chain):
        return steps
    rank = np.arange(len(table.data)) - table.per_entry(table.indptr[:-1])
    kept = np.lexsort((-steps.chances, steps.sources))[rank < few]
    return Steps(steps.sources[kept], steps.ends[kept], steps.chances[kept])


def _laid_out(chain: Chain, steps: Steps) -> Floats:
    if len(chain) > MOST_LAID_OUT:
        raise TooLargeError(
            f"The limit for laying out a chain is {MOST_LAID_OUT:,} states; this one has "
            f"{len(chain):,}. Give positions={{state: (x, y)}}."
        )
    points = lay_out(len(chain), steps.sources, steps.ends)
    if np.ptp(points[:, 1]) < 0.02 * np.ptp(points[:, 0]):  # A path comes out a little bent.
        points[:, 1] = 0
    return eased_apart(points, 0.6) if _spacing(points) < 0.6 else points


def _given(chain: Chain, positions: Mapping[Any, ArrayLike]) -> Floats:
    if missing := [state for state in chain.states if state not in positions]:
        raise InputError(f"The positions lack {some_of(missing)}.")
    with suppress(TypeError, ValueError):
        points = np.array([positions[state] for state in chain.states], float)
        if points.shape == (len(chain), 2) and np.isfinite(points).all():
            return points
    raise InputError("Each position must be two finite numbers, (x, y).")


def _spacing(points: Floats) -> float:
    """How far the more crowded points are from their nearest neighbours."""
    distinct = np.unique(points, axis=0)
    if len(distinct) == 1:
        return 1.0
    return float(np.quantile(KDTree(distinct).query(distinct, [2])[0], 0.2))


def _framed(points: Floats, arrows: list[Arrow], ax: Axes | None) -> tuple[Axes, float]:
    """Bare axes that hold `points` and `arrows`, and the diameter that states can have on them."""
    spacing = _spacing(points)
    margin = max(0.6 * spacing, 0.03 * np.ptp(points, axis=0).max())
    low, high = points.min(axis=0) - margin, points.max(axis=0) + margin
    for u, v, _, _, bend in arrows:
        curve = _curve(points[u], points[v], bend)
        low = np.minimum(low, curve.min(axis=0) - margin / 4)
        high = np.maximum(high, curve.max(axis=0) + margin / 4)
    extent = high - low
    if ax is None:
        inches = extent * min(1.4 / spacing, *((8, 6) / extent))
        ax = new_axes(*np.maximum(inches, (3, 1.4)))
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), aspect="equal")
    ax.set_axis_off()
    pixels = ax.get_position(original=True).transformed(ax.figure.transSubfigure).size
    room = np.array(pixels) * 72 / ax.figure.dpi
    return ax, float(np.clip(2 * RADIUS * spacing * min(room / extent), SMALLEST, LARGEST))


def _arrows(points: Floats, steps: Steps) -> list[Arrow]:
    """Two states that step to each other, as in a plain random walk, share one line."""
    chance = {(u, v): p for u, v, p in zip(*(each.tolist() for each in steps), strict=True)}
    uneven = any(abs(p * sum(steps.sources == u) - 1) > 1e-9 for (u, _), p in chance.items())
    arrows, radius = [], RADIUS * _spacing(points)
    for (u, v), p in chance.items():
        mutual, width = (v, u) in chance, 0.5 + 2 * p if uneven else 1.3
        if uneven or not mutual or u <= v:
            bend = _bend(points, u, v, BENDS_APART if mutual and uneven else BENDS, radius)
            arrows.append(Arrow(u, v, width, uneven or not mutual, bend))
    return arrows


def _bend(points: Floats, u: int, v: int, bends: tuple[float, ...], radius: float) -> float:
    """The first that clears the other states, behind which a step would look like two steps."""
    others = np.delete(points, [u, v], axis=0)

    def clearance(bend: float) -> float:
        return float(cdist(_curve(points[u], points[v], bend), others).min(initial=radius))

    return max(bends, key=clearance)


def _curve(start: Floats, end: Floats, bend: float) -> Floats:
    """Points along matplotlib's `arc3`, which is a parabola."""
    t, (x, y) = np.linspace(0, 1, 50)[:, None], end - start
    curve: Floats = start + t * (x, y) + 2 * t * (1 - t) * bend * (y, -x)
    return curve


def _draw_arrows(
    ax: Axes, points: Floats, steps: Steps, arrows: list[Arrow], diameter: float
) -> None:
    for u, v, width, has_head, bend in arrows:
        if u == v:
            _draw_loop(ax, points[u], _free_sides(points, steps, u)[1], diameter, width)
            continue
        patch = FancyArrowPatch(
            tuple(points[u]),
            tuple(points[v]),
            arrowstyle="-|>" if has_head else "-",
            connectionstyle=f"arc3,rad={bend}",
            shrinkA=diameter / 2,
            shrinkB=diameter / 2,
            mutation_scale=11,
            linewidth=width,
            color=GREY,
        )
        ax.add_patch(patch)


def _draw_loop(ax: Axes, point: Floats, side: Floats, diameter: float, width: float) -> None:
    """A ring that shows from behind one side of a state."""
    ring = MarkerStyle(Path.circle(tuple(2 * side), 1))
    # A marker is scaled so that its furthest coordinate is half its size.
    size = 0.56 * diameter * (1 + 2 * abs(side).max())
    x, y = point
    ax.scatter(x, y, s=size**2, marker=ring, fc="none", ec=GREY, lw=width, clip_on=False)


def _free_sides(points: Floats, steps: Steps, state: int) -> tuple[Floats, Floats]:
    """The directions for a state's name and for its loop, clear of its steps and of each other."""
    others = np.append(steps.ends[steps.sources == state], steps.sources[steps.ends == state])
    x, y = (points[others[others != state]] - points[state]).T
    taken = np.column_stack([np.cos(np.arctan2(y, x)), np.sin(np.arctan2(y, x))])
    crowding = (SIDES @ taken.T).max(axis=1, initial=0.6)
    name = SIDES[crowding.argmin()]
    return name, SIDES[np.maximum(crowding, SIDES @ name).argmin()]


def _draw_states(
    ax: Axes, points: Floats, grade: Floats, shades: ScalarMappable, diameter: float
) -> None:
    target, trapped = grade == 0, grade == inf
    plain = ~target & ~trapped
    star = max(diameter, 14 / sqrt(sqrt(target.sum())))
    for which, marker, size, colour in (
        (plain, "o", diameter, shades.to_rgba(grade[plain])),
        (trapped, "s", 0.85 * diameter, "white"),
        (target, "*", 1.15 * star, GOLD),
    ):
        x, y = points[which].T
        outline = min(1, size / 24)
        ax.scatter(
            x, y, size**2, marker=marker, fc=colour, ec=ink(), lw=outline, zorder=3, clip_on=False
        )


def _write_grades(
    ax: Axes, points: Floats, grade: Floats, shades: ScalarMappable, diameter: float
) -> None:
    for (x, y), each in zip(points[grade > 0], grade[grade > 0].tolist(), strict=True):
        text = "∞" if each == inf else f"{each:.0f}" if 100 <= each < 1e5 else f"{each:.3g}"
        ax.text(
            x,
            y,
            text,
            color="white" if 0.55 * shades.get_clim()[1] < each < inf else "black",
            fontsize=diameter * min(0.38, 1.3 / len(text)),
            ha="center",
            va="center_baseline",
            zorder=4,
        )


def _write_names(ax: Axes, chain: Chain, points: Floats, steps: Steps, diameter: float) -> None:
    for i, state in enumerate(chain.states):
        side, _ = _free_sides(points, steps, i)
        across, up = np.sign(side).astype(int)
        ax.annotate(
            spelt(state, 20),
            tuple(points[i]),
            tuple(side * (diameter / 2 + 3)),
            textcoords="offset points",
            fontsize=max(7, diameter * 0.27),
            fontstyle="italic",
            ha=("center", "left", "right")[across],
            va=("center", "bottom", "top")[up],
            parse_math=False,
            bbox={"color": ax.get_facecolor(), "alpha": 0.75, "pad": 0.5, "linewidth": 0},
        )
