"""Rounds against size. Each update has every rule's (size, mean rounds) points so far."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions import families
from gittins_engine.solvers.decisions.arena import Arena
from gittins_engine.solvers.decisions.parity import Parity
from gittins_engine.solvers.decisions.payoffs import Discounted, Total
from gittins_engine.solvers.decisions.rules import RULES
from gittins_playground.core.fields import Natural
from gittins_playground.exhibits.policy.counting import mean_rounds
from gittins_playground.jobs.authoring import JobRequest, paced

RUNS = 5
DISCOUNT = 0.95
RANDOM_SIZES = (2, 4, 8, 12, 16, 24, 32, 48, 64)


class Family(NamedTuple):
    build: Callable[[int, int], Arena]
    """From a size and a seed."""
    sizes: Sequence[int]
    random: bool = False


def _random(players: int, outcomes: int) -> Family:
    def build(size: int, seed: int) -> Arena:
        return Discounted(families.random_game(players * size, seed, players, outcomes), DISCOUNT)

    return Family(build, [size for size in RANDOM_SIZES if players * size <= 96], random=True)


FAMILIES = {
    "mdp": _random(players=1, outcomes=2),
    "game": _random(players=2, outcomes=2),
    "melekopoglou-condon": Family(lambda n, _: Total(families.melekopoglou_condon(n)), range(1, 9)),
    "friedmann": Family(lambda n, _: Parity(families.friedmann_counter(n)), range(1, 7)),
}


class Request(JobRequest):
    family: Literal["mdp", "game", "melekopoglou-condon", "friedmann"]
    seed: Natural = 0


def run(request: Request) -> Iterator[Json]:
    return paced(_points(FAMILIES[request.family], request.seed))


def _points(family: Family, seed: int) -> Iterator[Json]:
    points: dict[str, list[tuple[int, float]]] = {name: [] for name in RULES}
    titles = {name: rule.title for name, rule in RULES.items()}
    news = {"points": points, "titles": titles, "largest": family.sizes[-1], "runs": RUNS}
    racing = dict(RULES)
    for size in family.sizes:
        runs = [(family.build(size, each), each) for each in range(seed * RUNS, (seed + 1) * RUNS)]
        for name, rule in list(racing.items()):
            varies = family.random or rule.random
            rounds = yield from mean_rounds(runs if varies else runs[:1], name, news)
            if rounds is None:
                del racing[name]
            else:
                points[name].append((size, rounds))
    yield news
