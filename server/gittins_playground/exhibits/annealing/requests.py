"""The problems and schedules that the annealing lab may ask for."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from gittins_engine.games.board import Data
from gittins_engine.solvers.annealing import Composition, MagicSquare, Schedule
from gittins_engine.solvers.annealing.compositions import Objective
from gittins_engine.solvers.annealing.magic import Deviation
from gittins_playground.core.fields import Natural
from gittins_playground.jobs.authoring import JobRequest

MAX_MOVES = 50_000_000


class Square(Data):
    kind: Literal["square"]
    size: Annotated[StrictInt, Field(ge=3, le=10)]
    deviation: Deviation = "mean"
    line_swaps: Annotated[float, Field(ge=0, le=1)] = 0

    def posed(self) -> MagicSquare:
        return MagicSquare(self.size, self.deviation, self.line_swaps)


class Terms(Data):
    kind: Literal["terms"]
    total: Annotated[StrictInt, Field(ge=0, le=1_000_000)]
    terms: Annotated[StrictInt, Field(ge=1, le=200)]
    objective: Objective = "product"

    def posed(self) -> Composition:
        return Composition(self.total, self.terms, self.objective)


class Cooling(Data):
    temperature: Annotated[float, Field(ge=0, le=1e9)]
    cooling: Annotated[float, Field(gt=0, le=1)]
    moves: Annotated[StrictInt, Field(ge=1, le=MAX_MOVES)]


class AnnealingRequest(JobRequest):
    problem: Annotated[Square | Terms, Field(discriminator="kind")]
    seed: Natural = 0

    def scheduled(self, given: Cooling | None) -> Schedule:
        """`given`, or else the problem's own schedule, shortened if it passes the limit."""
        if given:
            return Schedule(given.temperature, given.cooling, given.moves)
        suggested = self.problem.posed().schedule()
        return suggested.changed(moves=min(suggested.moves, MAX_MOVES))
