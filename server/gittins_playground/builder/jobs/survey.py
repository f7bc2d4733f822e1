"""Grade a small board that is being drawn. One update: its `survey`."""

import math
from collections.abc import Iterator

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Json
from gittins_playground.builder.jobs import survey_large

QUICK = True
MAX_PARTS = 1_000
"""The most vertices and edges, so that nobody who is drawing waits for a large board."""


Request = survey_large.Request


def run(request: Request) -> Iterator[Json]:
    parts = (request.board.get(part) for part in ("vertices", "edges"))
    if sum(len(part) if isinstance(part, list) else math.inf for part in parts) > MAX_PARTS:
        raise InputError(
            f"Use survey_large unless there are under {MAX_PARTS:,} vertices and edges."
        )
    yield from survey_large.run(request)
