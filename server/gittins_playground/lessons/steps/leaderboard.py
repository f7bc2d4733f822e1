"""The class's ranking so far."""

from typing import Annotated, Literal

from gittins_engine.games.protocol import Json
from gittins_playground.lessons.fields import Private
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import Display


class Leaderboard(Display):
    kind: Literal["leaderboard"]
    luck: Annotated[bool, Private("Beside the ranking by raw score")] = False
    """Whether to show the ranking by raw score beside it."""

    shows_ranking = True

    def shown(self, state: StepState, responses: Responses) -> Json:
        return {"results": responses.leaderboard(self.luck)}
