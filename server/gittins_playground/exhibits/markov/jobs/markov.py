"""Answer one `question` of the Markov chains lab, in one update."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from pydantic import Field

from gittins_engine.games.protocol import Json
from gittins_playground.exhibits.markov import views
from gittins_playground.exhibits.markov.requests import Ahead, Hidden, LongRun, Pasted, Ruin, Walk
from gittins_playground.jobs.authoring import JobRequest

QUICK = True

VIEWS: dict[str, Callable[[Any], Json]] = {
    "walk": views.walk,
    "ahead": views.ahead,
    "long_run": views.long_run,
    "hidden": views.hidden,
    "pasted": views.pasted,
    "ruin": views.ruin,
}


class Request(JobRequest):
    question: Annotated[Walk | Ahead | LongRun | Hidden | Pasted | Ruin, Field(discriminator="ask")]


def run(request: Request) -> Iterator[Json]:
    yield VIEWS[request.question.ask](request.question)
