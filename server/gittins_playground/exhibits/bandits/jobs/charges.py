"""All that the walk through Weber's proof draws: profits, fated staircases and ledgers."""

from collections.abc import Iterator
from functools import cache

from gittins_engine.games.bandits import ArmsBoard, ArmsGame
from gittins_engine.games.board import checked
from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.protocol import Json
from gittins_engine.games.strategies import offered_strategies
from gittins_engine.play.charges import expected_totals, gittins_order, profit, pulls_in_advance
from gittins_playground.core.fields import Name, Natural
from gittins_playground.jobs.authoring import JobRequest

QUICK = True
PULLS = 12
CHARGES = [tenths / 10 for tenths in range(101)]


class Request(JobRequest):
    board: Name
    """A built-in board of Markov arms."""
    seed: Natural = 0


def run(request: Request) -> Iterator[Json]:
    game, fixed = _solved(request.board)
    paths = [
        pulls_in_advance(game, arm, str(request.seed), PULLS) for arm in range(len(game.letters))
    ]
    yield {
        **fixed,
        "paths": [[pull._asdict() for pull in path] for path in paths],
        "gittins": gittins_order(paths, PULLS),
    }


@cache
def _solved(name: str) -> tuple[ArmsGame, Json]:
    game = checked(ArmsBoard, built_in_board("arms", name)).build()
    fair = game.indices(game.start).values()
    return game, {
        "scene": game.scene(),
        "indices": game.overlays(game.start)["index"],
        "profits": [
            [(charge, profit(game, arm, charge)) for charge in sorted({*CHARGES, index})]
            for arm, index in enumerate(fair)
        ],
        "ledgers": [
            {"label": each.label, **expected_totals(game, each)._asdict()}
            for each in offered_strategies(game).values()
        ],
    }
