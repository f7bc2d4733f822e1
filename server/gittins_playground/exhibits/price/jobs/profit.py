"""The reward game from one vertex: the expected profit of taking a step, against the prize."""

from collections.abc import Iterator

from gittins_engine.games.chip_board import VertexName
from gittins_engine.games.proof.reward import RewardGame
from gittins_engine.games.protocol import Json
from gittins_playground.exhibits.chapters import ChapterRequest

QUICK = True


class Request(ChapterRequest):
    vertex: VertexName


def run(request: Request) -> Iterator[Json]:
    yield {"curve": RewardGame(request.chip_game()).profit_curve(request.vertex)}
