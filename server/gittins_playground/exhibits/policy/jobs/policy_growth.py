"""Rounds against size. Each update has every rule's (size, mean rounds) points so far."""

from collections.abc import Iterator
from typing import Literal

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions.rounds import rounds_by_size
from gittins_engine.solvers.decisions.rules import RULES
from gittins_playground.core.fields import Natural
from gittins_playground.exhibits.policy.examples import FAMILIES
from gittins_playground.jobs.authoring import JobRequest, paced

RUNS = 5


class Request(JobRequest):
    family: Literal["mdp", "game", "melekopoglou-condon", "friedmann"]
    seed: Natural = 0


def run(request: Request) -> Iterator[Json]:
    family, seeds = FAMILIES[request.family], range(request.seed * RUNS, (request.seed + 1) * RUNS)
    titles = {name: rule.title for name, rule in RULES.items()}
    for points in paced(rounds_by_size(family, seeds)):
        yield {"points": points, "titles": titles, "largest": family.sizes[-1], "runs": RUNS}
