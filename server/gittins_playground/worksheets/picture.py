"""Lays a chip board out for paper. Points are complex numbers, in CSS pixels with y downwards.

Spots stay where the board has them. Arrows, loops, chips and labels then each take the first of
their possible places that is clear of all that has been drawn, or else the clearest.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias, TypeVar

from gittins_engine.games.chip_board import ChipBoard, DrawnVertex, exactly
from gittins_engine.games.chips import LETTERS
from gittins_engine.games.wording import listed

SPOT, CHIP, HEAD = 23, 10, 9
"""The radius of a spot and of a chip, and the length of an arrow's head."""
SPACING = 112
"""Between the centres of the two nearest spots."""
LETTER_WIDTH, LABEL_HEIGHT = 8, 16
MARGIN = 3
DIRECTIONS = [cmath.rect(1, math.radians(15 * step - 90)) for step in range(24)]

T = TypeVar("T")
Step: TypeAlias = tuple[complex, complex]
"""The centres of the spots that an arrow leaves and enters."""


class Curve(NamedTuple):
    """A cubic Bézier curve."""

    start: complex
    first: complex
    second: complex
    end: complex

    def at(self, t: float) -> complex:
        s = 1 - t
        inner = 3 * s * t * (s * self.first + t * self.second)
        return s**3 * self.start + inner + t**3 * self.end

    def heading(self, t: float) -> complex:
        return _unit(self.at(t + 0.01) - self.at(t - 0.01))

    def points(self) -> list[complex]:
        count = int(abs(self.end - self.start) / 4) + 20
        return [self.at(step / count) for step in range(count + 1)]

    @property
    def head(self) -> list[complex]:
        back = HEAD * _unit(self.second - self.end)
        return [self.end, self.end + back * (1 + 0.38j), self.end + back * (1 - 0.38j)]


class Patch(NamedTuple):
    """All within `radius` of a rectangle, whose half width and half height are in `half`."""

    centre: complex
    radius: float = 0
    half: complex = 0

    def gap(self, other: "Patch") -> float:
        apart, half = self.centre - other.centre, self.half + other.half
        across, down = abs(apart.real) - half.real, abs(apart.imag) - half.imag
        return math.hypot(max(across, 0), max(down, 0)) - self.radius - other.radius


class Layout(NamedTuple):
    curves: list[Curve]
    labels: list[complex]
    chips: list[complex]
    corner: complex
    size: complex


@dataclass(frozen=True)
class Picture:
    spots: list[tuple[DrawnVertex, str, complex]]
    """Each with its cost."""
    arrows: list[tuple[Curve, str, complex]]
    """Each with its chance, and where that is written."""
    chips: list[tuple[str, complex]]
    corner: complex
    size: complex
    described: str
    """For those who cannot see it."""


def picture_of(board: ChipBoard) -> Picture:
    drawn = {vertex.name: complex(vertex.x, vertex.y) for vertex in board.vertices}
    scale = SPACING / min(abs(one - other) for one, other in combinations(drawn.values(), 2))
    at = {name: scale * point for name, point in drawn.items()}
    chances = {
        (at[source], at[to]): str(chance)
        for source, row in board.rows().items()
        for to, chance in row.items()
    }
    layout = _laid_out(
        tuple(at.values()),
        tuple((step, len(chance)) for step, chance in chances.items()),
        tuple(at[name] for name in board.chips),
    )
    return Picture(
        [(vertex, f"${exactly(vertex.cost)}", at[vertex.name]) for vertex in board.vertices],
        list(zip(layout.curves, chances.values(), layout.labels, strict=True)),
        list(zip(LETTERS, layout.chips, strict=False)),
        layout.corner,
        layout.size,
        _described(board),
    )


def star(centre: complex) -> list[complex]:
    radii = [0.8 * SPOT, 0.33 * SPOT] * 5
    return [centre + cmath.rect(r, math.radians(36 * k - 90)) for k, r in enumerate(radii)]


def _described(board: ChipBoard) -> str:
    called = {each.name: "the star" if each.target else each.name for each in board.vertices}
    chips = zip(LETTERS, board.chips, strict=False)
    sentences, rows = [f"Chip {letter} is on {spot}." for letter, spot in chips], board.rows()
    for spot in board.vertices:
        if ways := [f"to {called[to]} with chance {p}" for to, p in rows[spot.name].items()]:
            sentences.append(f"{spot.name} costs ${exactly(spot.cost)}, and leads {listed(ways)}.")
    return " ".join(sentences)


