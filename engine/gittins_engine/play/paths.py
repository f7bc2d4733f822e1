"""All the coins flipped in advance: each chip's whole path, and the prize that it ends with.

The flips are those of a match with the same seed, so a match against the rich uncle follows them.
"""

import math
from itertools import accumulate
from typing import NamedTuple

from gittins_engine.errors import InputError
from gittins_engine.games.chips import ChipGame
from gittins_engine.games.proof.reward import raised
from gittins_engine.play.coach import Coach
from gittins_engine.play.luck import flip, outcome_of_flip
from gittins_engine.play.match import MAX_MOVES, Match


class ChipPath(NamedTuple):
    """A chip's vertices up to a target or a trap, and its teaser's prize on each."""

    path: list[str]
    prizes: list[float]


def chip_paths(game: ChipGame, seed: str) -> list[ChipPath]:
    paths = [[vertex] for vertex in game.start]
    for letter, path in zip(game.letters, paths, strict=True):
        while 0 < game.grade[path[-1]] < math.inf:
            if sum(map(len, paths)) > MAX_MOVES:
                raise InputError(f"These paths take over {MAX_MOVES:,} steps: too many to lay out.")
            path.append(
                outcome_of_flip(game.steps(path[-1]), flip(seed, letter, len(path) - 1)).state
            )
    return [
        ChipPath(path, list(accumulate(map(game.grade.__getitem__, path), raised)))
        for path in paths
    ]


def gittins_moves(game: ChipGame, seed: str) -> list[str]:
    """The chips that the Gittins strategy moves on these flips. It sees none of them in advance."""
    match = Match(Coach(game), seed)
    while not match.over:
        match.play_best()
    return [move.action for move in match.moves]
