"""Deals the questions of each version."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import TooLargeError
from gittins_engine.play.exercises.topic import (
    ChoicePart,
    Deal,
    NumberExercise,
    NumberPart,
    PartsExercise,
)
from gittins_playground.worksheets.order import KINDS, Order

NEIGHBOURS = 2
"""A question's answer differs from that in so many versions on either side."""
MOST_DEALS = 500
"""After so many deals in a row that will not do, a kind is taken to have run out."""


@dataclass(frozen=True)
class Question:
    kind: str
    deal: Deal
    exercise: NumberExercise | PartsExercise

    @property
    def parts(self) -> Sequence[NumberPart | ChoicePart]:
        if isinstance(asked := self.exercise, PartsExercise):
            return asked.parts
        return [NumberPart(label="Answer", answer=asked.answer, unit=asked.unit, slips=asked.slips)]

    @property
    def numbers(self) -> list[NumberPart]:
        return [part for part in self.parts if isinstance(part, NumberPart)]

    def shares_a_number(self, other: "Question") -> bool:
        """Whether a number that is copied from `other` would be marked right."""
        pairs = zip(self.numbers, other.numbers, strict=False)
        return any(own.is_right(float(theirs.answer)) for own, theirs in pairs)


Version: TypeAlias = list[Question]


def versions_of(order: Order) -> list[Version]:
    """A version depends only on those before it, and a kind on no other kind."""
    kinds = [_of_kind(kind, count, order.seed) for kind, count in order.counts.items()]
    return [[each for kind in kinds for each in next(kind)] for _ in range(order.versions)]


def _of_kind(kind: str, count: int, seed: int) -> Iterator[list[Question]]:
    """The questions of one kind, for one version after another."""
    earlier: deque[list[Question]] = deque(maxlen=NEIGHBOURS)
    versions = Random(f"{seed} {kind}")
    while True:
        random, questions = Random(versions.getrandbits(128)), []
        dealt: set[str] = set()
        for place in range(count):
            question = _new_question(kind, random, dealt, [each[place] for each in earlier])
            dealt.add(repr(question.deal))
            questions.append(question)
        earlier.append(questions)
        yield questions


def _new_question(
    kind: str, random: Random, dealt: set[str], neighbours: list[Question]
) -> Question:
    topic = KINDS[kind]
    assert topic.deal_for_marks
    for _ in range(MOST_DEALS):
        checkpoint()
        if repr(deal := topic.deal_for_marks(random)) in dealt:
            continue
        exercise = topic.ask(deal)
        assert isinstance(exercise, NumberExercise | PartsExercise)
        question = Question(kind, deal, exercise)
        if not any(map(question.shares_a_number, neighbours)):
            return question
    raise TooLargeError(
        f"“{topic.title}” ran out of different questions after {len(dealt):,}. Ask for fewer."
    )
