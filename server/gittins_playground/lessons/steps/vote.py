"""A vote on the best move in one position, which may be taken again after a discussion."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Direction, Game, Json, Side
from gittins_engine.games.strategies import highest, lowest
from gittins_engine.games.working import Line
from gittins_engine.play.working import worked_solution
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Word
from gittins_playground.lessons.fields import Open, Private
from gittins_playground.lessons.questions import BY_PRICE, AnswerKey, CountsAs, MoveQuestion, figure
from gittins_playground.lessons.state import Command, Progress, Responses, StepState
from gittins_playground.lessons.steps.base import OnBoard, StepReport, Task


class Vote(Task, OnBoard):
    kind: Literal["vote"]
    by: Annotated[Word | None, Open("The right answer is")] = None
    """Judge by this figure, such as the lowest "hitting_time", and not by best play."""
    revote: Annotated[bool, Private("Discuss and vote again")] = False

    counts_as = CountsAs.COMMON

    def try_out(self, state: StepState) -> None:
        self.questions(state)[0].find_key()

    def check_new(self, state: StepState) -> None:
        if self.by and _direction(state.coach.game, state.start, self.by) is None:
            raise InputError(
                f"A vote cannot be judged by {self.by!r}: neither higher nor lower is better."
            )

    @property
    def marking(self) -> str:
        return BY_PRICE

    def shown(self, state: StepState, responses: Responses) -> Json:
        if not state.progress.round:
            return {}
        return {"first_vote": responses.shared("first vote", lambda: responses.split(0))}

    def results(self, state: StepState, responses: Responses) -> dict[str, list[Json]]:
        splits = [responses.split(round) for round in range(state.progress.round + 1)]
        return {"questions": [budgeted(lambda: self.questions(state)[0].results(splits))]}

    def questions(self, state: StepState) -> Sequence[MoveQuestion]:
        ask = partial(FigureQuestion, by=self.by) if self.by else MoveQuestion
        position, out = state.positions[0], state.answer_is_out
        return [
            ask(position, CountsAs.COMMON.once(out), state.coach),
            ask(position, CountsAs.SECOND_VOTE.once(out), state.coach, difficulty=0.5),
        ]

    def next_command(self, progress: Progress) -> str:
        if self.revote and not (progress.round or progress.revealed):
            return "revote"
        return super().next_command(progress)

    def back_command(self, progress: Progress) -> str:
        if progress.round and not progress.revealed:
            return "first_vote"
        return super().back_command(progress)

    def driven(self, state: StepState, responses: Responses, command: Command) -> Progress:
        progress, reopened = state.progress, state.progress.reopened
        match command.name:
            case "revote" if not progress.round:
                seen = reopened | {1} if progress.revealed else reopened
                return progress.but(round=1, revealed=False, reopened=seen)
            case "first_vote":
                # A split of no votes told the class nothing, so then the first vote simply goes on.
                told = responses.split(0) or reopened
                return progress.but(round=0, reopened=reopened | {0} if told else reopened)
        return super().driven(state, responses, command)

    def report(self, state: StepState, responses: Responses) -> StepReport:
        return StepReport(self.results(state, responses)["questions"])


@dataclass(kw_only=True)
class FigureQuestion(MoveQuestion):
    """Which move has the best of one of the coach's figures?"""

    by: str

    def find_key(self) -> AnswerKey:
        game, state = self.coach.game, self.state
        figures = {each: figure(self.coach, state, each, self.by) for each in game.actions(state)}
        # In a lesson file, a vote by a figure with no better end asks which is the lowest.
        way = _direction(game, state, self.by) or Direction.LOWEST
        best, near_best = (max, highest) if way is Direction.HIGHEST else (min, lowest)
        right, tied = best(figures.values()), near_best(figures)
        prices = {each: 0.0 if each in tied else abs(figures[each] - right) for each in figures}
        return AnswerKey(prices, {each: {self.by: figures[each]} for each in figures}, "", way)

    def working(self) -> Sequence[Line]:
        game, state = self.coach.game, self.state
        each = (worked_solution(game, state, action, self.by) for action in game.actions(state))
        return [line for lines in each for line in lines]


def directions(game: Game[Any]) -> dict[str, Direction]:
    """The figures that `game` says have a better end, and which end that is."""
    return {name: way for name, way in getattr(game, "directions", {}).items() if way}


def _direction(game: Game[Any], state: Any, name: str) -> Direction | None:
    if name == "expected":
        return Direction.HIGHEST if game.mover(state) == Side.MAX else Direction.LOWEST
    return directions(game).get(name)
