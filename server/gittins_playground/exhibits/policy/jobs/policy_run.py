"""Follow a rule from a policy. Each update is the `position` after one more round."""

from collections.abc import Iterator
from itertools import islice

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions.rules import iterate
from gittins_playground.core.fields import Name, Natural
from gittins_playground.exhibits.policy import views
from gittins_playground.exhibits.policy.subject import PolicyRequest

MAX_ROUNDS = 100
"""If the last position still has switches, ask again from there."""


class Request(PolicyRequest):
    rule: Name = "all"
    seed: Natural = 0


def run(request: Request) -> Iterator[Json]:
    subject = request.subject()
    evaluations = iterate(subject.arena, request.rule, request.start(subject), request.seed)
    for now in islice(evaluations, 1, MAX_ROUNDS + 1):
        yield {"position": views.position(subject, now)}
