"""Several positions, all open at once, each with a best move to find."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from gittins_engine.games.protocol import Json
from gittins_engine.play.telling_positions import telling_positions
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.fields import PositionJson, Private
from gittins_playground.lessons.questions import BY_PRICE, CountsAs, MoveQuestion
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import OnBoard, StepReport, Task, playable
from gittins_playground.matches.boards import SolvedBoard

MAX_QUESTIONS = 10


class Quiz(Task, OnBoard):
    kind: Literal["quiz"]
    positions: Annotated[
        tuple[PositionJson, ...],
        Field(max_length=MAX_QUESTIONS),
        Private("List of positions", 'must be written like [{"chips": ["1", "4"]}]'),
    ] = ()
    count: Annotated[StrictInt, Field(ge=1, le=MAX_QUESTIONS), Private("Positions to find")] = 3
    """How many positions to find, if none are listed."""

    counts_as = CountsAs.COMMON

    def plan(self, solved: SolvedBoard) -> Sequence[Json]:
        game = solved.coach.game
        if not self.positions:
            start = playable(solved, self.position)
            return telling_positions(solved.coach, start, self.count, Random(solved.hash))
        if self.position is not None:
            game.restore(self.position)  # It goes unused, but a faulty one is still a fault.
        return [game.position(playable(solved, position)) for position in self.positions]

    @property
    def marking(self) -> str:
        return BY_PRICE

    def results(self, state: StepState, responses: Responses) -> dict[str, list[Json]]:
        return {
            "questions": [
                budgeted(partial(question.results, [responses.split(round)]))
                for round, question in enumerate(self.questions(state))
            ]
        }

    def questions(self, state: StepState) -> Sequence[MoveQuestion]:
        counts_as = CountsAs.COMMON.once(state.answer_is_out)
        return [MoveQuestion(position, counts_as, state.coach) for position in state.positions]

    def report(self, state: StepState, responses: Responses) -> StepReport:
        return StepReport(self.results(state, responses)["questions"])
