"""Projects A and B solved exactly, without C and with it, at one discount and across them all."""

from collections.abc import Iterator

from gittins_engine.games.bandits import ProjectBoard
from gittins_engine.games.bandits.discounted import Discount
from gittins_engine.games.bandits.first_moves import best_first_moves
from gittins_engine.games.bandits.projects import ProjectGame, Rewards
from gittins_engine.games.protocol import Json
from gittins_engine.memory import remembered
from gittins_playground.jobs.authoring import JobRequest

QUICK = True
DISCOUNTS = [percent / 100 for percent in range(1, 100)]


class Request(JobRequest):
    discount: Discount
    up: Rewards
    down: Rewards
    b: Rewards
    c: Rewards


def run(request: Request) -> Iterator[Json]:
    """The plans come first, since the slider waits for them."""
    line_ups = {"without": (request.b,), "with": (request.b, request.c)}
    boards = {
        name: ProjectBoard(title="Projects", up=request.up, down=request.down, others=others)
        for name, others in line_ups.items()
    }
    games = {name: board.but(discount=request.discount).build() for name, board in boards.items()}
    yield {
        "plans": {name: _plans(game) for name, game in games.items()},
        "first": {name: sorted(game.first_of_a_and_b(game.start)) for name, game in games.items()},
    }
    yield {
        "sweeps": {name: _sweep(board) for name, board in boards.items()},
        "charges": boards["without"].but(discount=request.discount).charges(),
    }


def _plans(game: ProjectGame) -> list[Json]:
    """For each first move, the best plan that begins with it."""
    values = game.values(game.start)
    return [
        {"worth": worth, "best": first in values.best, "steps": game.plan(game.start, first)}
        for first, worth in values.expected.items()
    ]


@remembered
def _sweep(board: ProjectBoard) -> list[Json]:
    runs = best_first_moves(board, DISCOUNTS)
    return [{"best": run.best, "from": run.first, "to": run.last} for run in runs]
