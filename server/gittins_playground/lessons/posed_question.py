"""Reading and judging the answer to an exercise, which is a number, a move or several parts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action
from gittins_engine.play.exercises.topic import (
    ChoicePart,
    MoveExercise,
    NumberExercise,
    NumberPart,
    PartsExercise,
    Posed,
    Verdict,
)
from gittins_playground.lessons.questions import Fault, Mark, Question, a_number, one_of
from gittins_playground.lessons.state import StepState

BETWEEN_PARTS = ";"
WORDS_OF_AN_ERROR = 4
"""The replies to one error start with the same words, whatever their numbers and names."""
_WORD = re.compile(r"\b[a-z]{2,}")


@dataclass
class PosedQuestion(Question):
    """An answer is right or wrong, and has no price."""

    state: StepState
    posed: Callable[[], Posed]

    def read(self, given: str | float) -> str:
        match self.posed():
            case MoveExercise():
                return one_of(self._actions(), given)
            case PartsExercise(parts=parts):
                if len(values := str(given).split(BETWEEN_PARTS)) != len(parts):
                    raise InputError(f"Give all {len(parts)} parts, with a semicolon between them.")
                return BETWEEN_PARTS.join(map(_read_part, parts, values))
        return a_number(given)

    def verdict(self, stored: str) -> Verdict:
        posed = self.posed()
        if isinstance(posed, PartsExercise):
            return posed.judge(stored.split(BETWEEN_PARTS))
        return (
            posed.judge(stored) if isinstance(posed, MoveExercise) else posed.judge(float(stored))
        )

    def mark(self, stored: str) -> Mark:
        if isinstance(posed := self.posed(), NumberExercise):
            return Mark(float(stored), float(posed.answer), None)
        return Mark(stored, self._right_answers(), None)

    def worst_price(self) -> float:
        return 0.0

    def credit(self, stored: str) -> float:
        if isinstance(posed := self.posed(), PartsExercise):
            given = zip(posed.parts, stored.split(BETWEEN_PARTS), strict=True)
            return sum(part.is_right(each) for part, each in given) / len(posed.parts)
        return float(self.verdict(stored).right)

    def in_words(self, stored: str) -> str:
        match self.posed():
            case NumberExercise():
                return f"{float(stored):.6g}"
            case PartsExercise(parts=parts):
                given = zip(parts, stored.split(BETWEEN_PARTS), strict=True)
                return ", ".join(
                    each if isinstance(part, ChoicePart) else f"{float(each):.6g}"
                    for part, each in given
                )
        return stored

    def fault(self, stored: str) -> Fault:
        reply, right = self.verdict(stored).reply, self.in_words(self._right_answers()[0])
        kind = " ".join(_WORD.findall(reply.partition(". ")[0])[:WORDS_OF_AN_ERROR])
        return Fault(kind, f"Answered “{self.in_words(stored)}”, and not “{right}”. {reply}")

    def guess(self, skill: float, dice: Random) -> str:
        if dice.random() < skill:
            return dice.choice(self._right_answers())
        match self.posed():
            case NumberExercise(slips=slips):
                return a_number(float(dice.choice([*slips, 1])))
            case PartsExercise(parts=parts):
                return _joined([dice.choice([*part.slips, part.answer]) for part in parts])
        return dice.choice(self._actions())

    def _right_answers(self) -> list[str]:
        posed = self.posed()
        if isinstance(posed, MoveExercise):
            return [each for each in self._actions() if each not in posed.slips]
        parts = posed.parts if isinstance(posed, PartsExercise) else [posed]
        return [_joined([part.answer for part in parts])]

    def _actions(self) -> list[Action]:
        return list(self.state.coach.game.actions(self.state.start))


def _read_part(part: NumberPart | ChoicePart, given: str) -> str:
    if isinstance(part, ChoicePart):
        if given.strip() not in part.options:
            raise InputError(f"For “{part.label}”, choose one of: {', '.join(part.options)}.")
        return given.strip()
    try:
        return a_number(float(given))
    except ValueError:
        raise InputError(f"“{part.label}” must be a number.") from None


def _joined(answers: list[Any]) -> str:
    """As they are stored."""
    stored = (each if isinstance(each, str) else a_number(float(each)) for each in answers)
    return BETWEEN_PARTS.join(stored)
