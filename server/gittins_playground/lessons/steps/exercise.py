"""A question for pencil and paper, which the engine sets, judges and works out."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictInt, model_validator

from gittins_engine.games.protocol import Action, Json
from gittins_engine.games.wording import number
from gittins_engine.memory import MEMORY
from gittins_engine.play.exercises import TOPICS
from gittins_engine.play.exercises.topic import Deal, MoveExercise, NumberExercise, Verdict
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Natural, Word
from gittins_playground.lessons.fields import Private
from gittins_playground.lessons.questions import CountsAs, Mark, Question, a_number, one_of
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import (
    BoardChoice,
    OnBoard,
    Readout,
    StepReport,
    Task,
)

Posed = NumberExercise | MoveExercise


def _known_topic(name: str) -> str:
    if name not in TOPICS:
        raise ValueError(f"There is no topic {name!r}. Try: {', '.join(TOPICS)}.")
    return name


class Exercise(Task, OnBoard):
    """With no board of its own, it is dealt one by its topic."""

    kind: Literal["exercise"]
    topic: Annotated[Word, AfterValidator(_known_topic), Private("Topic")]
    seed: Annotated[Natural, Private("Numbers")] = 0
    in_a_row: Annotated[StrictInt, Field(ge=1, le=5), Private("Right in a row")] = 1
    """For someone alone. With two moves to choose from, one right answer may be a guess."""

    counts_as = CountsAs.EXERCISE

    @model_validator(mode="after")
    def _game_fits(self) -> Self:
        if self.game not in ("chips", game := TOPICS[self.topic].game):
            raise ValueError(f"The topic {self.topic!r} is about {game}, not {self.game}.")
        return self

    @property
    def board_choice(self) -> BoardChoice:
        return BoardChoice(TOPICS[self.topic].game, self._deal().board)

    @property
    def position_choice(self) -> Json | None:
        return self._deal().position

    @property
    def right_answers_due(self) -> int:
        return self.in_a_row

    def try_out(self, state: StepState) -> None:
        self._posed(state)

    def varied(self, dice: Random, first: bool, misleading: bool | None) -> Self:
        if first and self.board is not None:
            return self
        topic = TOPICS[self.topic]
        deal = topic.deal(dice) if misleading is None else topic.deal_as(misleading, dice)
        return self.but(board=deal.board, position=deal.position)

    def shown(self, state: StepState, responses: Responses) -> Json:
        def question() -> Json:
            posed = budgeted(partial(self._posed, state))
            return {
                "prompt": posed.prompt,
                "unit": posed.unit if isinstance(posed, NumberExercise) else None,
                "places": posed.places,
                "overlay": posed.overlay,
                "overlays": state.overlays(posed.overlay),
            }

        return responses.shared("question", question)

    def prompt(self, state: StepState) -> str:
        return self._posed(state).prompt

    def results(self, state: StepState, responses: Responses) -> Json:
        posed = budgeted(partial(self._posed, state))
        given = responses.split(0)
        return {
            "exercise": {
                "reason": posed.reason,
                "lines": [line._asdict() for line in posed.solution],
                "answered": given.total(),
                "right": given.total() - _wrong(posed, given).total(),
            }
        }

    def verdict(self, state: StepState, answers: Mapping[int, str]) -> Verdict | None:
        if 0 not in answers:
            return None
        return _judged(budgeted(partial(self._posed, state)), answers[0])

    def questions(self, state: StepState) -> Sequence[Question]:
        counts_as = CountsAs.EXERCISE.once(state.answer_is_out)
        actions = state.coach.game.actions(state.start)
        return [PosedQuestion(state.positions[0], counts_as, actions, partial(self._posed, state))]

    def read_answer(
        self, state: StepState, responses: Responses, round: int, given: str | float
    ) -> str:
        return budgeted(partial(self.questions(state)[round].read, given))

    def report(self, state: StepState, responses: Responses) -> StepReport:
        posed, given, remark = budgeted(partial(self._posed, state)), responses.split(0), ""
        wrong = _wrong(posed, given)
        for stored, count in wrong.most_common(1):
            said = number(float(stored)) if isinstance(posed, NumberExercise) else stored
            remark = f"The commonest wrong answer was {said}, from {count} of the class. "
            remark += f"They were told: “{_judged(posed, stored).reply}”"
        right = Readout("right", given.total() - wrong.total(), "good")
        return StepReport(readouts=[Readout("answers", given.total()), right], remark=remark)

    def _deal(self) -> Deal:
        if self.board is not None:
            return Deal(self.board, self.position)
        board, position, _ = TOPICS[self.topic].deal(Random(self.seed))
        return Deal(board, self.position or position)

    def _posed(self, state: StepState) -> Posed:
        key = "exercise", self.topic, state.board.hash, state.start
        posed: Posed | None = MEMORY.get(key)
        if posed is None:
            MEMORY.put(key, posed := TOPICS[self.topic].pose(state.coach.game, state.start))
        return posed


@dataclass
class PosedQuestion(Question):
    """An answer is right or wrong, and has no price."""

    actions: Sequence[Action]
    posed: Callable[[], Posed]

    def read(self, given: str | float) -> str:
        by_move = isinstance(self.posed(), MoveExercise)
        return one_of(self.actions, given) if by_move else a_number(given)

    def mark(self, stored: str) -> Mark:
        if isinstance(posed := self.posed(), NumberExercise):
            return Mark(float(stored), float(posed.answer), None)
        return Mark(stored, [each for each in self.actions if each not in posed.slips], None)

    def worst_price(self) -> float:
        return 0.0

    def guess(self, skill: float, dice: Random) -> str:
        posed, knows = self.posed(), dice.random() < skill
        if isinstance(posed, NumberExercise):
            return a_number(float(posed.answer if knows else dice.choice([*posed.slips, 1])))
        return dice.choice([each for each in self.actions if not (knows and each in posed.slips)])


def _judged(posed: Posed, stored: str) -> Verdict:
    return posed.judge(float(stored)) if isinstance(posed, NumberExercise) else posed.judge(stored)


def _wrong(posed: Posed, given: Counter[str]) -> Counter[str]:
    return Counter({each: n for each, n in given.items() if not _judged(posed, each).right})
