"""Grade a board of any size that is being drawn. One update: its `survey`."""

from collections.abc import Iterator
from typing import Any

from gittins_engine.games.catalogue import parse_board
from gittins_engine.games.drawings.survey import survey
from gittins_engine.games.protocol import Json
from gittins_playground.jobs.authoring import OwnContentRequest


class Request(OwnContentRequest):
    board: dict[str, Any]


def run(request: Request) -> Iterator[Json]:
    yield survey(parse_board(request.board))
