"""Finding puzzles: grow a small random graph, try every placing of the chips, and keep the best.

Graphs grow on a triangular grid, along its edges only. So every edge has length 1, no two cross,
and none passes near a vertex: a puzzle is easy to read before anything is known about it.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, count, product
from random import Random
from typing import TypeAlias

from gittins_engine.games.chip_board import ChipBoard, DrawnEdge, DrawnVertex
from gittins_engine.games.chips import ChipGame, Chips
from gittins_engine.games.wording import listed
from gittins_engine.play.puzzles.rules import Level, RuleVerdict, judge, level_of, tempting_rules

GridPoint: TypeAlias = tuple[int, int]
"""Half-steps across, and rows down."""

TITLE = "Which chip?"
BOARDS_TRIED = 60
"""After this many, any puzzle of the level will do."""
GRID = [(2 * column + row % 2, row) for column, row in product(range(6), range(3))]
NEIGHBOURS = {
    (x, y): [(u, v) for u, v in GRID if (abs(u - x), abs(v - y)) in ((2, 0), (1, 1))]
    for x, y in GRID
}
# Rules go wrong where one part of a board is a tangle and another a corridor.
TANGLED, OPEN = 0.85, 0.1
FURTHEST = 3
"""No chip starts more steps than this from the star."""
LONGEST_SHOT = 2.5
"""No chip's grade is more than this many times the best, so that each is worth a thought."""


@dataclass(frozen=True)
class PuzzleSize:
    vertices: range
    chips: int


SIZES = {
    Level.EASY: PuzzleSize(range(8, 12), chips=2),
    Level.MEDIUM: PuzzleSize(range(10, 14), chips=2),
    Level.HARD: PuzzleSize(range(12, 15), chips=3),
}


def find_puzzle(level: Level, seed: str) -> ChipBoard:
    """A board of this level with exactly one right move. The same seed finds the same board."""
    dice, size = Random(seed), SIZES[level]
    # Some rules are far easier to fool than others. Aim at one, or a single trick would solve most.
    aim = dice.random()
    found: list[tuple[ChipBoard, Chips, list[RuleVerdict]]] = []
    for tried in count():
        board = _random_board(dice, size)
        new = [(board, *position) for position in _positions(board.build(), level)]
        aimed = [
            (board, chips, verdicts)
            for _, chips, verdicts in new
            if verdicts[int(aim * len(verdicts))].fooled
        ]
        found = aimed or new or found
        if aimed or (found and tried >= BOARDS_TRIED):
            break
    board, chips, verdicts = dice.choice(found)
    fooled = [verdict.label for verdict in verdicts if verdict.fooled]
    teaches = f"The first move fools {listed([f'“{label}”' for label in fooled])}."
    return posed(board, tuple(dice.sample(chips, len(chips))), teaches)


def posed(board: ChipBoard, chips: Chips, teaches: str = "") -> ChipBoard:
    """A position as a board of its own, without the words that were written for another."""
    return board.but(chips=chips, title=TITLE, intro="", teaches=teaches)


def _positions(game: ChipGame, level: Level) -> Iterator[tuple[Chips, list[RuleVerdict]]]:
    """The puzzles of this level on a board."""
    rules, grade = tempting_rules(game), game.grade
    near = sorted((v for v in grade if 0 < game.distance[v] <= FURTHEST), key=grade.__getitem__)
    for chips in combinations(near, len(game.letters)):
        # Chip A has the lowest grade here. Prices are slower to find than picks, so they come last.
        if grade[chips[-1]] > LONGEST_SHOT * grade[chips[0]]:
            continue
        if all("A" in rule.choices(chips, None) for rule in rules):
            continue
        values = game.values(chips)
        verdicts = judge(rules, chips, values)
        if len(values.best) == 1 and level_of(verdicts) == level:
            yield chips, verdicts


def _random_board(dice: Random, size: PuzzleSize) -> ChipBoard:
    """A connected graph whose star is not a dead end, with the chips anywhere."""
    spots, edges = [dice.choice(GRID)], set[tuple[GridPoint, GridPoint]]()
    for _ in range(dice.choice(size.vertices) - 1):
        old, new = dice.choice([(a, b) for a in spots for b in NEIGHBOURS[a] if b not in spots])
        spots.append(new)
        edges.add((min(old, new), max(old, new)))
    tangle, _ = dice.choice(spots)
    spots.sort()
    for a, b in combinations(spots, 2):
        if b in NEIGHBOURS[a] and dice.random() < (TANGLED if abs(a[0] - tangle) <= 2 else OPEN):
            edges.add((a, b))
    star = dice.choice([spot for spot in spots if sum(spot in edge for edge in edges) > 1])
    name = {spot: str(number) for number, spot in enumerate(spots, 1)}
    return ChipBoard(
        title=TITLE,
        vertices=tuple(
            DrawnVertex(
                name=name[x, y], x=x / 2, y=round(y * math.sqrt(0.75), 3), target=(x, y) == star
            )
            for x, y in spots
        ),
        edges=tuple(DrawnEdge(source=name[a], to=name[b]) for a, b in sorted(edges)),
        chips=tuple(name[spot] for spot in spots if spot != star)[: size.chips],
    )
