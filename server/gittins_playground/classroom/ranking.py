"""The ranking of a class.

Raw cost is mostly luck, and a total of mistakes favours short games. So students rank by the price
of their mistakes on the positions that everyone faced, and then by mistakes per decision in play.

No answer costs as much as the worst one. But where the instructor took a reveal back, those who had
not answered before it are excused: they get the average of those who had, whatever they answer.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from gittins_engine.checkpoints import checkpoint
from gittins_playground.classroom.marks import DecisionTally, Marker, Marks, total
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.questions import CountsAs

DIGITS = 9
"""Totals that agree this far are tied."""

Order = TypeVar("Order", float, tuple[float, float])
QuestionId: TypeAlias = tuple[int, int]
"""A step's id, and a round of it."""


@dataclass
class Standing:
    student: Student
    marks: Marks
    common: DecisionTally
    play: DecisionTally
    questions: int
    """The common positions, but for those that they are excused."""
    charge: float
    """For the common positions on which they have no answer that counts."""
    rank: int = 0

    @property
    def price(self) -> float:
        return self.common.mistakes + self.charge


def standings(marker: Marker, room: Room, roster: Sequence[Student]) -> list[Standing]:
    """Best first."""
    marks, worst = marker.of_class(room), marker.worst_prices(room)
    return budgeted(lambda: _ranked(room, roster, marks, worst))


def _ranked(
    room: Room,
    roster: Sequence[Student],
    marks: Mapping[str, Marks],
    worst: Mapping[QuestionId, float],
) -> list[Standing]:
    given = {student.id: _common_answers(marks[student.id]) for student in roster}
    excused = {
        (step, round)
        for step, round in worst
        if round in room.progress_of(room.planned(step)).reopened
    }
    averages = _averages(list(given.values()))
    charges = {
        question: averages.get(question, 0) if question in excused else price
        for question, price in worst.items()
    }
    table = []
    for student in roster:
        checkpoint()
        own, missed = marks[student.id], [each for each in worst if each not in given[student.id]]
        tallies = own.tally(CountsAs.COMMON), own.tally(CountsAs.PLAY)
        questions = len(worst) - len(excused.intersection(missed))
        charge = sum(map(charges.__getitem__, missed))
        table.append(Standing(student, own, *tallies, questions, charge))
    unplayed = _for_no_play(room, table)
    orders = [_order(standing, unplayed) for standing in table]
    for standing, rank in zip(table, ranks(orders), strict=True):
        standing.rank = rank
    return sorted(table, key=lambda standing: standing.rank)


def ranks(orders: Sequence[Order]) -> list[int]:
    """Lowest is first, and equals share a rank: 1, 2, 2, 4."""
    ordered = sorted(orders)
    return [bisect_left(ordered, order) + 1 for order in orders]


def _common_answers(marks: Marks) -> dict[QuestionId, DecisionTally]:
    counted = (answer for answer in marks.answers if answer.counts_as is CountsAs.COMMON)
    return {(answer.step, answer.round): answer.tally for answer in counted}


def _averages(given: Sequence[Mapping[QuestionId, DecisionTally]]) -> dict[QuestionId, float]:
    by_question: dict[QuestionId, list[DecisionTally]] = defaultdict(list)
    for answers in given:
        for question, tally in answers.items():
            by_question[question].append(tally)
    return {question: total(each).per_decision or 0 for question, each in by_question.items()}


def _for_no_play(room: Room, table: Sequence[Standing]) -> float:
    """What stands in for the mistakes per decision of a student with no move that counts."""
    plays = (planned for planned in room.steps if planned.step.counts_as is CountsAs.PLAY)
    if any(room.progress_of(planned).reopened for planned in plays):
        return total(standing.play for standing in table).per_decision or 0
    return math.inf


def _order(standing: Standing, unplayed: float) -> tuple[float, float]:
    in_play = standing.play.per_decision
    return round(standing.price, DIGITS), round(unplayed if in_play is None else in_play, DIGITS)
