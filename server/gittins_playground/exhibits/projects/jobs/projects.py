"""Projects A and B solved exactly, without C and with it, at one discount and across them all."""

from collections.abc import Iterator
from itertools import groupby

from gittins_engine.games.bandits import ProjectBoard
from gittins_engine.games.bandits.discounted import Discount
from gittins_engine.games.bandits.projects import ProjectGame, Rewards
from gittins_engine.games.protocol import Json
from gittins_engine.memory import remembered
from gittins_playground.jobs.authoring import JobRequest

QUICK = True
PERCENTS = range(1, 100)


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
    games = {
        name: board.model_copy(update={"discount": request.discount}).build()
        for name, board in boards.items()
    }
    yield {
        "plans": {name: _plans(game) for name, game in games.items()},
        "first": {name: sorted(game.first_of_a_and_b(game.start)) for name, game in games.items()},
    }
    yield {
        "sweeps": {name: _sweep(board) for name, board in boards.items()},
        "charges": boards["without"].model_copy(update={"discount": request.discount}).charges(),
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
    """The runs of discounts, in hundredths, that have the same best first moves."""

    def best(percent: int) -> tuple[str, ...]:
        game = board.model_copy(update={"discount": percent / 100}).build()
        return game.values(game.start).best

    runs = ((moves, list(run)) for moves, run in groupby(PERCENTS, best))
    return [{"best": moves, "from": run[0] / 100, "to": run[-1] / 100} for moves, run in runs]
