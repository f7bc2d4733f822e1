"""Every rule's `rounds` from the starting policy, as they come in; null if too many to count."""

from collections.abc import Iterator

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions.rules import RULES
from gittins_playground.exhibits.policy.counting import mean_rounds
from gittins_playground.exhibits.policy.subject import SubjectRequest
from gittins_playground.jobs.authoring import paced

FEW_STATES = 30


class Request(SubjectRequest):
    pass


def run(request: Request) -> Iterator[Json]:
    return paced(_counts(request))


def _counts(request: Request) -> Iterator[Json]:
    arena, rounds = request.subject().arena, dict[str, float | None]()
    runs = 20 if len(arena.movers) <= FEW_STATES else 3
    news = {"rounds": rounds, "runs": runs}
    for name, rule in RULES.items():
        seeds = range(runs if rule.random else 1)
        rounds[name] = yield from mean_rounds(((arena, seed) for seed in seeds), name, news)
    yield news
