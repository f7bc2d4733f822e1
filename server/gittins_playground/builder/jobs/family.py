"""Lay out a graph from a family, such as the grids. One update: the `board`."""

from collections.abc import Iterator

from pydantic import StrictInt

from gittins_engine.games.drawings.families import family_board
from gittins_engine.games.protocol import Json
from gittins_playground.core.fields import Name, Natural
from gittins_playground.jobs.authoring import OwnContentRequest


class Request(OwnContentRequest):
    family: Name
    size: StrictInt
    seed: Natural = 0


def run(request: Request) -> Iterator[Json]:
    yield {"board": family_board(request.family, request.size, request.seed).as_file()}
