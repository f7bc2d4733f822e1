"""Evaluate one policy. One update: its `position`, and with no `policy` given the `scene` too."""

from collections.abc import Iterator

from gittins_engine.games.protocol import Json
from gittins_playground.exhibits.policy import views
from gittins_playground.exhibits.policy.subject import PolicyRequest

QUICK = True


class Request(PolicyRequest):
    pass


def run(request: Request) -> Iterator[Json]:
    subject = request.subject()
    position = views.position(subject, subject.arena.evaluate_finely(request.start(subject)))
    yield {"position": position, "scene": None if request.policy else views.scene(subject)}
