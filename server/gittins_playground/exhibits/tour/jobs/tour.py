"""The whirling tour from a vertex, and some random walks to run beside it, as lists of edges."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from gittins_engine.errors import InputError
from gittins_engine.games.chip_board import VertexName
from gittins_engine.games.proof.tour import random_walk, rotors, tour
from gittins_engine.games.protocol import Json
from gittins_playground.core.fields import Natural
from gittins_playground.exhibits.chapters import ChapterRequest

QUICK = True
MAX_STEPS = 5_000_000
STEPS_SHOWN = 5_000
WALKERS = 24


class Request(ChapterRequest):
    start: VertexName
    order: Natural = 0
    """0 takes the edges as the board lists them; any other number shuffles them."""


def run(request: Request) -> Iterator[Json]:
    start, dice = request.start, Random(request.order)
    order = rotors(request.chip_board(), start, dice if request.order else None)
    if request.chip_game().hitting_time[start] > MAX_STEPS:
        raise InputError(f"This tour is longer than {MAX_STEPS:,} steps. Try a smaller tree.")
    walks = [random_walk(order, start, dice) for _ in range(WALKERS)]
    yield {
        "rotors": {vertex: [way.edge for way in exits] for vertex, exits in order.items()},
        "steps": sum(1 for _ in tour(order, start)),
        "tour": [way.edge for way in islice(tour(order, start), STEPS_SHOWN)],
        "walks": [[way.edge for way in islice(walk, STEPS_SHOWN)] for walk in walks],
    }
