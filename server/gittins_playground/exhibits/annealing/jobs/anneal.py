"""Film one run of the annealer. The first update has the `schedule`, the `optimum` and the `start`.

The next has the run's `frames`, evenly spaced, and its `best` state. With `after`, it has instead a
frame for each of the few moves that follow so many, with what was proposed and how it fared.
"""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field, StrictInt

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.annealing import Annealing, Composition, MagicSquare
from gittins_engine.solvers.annealing.compositions import TermsWalker
from gittins_engine.solvers.annealing.loop import acceptance
from gittins_engine.solvers.annealing.magic import SquareWalker
from gittins_playground.exhibits.annealing.requests import MAX_MOVES, AnnealingRequest, Cooling
from gittins_playground.jobs.authoring import paced

ORDINARY_MOVES = 5_000_000
FRAMES = 240
SINGLE_MOVES = 40


class Request(AnnealingRequest):
    schedule: Cooling | None = None
    after: Annotated[StrictInt, Field(ge=0, le=MAX_MOVES)] | None = None

    def is_large(self) -> bool:
        return self.scheduled(self.schedule).moves > ORDINARY_MOVES


def warm_up() -> Iterator[Json]:
    for problem in (MagicSquare(3), Composition(4, 2)):
        Annealing(problem, problem.schedule(), 0).advance(1)
        yield {}


def run(request: Request) -> Iterator[Json]:
    problem, schedule = request.problem.posed(), request.scheduled(request.schedule)
    annealing = Annealing(problem, schedule, request.seed)
    yield {
        "schedule": asdict(schedule),
        "shortened": request.schedule is None and schedule != problem.schedule(),
        "optimum": problem.optimum,
        "start": _frame(annealing),
    }
    # Only a whole run shows how long it is, and so how far apart its frames should be.
    for moves in paced(annealing.moments(request.after)):
        yield {"moves": moves}
    if request.after is not None:
        yield {
            "frames": [_single_move(annealing) for _ in range(SINGLE_MOVES) if not annealing.over]
        }
        return
    replay, count, frames = (
        Annealing(problem, schedule, request.seed),
        min(FRAMES, annealing.moves),
        [],
    )
    for number in range(1, count + 1):
        replay.advance(annealing.moves * number // count - replay.moves)
        frames.append(_frame(replay))
    yield {"frames": frames, "best": asdict(annealing.best())}


def _frame(annealing: Annealing[Any]) -> Json:
    return {
        "moves": annealing.moves,
        "accepted": annealing.accepted,
        "temperature": annealing.temperature,
        "energy": annealing.energy,
        "least": annealing.least,
        "state": annealing.state,
    }


def _single_move(annealing: Annealing[Any]) -> Json:
    temperature, accepted, walker = annealing.temperature, annealing.accepted, annealing.walker
    assert isinstance(walker, SquareWalker | TermsWalker)
    annealing.advance(1)
    kind, *places = walker.proposal()
    proposal = {
        "kind": kind,
        "places": places,
        "rise": annealing.rise,
        "chance": acceptance(annealing.rise, temperature),
        "accepted": annealing.accepted > accepted,
    }
    return {**_frame(annealing), "proposal": proposal}
