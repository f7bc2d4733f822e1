"""Write a board as a file. One update: its `text`."""

from collections.abc import Iterator
from typing import Any, Literal

from gittins_engine.games.catalogue import parse_board
from gittins_engine.games.protocol import Json
from gittins_playground.jobs.authoring import OwnContentRequest


class Request(OwnContentRequest):
    board: dict[str, Any]
    format: Literal["json", "csv", "graphml"]


def run(request: Request) -> Iterator[Json]:
    # Imported here, so that only a worker loads networkx and scipy.
    from gittins_playground.builder.files import write_board

    yield {"text": write_board(parse_board(request.board), request.format)}
