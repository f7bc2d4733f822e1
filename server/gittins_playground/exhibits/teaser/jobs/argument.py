"""The four terms of the proof: a rival's cost and prize, then Gittins's prize and cost.

`terms` is null if the rival can reach too many positions for its means to be worked out.
"""

from collections.abc import Iterator
from typing import Literal

from gittins_engine.errors import TooLargeError
from gittins_engine.games.proof.teasers import RichUncle
from gittins_engine.games.protocol import Json
from gittins_engine.games.strategies import offered_strategies
from gittins_engine.play.exact_means import exact_means
from gittins_playground.exhibits.chapters import ChapterRequest


class Request(ChapterRequest):
    rival: Literal["random", "lowest-hitting-time"]


def run(request: Request) -> Iterator[Json]:
    game = request.chip_game()
    try:
        rival = exact_means(game, offered_strategies(game)[request.rival])
    except TooLargeError:
        yield {"terms": None}
        return
    uncle = RichUncle(game)
    yield {"terms": [*rival, uncle.values(uncle.start).par, game.values(game.start).par]}