@lru_cache(maxsize=512)
def _laid_out(
    spots: tuple[complex, ...], labelled: tuple[tuple[Step, int], ...], chips: tuple[complex, ...]
) -> Layout:
    """Cached, because a kind deals many numbers on few shapes. A step has its label's length."""
    letters = dict(labelled)
    discs = {spot: Patch(spot, SPOT) for spot in spots}
    curves: dict[Step, Curve] = {}
    lines: dict[Step, list[Patch]] = {}

    def drawn(but: object = None) -> list[Patch]:
        """All the spots and arrows so far, but for one of them."""
        others = [patch for step, line in lines.items() if step != but for patch in line]
        return [disc for spot, disc in discs.items() if spot != but] + others

    for step in sorted(letters, key=lambda step: step[0] == step[1]):
        if step[0] == step[1]:
            curves[step] = _clearest(_loops(step[0], spots), _line, drawn(step[0]), 22)
        else:
            passed = [disc for spot, disc in discs.items() if spot not in step]
            curves[step] = _clearest(_arrows(step, step[::-1] in letters), _line, passed, 16)
        lines[step] = _line(curves[step])

    marks: list[Patch] = []
    for spot in chips:
        places = [Patch(spot + (SPOT + CHIP) * way, CHIP) for way in _outwards(spot, spots)]
        marks.append(_clearest(places, lambda chip: [chip], drawn(spot) + marks, 9))
    for step, length in labelled:
        places = _labels(curves[step], length)
        marks.append(_clearest(places, lambda label: [label], drawn(step) + marks, 11))

    centres = [mark.centre for mark in marks]
    corner, size = _bounds(drawn() + marks)
    in_order = [curves[step] for step in letters]
    return Layout(in_order, centres[len(chips) :], centres[: len(chips)], corner, size)


def _clearest(
    places: Iterable[T], covers: Callable[[T], list[Patch]], taken: list[Patch], enough: float
) -> T:
    gaps = []
    for place in places:
        gap = min((own.gap(other) for own in covers(place) for other in taken), default=enough)
        if gap >= enough:
            return place
        gaps.append((gap, place))
    return max(gaps, key=lambda pair: pair[0])[1]


def _arrows(step: Step, two_way: bool) -> Iterable[Curve]:
    """Straight, and then ever more bent. Opposite arrows each bend to their own left."""
    source, to = step
    reach = abs(to - source) / 3 - SPOT / 2
    for degrees in (-20, -35, -50) if two_way else (0, -20, 20, -35, 35, -50, 50):
        turn = cmath.rect(1, math.radians(degrees))
        out, back = _unit(to - source) * turn, _unit(source - to) / turn
        start, end = source + SPOT * out, to + (SPOT + 1) * back
        yield Curve(start, start + reach * out, end + reach * back, end)


def _loops(spot: complex, spots: Sequence[complex]) -> Iterable[Curve]:
    turn = cmath.rect(1, math.radians(24))
    for way in _outwards(spot, spots):
        out, back = way / turn, way * turn
        yield Curve(spot + SPOT * out, spot + 58 * out, spot + 58 * back, spot + (SPOT + 1) * back)


def _labels(curve: Curve, letters: int) -> list[Patch]:
    """Beside the curve, from its middle outwards."""
    half = complex(LETTER_WIDTH * letters, LABEL_HEIGHT) / 2
    own, places = _line(curve), []
    for t in (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18):
        for side in (-1j * curve.heading(t), 1j * curve.heading(t)):
            depth = abs(side.real) * half.real + abs(side.imag) * half.imag
            places.append(Patch(curve.at(t) + (depth + 2.5) * side, half=half))
    return [place for place in places if min(map(place.gap, own)) > 1]


def _line(curve: Curve) -> list[Patch]:
    return [Patch(point) for point in (*curve.points(), *curve.head)]


def _outwards(spot: complex, spots: Sequence[complex]) -> list[complex]:
    """Every direction, starting with those that lead away from the middle of the board."""
    away = spot - sum(spots) / len(spots)
    return sorted(DIRECTIONS, key=lambda way: -round((away / way).real, 6))


def _bounds(patches: list[Patch]) -> tuple[complex, complex]:
    """The top left corner of a rectangle around them all, and its size."""
    corners = [
        patch.centre + sign * (patch.half + (patch.radius + MARGIN) * (1 + 1j))
        for patch in patches
        for sign in (-1, 1)
    ]
    xs, ys = [each.real for each in corners], [each.imag for each in corners]
    return complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys))


def _unit(vector: complex) -> complex:
    return vector / abs(vector)
