"""Race named strategies on a board. The first update lists those on offer; the rest are results."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from threading import Event
from typing import Annotated

import numpy as np
from pydantic import Field, StrictInt

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.protocol import Json
from gittins_engine.play.simulation import Histogram, RaceResults, race, simulate, strategies_for
from gittins_playground.core.fields import Name, Natural
from gittins_playground.jobs.authoring import paced
from gittins_playground.matches.job_requests import BoardRequest

INTERIM = "results"
ORDINARY_GAMES = 10_000
MAX_GAMES = 10_000_000
MAX_BARS = 40
LEFT_IN_THE_TAIL = 0.01
"""The share of a strategy's games that may be lumped together in the last bar."""

_warm = Event()
"""Set once this worker has loaded the kernel, which then pays even for the briefest race."""


class Request(BoardRequest):
    strategies: Annotated[list[Name], Field(max_length=20)] | None = None
    games: Annotated[StrictInt, Field(ge=1, le=MAX_GAMES)] = ORDINARY_GAMES
    seed: Natural = 0

    def is_large(self) -> bool:
        return self.games > ORDINARY_GAMES


def warm_up() -> Iterator[Json]:
    import_module("gittins_engine.play.simulation.kernel")
    yield {}
    simulate(built_in_board("chips").build(), games=1, compiled=True)
    _warm.set()


def run(request: Request) -> Iterator[Json]:
    game, start = request.opened()
    batches = race(
        game,
        request.strategies,
        request.games,
        request.seed,
        start=start,
        side=request.side,
        compiled=_warm.is_set(),
    )
    offered = strategies_for(game).values()
    yield {"offered": [{"name": s.name, "label": s.label, "about": s.about} for s in offered]}
    for results in paced(batches):
        yield {"results": _shown(results)}


def _shown(results: RaceResults) -> Json:
    bins, counts = _common_bars([each.histogram for each in results.strategies.values()])
    strategies = [
        {
            "name": name,
            "mean": each.mean,
            "stderr": each.stderr,
            "trapped": each.trapped,
            "overlong": each.overlong,
            "running": [tuple(estimate) for estimate in each.running],
            "counts": bars,
            "wins": results.wins[name],
        }
        for (name, each), bars in zip(results.strategies.items(), counts, strict=True)
    ]
    return {
        "games": results.games,
        "par": results.par,
        "side": results.side,
        "bins": bins,
        "strategies": strategies,
    }


def _common_bars(histograms: Sequence[Histogram]) -> tuple[Json, list[list[int]]]:
    """The same few bars for every strategy. If `tail`, the last also holds all higher scores."""
    filled = [each for each in histograms if len(each.counts)]
    low = min((each.edges[0] for each in filled), default=0.0)
    high = max((_start_of_tail(each) for each in filled), default=0.0)
    width = max((each.width for each in filled), default=1.0)
    while high // width - low // width >= MAX_BARS:
        width *= 2
    first, bars = int(low // width), int(high // width - low // width) + 1
    places = [(each.edges[:-1] // width).astype(np.intp) - first for each in histograms]
    counts = [
        np.bincount(place.clip(max=bars - 1), each.counts, bars).astype(int).tolist()
        for place, each in zip(places, histograms, strict=True)
    ]
    tail = any((place >= bars).any() for place in places)
    whole = all(each.whole for each in filled)
    return {"start": first * width, "width": width, "tail": tail, "whole": whole}, counts


def _start_of_tail(histogram: Histogram) -> float:
    so_far = histogram.counts.cumsum()
    return float(histogram.edges[so_far.searchsorted((1 - LEFT_IN_THE_TAIL) * so_far[-1])])
