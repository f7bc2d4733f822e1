"""Many random walks from one vertex. Each update has the `running` mean of their costs so far."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, StrictInt

from gittins_engine.games.chip_board import VertexName
from gittins_engine.games.protocol import Json
from gittins_engine.play.simulation import race
from gittins_playground.exhibits.chapters import ChapterRequest
from gittins_playground.jobs.authoring import paced

INTERIM = "running"


class Request(ChapterRequest):
    start: VertexName
    walks: Annotated[StrictInt, Field(ge=1, le=1_000_000)]

    def is_large(self) -> bool:
        return True


def run(request: Request) -> Iterator[Json]:
    chip = request.chip_game().chain, request.start
    for results in paced(race([chip], ["gittins"], request.walks)):
        yield {"running": [tuple(each) for each in results.strategies["gittins"].running]}
