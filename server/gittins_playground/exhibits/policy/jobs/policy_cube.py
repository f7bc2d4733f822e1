"""The cube of policies. One update: its `axes`, each corner's `exits`, and the rules' `paths`."""

from collections.abc import Iterator

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions.cube import policy_cube
from gittins_playground.core.fields import Natural
from gittins_playground.exhibits.policy.requests import SubjectRequest


class Request(SubjectRequest):
    seed: Natural = 0


def run(request: Request) -> Iterator[Json]:
    yield policy_cube(request.subject().arena, request.seed)._asdict()
