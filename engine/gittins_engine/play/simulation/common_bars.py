"""Several strategies' histograms in the same few bars, so that they can be compared by eye."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.play.simulation.performance import Histogram

MAX_BARS = 40
LEFT_IN_THE_TAIL = 0.01
"""The share of a strategy's games that may be lumped together in the last bar."""


class Bins(NamedTuple):
    start: float
    width: float
    tail: bool
    """Whether the last bar also holds all higher scores."""
    whole: bool
    """Whether every score is a whole number."""


def common_bars(histograms: Sequence[Histogram]) -> tuple[Bins, list[list[int]]]:
    """The bins, and each histogram's counts in them."""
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
    return Bins(first * width, width, tail, whole), counts


def _start_of_tail(histogram: Histogram) -> float:
    so_far = histogram.counts.cumsum()
    return float(histogram.edges[so_far.searchsorted((1 - LEFT_IN_THE_TAIL) * so_far[-1])])
