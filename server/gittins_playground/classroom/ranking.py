"""The leaderboard.

Raw cost is mostly luck, and a total of mistakes favours short games. So students rank by the price
of their mistakes on the positions that everyone faced, and then by mistakes per decision in play.

No answer costs as much as the worst one. But where the instructor took a reveal back, those who had
not answered before it are excused: they get the average of those who had, whatever they answer.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from gittins_engine.checkpoints import checkpoint
from gittins_playground.classroom.lessons import Play
from gittins_playground.classroom.marks import CountsAs, Markbook, Marks, Tally, total
from gittins_playground.classroom.questions import Key
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.core.effort import budgeted

DIGITS = 9
"""Totals that agree this far are tied."""

Order = TypeVar("Order", float, tuple[float, float])
Question: TypeAlias = tuple[int, int]
"""A step's id, and a round of it."""


@dataclass
class Standing:
    student: Student
    marks: Marks
    common: Tally
    play: Tally
    questions: int
    """The common positions, but for those that they are excused."""
    charge: float
    """For the common positions on which they have no answer that counts."""
    complete: bool
    """Whether they have answered every common position, and have no match half played."""
    rank: int = 0

    @property
    def price(self) -> float:
        return self.common.mistakes + self.charge


def standings(markbook: Markbook, room: Room, roster: Sequence[Student]) -> list[Standing]:
    """Best first."""
    marks, keys = markbook.of_class(room), markbook.common_keys(room)
    return budgeted(lambda: _ranked(room, roster, marks, keys))


def _ranked(
    room: Room, roster: Sequence[Student], marks: Mapping[str, Marks], keys: Mapping[Question, Key]
) -> list[Standing]:
    given = {student.id: _common_answers(marks[student.id]) for student in roster}
    excused = {
        (step, round) for step, round in keys if round in room.progress_of(room.slot(step)).reopened
    }
    averages = _averages(list(given.values()))
    charges = {
        question: averages.get(question, 0) if question in excused else max(key.prices.values())
        for question, key in keys.items()
    }
    table = []
    for student in roster:
        checkpoint()
        own, missed = marks[student.id], [each for each in keys if each not in given[student.id]]
        tallies = own.tally(CountsAs.COMMON), own.tally(CountsAs.PLAY)
        questions = len(keys) - len(excused.intersection(missed))
        charge = sum(map(charges.__getitem__, missed))
        table.append(Standing(student, own, *tallies, questions, charge, _is_complete(own, keys)))
    unplayed = _for_no_play(room, table)
    orders = [_order(standing, unplayed) for standing in table]
    for standing, rank in zip(table, ranks(orders), strict=True):
        standing.rank = rank
    return sorted(table, key=lambda standing: standing.rank)


def ranks(orders: Sequence[Order]) -> list[int]:
    """Lowest is first, and equals share a rank: 1, 2, 2, 4."""
    ordered = sorted(orders)
    return [bisect_left(ordered, order) + 1 for order in orders]


def _is_complete(marks: Marks, questions: Iterable[Question]) -> bool:
    answered = {(answer.step, answer.round) for answer in marks.answers}
    return answered.issuperset(questions) and not any(each.half_played for each in marks.matches)


def _common_answers(marks: Marks) -> dict[Question, Tally]:
    counted = (answer for answer in marks.answers if answer.counts_as is CountsAs.COMMON)
    return {(answer.step, answer.round): answer.tally for answer in counted}


def _averages(given: Sequence[Mapping[Question, Tally]]) -> dict[Question, float]:
    by_question: dict[Question, list[Tally]] = defaultdict(list)
    for answers in given:
        for question, tally in answers.items():
            by_question[question].append(tally)
    return {question: total(each).per_decision or 0 for question, each in by_question.items()}


def _for_no_play(room: Room, table: Sequence[Standing]) -> float:
    """What stands in for the mistakes per decision of a student with no move that counts."""
    plays = (slot for slot in room.slots if isinstance(slot.step, Play))
    if any(room.progress_of(slot).reopened for slot in plays):
        return total(standing.play for standing in table).per_decision or 0
    return math.inf


def _order(standing: Standing, unplayed: float) -> tuple[float, float]:
    in_play = standing.play.per_decision
    return round(standing.price, DIGITS), round(unplayed if in_play is None else in_play, DIGITS)
