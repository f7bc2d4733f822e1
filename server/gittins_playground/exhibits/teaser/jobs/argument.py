"""The four terms of the proof: a rival's cost and prize, then Gittins's prize and cost.

`terms` is null if the rival can reach too many positions for its means to be worked out.
"""

from collections.abc import Iterator
from typing import Literal

from gittins_engine.errors import TooLargeError
from gittins_engine.games.protocol import Json
from gittins_engine.games.strategies import offered_strategies
from gittins_engine.play.proof_terms import proof_terms
from gittins_playground.exhibits.requests import ChapterRequest


class Request(ChapterRequest):
    rival: Literal["random", "lowest-hitting-time"]


def run(request: Request) -> Iterator[Json]:
    game = request.chip_game()
    try:
        terms = list(proof_terms(game, offered_strategies(game)[request.rival]))
    except TooLargeError:
        terms = None
    yield {"terms": terms}
