"""How the best first move among projects depends on the discount."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from gittins_engine.games.bandits.projects import ProjectBoard
from gittins_engine.games.protocol import Action


class DiscountRange(NamedTuple):
    best: tuple[Action, ...]
    first: float
    last: float


def best_first_moves(board: ProjectBoard, discounts: Iterable[float]) -> list[DiscountRange]:
    """The runs of consecutive `discounts` that have the same best first moves."""

    def best(discount: float) -> tuple[Action, ...]:
        game = board.but(discount=discount).build()
        return game.values(game.start).best

    runs = ((moves, list(run)) for moves, run in groupby(discounts, best))
    return [DiscountRange(moves, run[0], run[-1]) for moves, run in runs]
