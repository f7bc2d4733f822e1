"""Numbers that can be worked in the head, and chip boards drawn from them.

A chip's first spot is named by the chip's letter, since the chip hides the name. Every cost is at
least $2, because a board leaves $1 unmarked.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import TypeVar

from gittins_engine.play.exercises.shapes import Fork, Spot
from gittins_engine.play.exercises.topic import Deal

CHANCES = tuple(sorted({Fraction(k, n) for n in range(2, 6) for k in range(1, n)}))
UNEVEN = tuple(chance for chance in CHANCES if chance != Fraction(1, 2))
"""With these, to take the chance of missing for that of finishing gives a wrong answer."""
DECIMAL_CHANCES = tuple(chance for chance in CHANCES if chance.denominator != 3)
WHOLE_ANSWERS = tuple(n for n in range(12, 76) if any(n % part == 0 for part in (3, 4, 5)))
"""Amounts of which some `UNEVEN` share is whole. They are so many that few students share one."""
STAR = "0"
"""A board does not write a star's name if it is a number."""
TITLE = "An exercise"
MISLEADING = 0.55
"""How often a tempting rule is to fail, so that neither it nor its opposite passes."""
Point = tuple[float, float]
T = TypeVar("T")


def by_answer(deals: Iterable[tuple[Hashable, T]]) -> list[list[T]]:
    """The deals that have each answer, for `evenly`."""
    groups: dict[Hashable, list[T]] = defaultdict(list)
    for answer, deal in deals:
        groups[answer].append(deal)
    return list(groups.values())


def evenly(random: Random, groups: Sequence[Sequence[T]]) -> T:
    """Each answer is as likely, however many deals have it."""
    return random.choice(random.choice(groups))


def coin_flip(random: Random) -> bool:
    return random.random() < 0.5


def tenths(random: Random, count: int) -> list[int]:
    """So many chances, in tenths. None is 0, and they add up to 10."""
    cuts = [0, *sorted(random.sample(range(1, 10), count - 1)), 10]
    return [high - low for low, high in pairwise(cuts)]


def multiple(random: Random, of: int, least: Fraction | int, most: Fraction | int) -> Fraction:
    """A multiple of `of` from `least` to `most`, or else the first one above `least`."""
    first = -(-least // of)
    return Fraction(of * random.randint(first, max(first, most // of)))


def risky(
    random: Random, name: str, miss_to: str, chances: Sequence[Fraction] = CHANCES, most: int = 30
) -> Spot:
    """A spot whose cost ÷ chance is a whole number, at most `most`."""
    chance = random.choice(chances)
    cost = multiple(random, chance.numerator, 2, most * chance)
    return Spot(name, cost, chance, {miss_to: 1 - chance})


def with_detour(random: Random, start: Spot, above: Fraction | int, spread: int = 24) -> Fork:
    """A fork whose detour costs more than `above`, and whose hitting time is a whole number."""
    [name] = start.misses
    cost = multiple(random, start.chance.denominator, above + 1, above + spread)
    return Fork(start, Spot(name, cost))


def drawn(star: Point, spots: Iterable[tuple[Spot, Point]]) -> Deal:
    """The board with these spots, and a chip on each that is named A, B or C."""
    vertices: list[dict[str, object]] = [{"name": STAR, "x": star[0], "y": star[1], "target": True}]
    edges, chips = [], []
    for spot, (x, y) in sorted(spots, key=lambda placed: placed[0].name):
        vertices.append({"name": spot.name, "x": x, "y": y, "cost": int(spot.cost)})
        for to, chance in {STAR: spot.chance, **spot.misses}.items():
            if chance:
                amount = 1 if chance == 1 else str(chance)
                edges.append({"from": spot.name, "to": to, "probability": amount})
        if spot.name in ("A", "B", "C"):
            chips.append(spot.name)
    board = {"game": "chips", "title": TITLE, "vertices": vertices, "edges": edges, "chips": chips}
    return Deal(board)


def drawn_fork(fork: Fork, sure: Spot | None = None) -> Deal:
    """A fork, alone or with a sure chip beside it."""
    if not sure:
        return drawn((2, 0), [(fork.start, (0, 0)), (fork.detour, (1, 1.2))])
    return drawn((1.6, 0), [(fork.start, (0, 0)), (fork.detour, (0.8, 1.3)), (sure, (2.4, 1.3))])
