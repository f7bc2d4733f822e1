"""Try schedules on the same seeds. The first update has the `schedules`, with the suggested one in
place of a null; each later one has more `runs`, a list for each schedule."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

from pydantic import Field, StrictInt

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.annealing import Annealing
from gittins_playground.exhibits.annealing.requests import AnnealingRequest, Cooling
from gittins_playground.jobs.authoring import paced


class Request(AnnealingRequest):
    schedules: Annotated[list[Cooling | None], Field(min_length=1, max_length=8)]
    runs: Annotated[StrictInt, Field(ge=0, le=200)] = 20

    def is_large(self) -> bool:
        return True


def run(request: Request) -> Iterator[Json]:
    problem = request.problem.posed()
    schedules = [request.scheduled(each) for each in request.schedules]
    yield {"schedules": [asdict(each) for each in schedules], "optimum": problem.optimum}
    finished: list[list[Json]] = [[] for _ in schedules]

    def moments() -> Iterator[int]:
        for seed in range(request.seed, request.seed + request.runs):
            for schedule, results in zip(schedules, finished, strict=True):
                annealing = Annealing(problem, schedule, seed)
                yield from annealing.moments()
                best = annealing.best()
                results.append(
                    {"optimal": best.optimal, "energy": best.energy, "moves": best.moves}
                )
                yield best.moves

    for _ in paced(moments()):
        yield {"runs": [results.copy() for results in finished]}
        for results in finished:
            results.clear()
