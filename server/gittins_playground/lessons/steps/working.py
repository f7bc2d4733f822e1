"""A worked solution, a line at a time, with the part of the board that each line uses lit."""

from typing import Annotated, Literal

from gittins_engine.games.protocol import Json
from gittins_engine.play.working import worked_solution
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Word
from gittins_playground.lessons.fields import Private
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import Display, OnBoard


class Working(Display, OnBoard):
    kind: Literal["working"]
    figure: Annotated[Word | None, Private("Work out the")] = None
    """By default, which move is best."""
    action: Annotated[Word | None, Private("Of")] = None

    def try_out(self, state: StepState) -> None:
        self._lines(state)

    def shown(self, state: StepState, responses: Responses) -> Json:
        return {"lines": responses.shared("lines", lambda: budgeted(lambda: self._lines(state)))}

    def _lines(self, state: StepState) -> list[Json]:
        lines = worked_solution(state.coach.game, state.start, self.action, self.figure)
        return [line._asdict() for line in lines]
