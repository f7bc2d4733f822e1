"""How many rounds each rule takes.

Counting can be slow, so these generators yield their table so far after every round. It is the
same table each time, and is complete at the last.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.decisions.arena import Arena
from gittins_engine.solvers.decisions.rules import RULES, iterate

T = TypeVar("T")

MAX_EVALUATIONS = 1_200
"""For one run. Trying a subset counts as one."""


class Family(NamedTuple):
    build: Callable[[int, int], Arena]
    """From a size and a seed."""
    sizes: Sequence[int]
    random: bool = False


def rounds_by_rule(arena: Arena, seeds: Sequence[int]) -> Iterator[dict[str, float | None]]:
    """None if there are too many to count. A random rule's rounds are a mean over `seeds`."""
    rounds: dict[str, float | None] = {}
    runs = [(arena, seed) for seed in seeds]
    for name, rule in RULES.items():
        rounds[name] = yield from _mean_rounds(runs if rule.random else runs[:1], name, rounds)
    yield rounds


def rounds_by_size(
    family: Family, seeds: Sequence[int]
) -> Iterator[dict[str, list[tuple[int, float]]]]:
    """Each rule's (size, mean rounds) points, until it has too many rounds to count."""
    points: dict[str, list[tuple[int, float]]] = {name: [] for name in RULES}
    racing = dict(RULES)
    for size in family.sizes:
        runs = [(family.build(size, seed), seed) for seed in seeds]
        for name, rule in list(racing.items()):
            varies = family.random or rule.random
            rounds = yield from _mean_rounds(runs if varies else runs[:1], name, points)
            if rounds is None:
                del racing[name]
            else:
                points[name].append((size, rounds))
    yield points


def _mean_rounds(
    runs: Iterable[tuple[Arena, int]], rule: str, meanwhile: T
) -> Generator[T, None, float | None]:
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
