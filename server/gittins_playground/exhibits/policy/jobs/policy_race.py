"""Every rule's `rounds` from the starting policy, as they come in; null if too many to count."""

from collections.abc import Iterator

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions.rounds import rounds_by_rule
from gittins_playground.exhibits.policy.requests import SubjectRequest
from gittins_playground.jobs.authoring import paced

FEW_STATES = 30

Request = SubjectRequest


def run(request: Request) -> Iterator[Json]:
    arena = request.subject().arena
    runs = 20 if len(arena.movers) <= FEW_STATES else 3
    for rounds in paced(rounds_by_rule(arena, range(runs))):
        yield {"rounds": rounds, "runs": runs}
