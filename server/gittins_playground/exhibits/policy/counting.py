"""Counting a rule's rounds in small steps, so that a job can report and be cancelled meanwhile."""

from collections.abc import Generator, Iterable
from statistics import fmean
from typing import TypeVar

from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.decisions.arena import Arena
from gittins_engine.solvers.decisions.rules import iterate

News = TypeVar("News")

MAX_EVALUATIONS = 1_200
"""For one run. Trying a subset counts as one."""


def mean_rounds(
    runs: Iterable[tuple[Arena, int]], rule: str, meanwhile: News
) -> Generator[News, None, float | None]:
    """The mean over (arena, seed) runs; None if one is too long. Yields `meanwhile` as it goes."""
    counts = []
    for arena, seed in runs:
        rounds, evaluations = -1, 0
        try:
            for now in iterate(arena, rule, seed=seed):
                rounds += 1
                evaluations += 2 ** len(now.switches.best) if rule == "best-subset" else 1
                if evaluations > MAX_EVALUATIONS:
                    return None
                yield meanwhile
        except TooLargeError:
            return None
        counts.append(rounds)
    return fmean(counts)
