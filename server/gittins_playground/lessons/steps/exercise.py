"""A question for pencil and paper, which the engine sets, judges and works out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictInt, model_validator

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Json
from gittins_engine.memory import MEMORY
from gittins_engine.play.exercises import TOPICS
from gittins_engine.play.exercises.topic import (
    ChoicePart,
    Deal,
    NumberExercise,
    NumberPart,
    PartsExercise,
    Posed,
    Verdict,
)
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Natural, Word
from gittins_playground.lessons.fields import Private
from gittins_playground.lessons.posed_question import PosedQuestion
from gittins_playground.lessons.questions import CountsAs, Question
from gittins_playground.lessons.state import Responses, StepState, Variant
from gittins_playground.lessons.steps.base import (
    BoardChoice,
    OnBoard,
    Readout,
    StepReport,
    Task,
)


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
        if self.game not in ("chips", TOPICS[self.topic].game):
            raise ValueError(f"The topic {self.topic!r} is not about {self.game}.")
        return self

    @property
    def board_choice(self) -> BoardChoice | None:
        game = TOPICS[self.topic].game
        return BoardChoice(game, self._deal().board) if game else None

    @property
    def position_choice(self) -> Json | None:
        return self._deal().position

    @property
    def right_answers_due(self) -> int:
        return self.in_a_row

    def try_out(self, state: StepState) -> None:
        self._posed(state)

    def plan_off_board(self) -> Sequence[Json]:
        """A topic with no game asks about a model, which is then the step's one position."""
        if isinstance(model := self._deal().board, str):
            raise InputError(f"The topic {self.topic!r} has no boards to name.")
        self._posed(StepState(positions=(model,)))
        return [model]

    def varied(self, dice: Random, first: bool, misleading: bool | None) -> Self:
        if first and self.board is not None:
            return self
        topic = TOPICS[self.topic]
        deal = topic.deal(dice) if misleading is None else topic.deal_as(misleading, dice)
        return self.but(board=deal.board, position=deal.position)

    @property
    def marking(self) -> str:
        return "Only a right answer earns points. Any number must be within 0.01."

    @property
    def varies(self) -> bool:
        return self.board is None

    def variant(self, dice: Random) -> Variant:
        topic = TOPICS[self.topic]
        deal = (topic.deal_for_marks or topic.deal)(dice)
        if topic.game is None:
            return Variant.model_validate({"positions": [deal.board], "posed": topic.ask(deal)})
        game, start = topic.opened(deal)
        position, posed = dict(game.position(start)), topic.pose(game, start)
        return Variant(board=deal.board, positions=(position,), posed=posed)

    def shown(self, state: StepState, responses: Responses) -> Json:
        def question() -> Json:
            posed = self._posed_in_turn(state)
            return {
                "prompt": posed.prompt,
                "tables": [table._asdict() for table in posed.tables],
                "pictured": posed.pictured,
                "unit": posed.unit if isinstance(posed, NumberExercise) else None,
                "parts": list(map(_asked, posed.parts)) if isinstance(posed, PartsExercise) else [],
                "places": posed.places,
                "overlay": posed.overlay,
                "overlays": posed.overlay and state.overlays(posed.overlay),
            }

        return responses.shared("question", question)

    def prompt(self, state: StepState) -> str:
        return self._posed(state).prompt

    def results(self, state: StepState, responses: Responses) -> Json:
        posed, given = self._posed_in_turn(state), responses.split(0)
        return {
            "exercise": {
                "reason": posed.reason,
                "lines": [line._asdict() for line in posed.solution],
                "answered": given.total(),
                "right": given.total() - self._wrong(state, given).total(),
            }
        }

    def verdict(self, state: StepState, answers: Mapping[int, str]) -> Verdict | None:
        return self._question(state).verdict(answers[0]) if 0 in answers else None

    def questions(self, state: StepState) -> Sequence[Question]:
        counts_as = CountsAs.EXERCISE.once(state.answer_is_out)
        return [PosedQuestion(state.positions[0], counts_as, state, partial(self._posed, state))]

    def read_answer(
        self, state: StepState, responses: Responses, round: int, given: str | float
    ) -> str:
        return self._question(state).read(given)

    def report(self, state: StepState, responses: Responses) -> StepReport:
        question, given, remark = self._question(state), responses.split(0), ""
        wrong = self._wrong(state, given)
        for stored, count in wrong.most_common(1):
            said, reply = question.in_words(stored), question.verdict(stored).reply
            remark = f"The commonest wrong answer was {said}, from {count} of the class. "
            remark += f"They were told: “{reply}”"
        right = Readout("right", given.total() - wrong.total(), "good")
        return StepReport(readouts=[Readout("answers", given.total()), right], remark=remark)

    def _deal(self) -> Deal:
        if self.board is not None:
            return Deal(self.board, self.position)
        board, position, _ = TOPICS[self.topic].deal(Random(self.seed))
        return Deal(board, self.position or position)

    def _posed(self, state: StepState) -> Posed:
        if state.posed:
            return state.posed
        if state.solved is None:
            return TOPICS[self.topic].pose(state.positions[0])
        key = "exercise", self.topic, state.board.hash, state.start
        posed: Posed | None = MEMORY.get(key)
        if posed is None:
            MEMORY.put(key, posed := TOPICS[self.topic].pose(state.coach.game, state.start))
        return posed

    def _posed_in_turn(self, state: StepState) -> Posed:
        return state.posed or budgeted(partial(self._posed, state))

    def _question(self, state: StepState) -> PosedQuestion:
        """For the event loop: it is posed already."""
        posed = self._posed_in_turn(state)
        return PosedQuestion(state.positions[0], CountsAs.EXERCISE, state, lambda: posed)

    def _wrong(self, state: StepState, given: Counter[str]) -> Counter[str]:
        verdict = self._question(state).verdict
        return Counter({each: n for each, n in given.items() if not verdict(each).right})


def _asked(part: NumberPart | ChoicePart) -> Json:
    if isinstance(part, ChoicePart):
        return {"label": part.label, "options": part.options}
    return {"label": part.label, "unit": part.unit}
