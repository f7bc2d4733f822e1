"""A guess among a few written options, each with its own reply. It does not count for rank."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, model_validator

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Json
from gittins_playground.lessons.fields import Held, Open, Prose, Title
from gittins_playground.lessons.questions import CountsAs, Mark, Question
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import Overlaid, Readout, StepReport, Task

MAX_OPTIONS = 6
LISTED = 'must be written like ["This", "That"]'


class Bet(Task, Overlaid):
    kind: Literal["bet"]
    options: Annotated[
        tuple[Title, ...], Field(min_length=2, max_length=MAX_OPTIONS), Open("Options", LISTED)
    ]
    replies: Annotated[
        tuple[Prose, ...], Field(max_length=MAX_OPTIONS), Held("A reply to each", LISTED)
    ] = ()
    right: Annotated[Annotated[StrictInt, Field(ge=1)] | None, Held("The right option")] = None
    """Counted from 1. None leaves it to a later step to tell."""

    counts_as = CountsAs.BET

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        count = len(self.options)
        if len(set(self.options)) < count:
            raise ValueError("Two of the options are the same.")
        if self.replies and len(self.replies) != count:
            raise ValueError(f"Write a reply to each of the {count} options, or none.")
        if (self.right or 0) > count:
            raise ValueError(f"The right option must be from 1 to {count}.")
        return self

    @property
    def marking(self) -> str:
        return "Only the right option earns points." if self.right else ""

    def results(self, state: StepState, responses: Responses) -> Json:
        return {"split": responses.split(0)}

    def questions(self, state: StepState) -> Sequence[Question]:
        counts_as = CountsAs.BET.once(state.answer_is_out)
        return [OptionQuestion(state.positions[0], counts_as, self.options, self.right)]

    def report(self, state: StepState, responses: Responses) -> StepReport:
        split = responses.split(0)
        return StepReport(
            readouts=[
                Readout(option, split[str(number)], "good" if number == self.right else "")
                for number, option in enumerate(self.options, 1)
            ]
        )


@dataclass
class OptionQuestion(Question):
    """Which option? An answer is its number, and has no price."""

    options: Sequence[str]
    right: int | None

    def read(self, given: str | float) -> str:
        if given not in range(1, len(self.options) + 1):
            raise InputError(f"Choose an option by its number, from 1 to {len(self.options)}.")
        return str(int(given))

    def mark(self, stored: str) -> Mark:
        return Mark(int(stored), self.right or (), None)

    def worst_price(self) -> float:
        return 0.0

    def credit(self, stored: str) -> float:
        return float(int(stored) == self.right)

    def in_words(self, stored: str) -> str:
        return f"“{self.options[int(stored) - 1]}”"

    def guess(self, skill: float, dice: Random) -> str:
        knows = self.right and dice.random() < skill**2
        return str(self.right if knows else dice.randint(1, len(self.options)))
