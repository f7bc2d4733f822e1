"""Follow a rule from a policy. Each update is the `position` after one more round."""

from collections.abc import Iterator
from itertools import islice

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions.rules import iterate
from gittins_playground.jobs.authoring import Name
from gittins_playground.policy_lab import views
from gittins_playground.policy_lab.subject import PolicyRequest, Seed

MAX_ROUNDS = 100
"""If the last position still has switches, ask again from there."""


class Request(PolicyRequest):
    rule: Name = "all"
    seed: Seed = 0


def run(request: Request) -> Iterator[Json]:
    subject = request.subject()
    evaluations = iterate(subject.arena, request.rule, request.start(subject), request.seed)
    for now in islice(evaluations, 1, MAX_ROUNDS + 1):
        yield {"position": views.position(subject, now)}
