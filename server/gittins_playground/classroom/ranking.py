"""The leaderboard.

Raw cost is mostly luck, and a total of mistakes favours short games. So students rank by the price
of their mistakes on the positions that everyone faced, and then by mistakes per decision in play.
A first vote counts, not the one after discussion, and no vote costs as much as the worst.
"""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gittins_engine.play.view import CoachMode
from gittins_playground.classroom.lessons import Play, Quiz, Vote
from gittins_playground.classroom.questions import Key, answer_key
from gittins_playground.classroom.records import Records
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.matches.boards import Boards

DIGITS = 9
"""Totals that agree this far are tied."""

Order = TypeVar("Order", float, tuple[float, float])


@dataclass
class Standing:
    student: Student
    questions: int
    answered: int = 0
    right: int = 0
    price: float = 0.0
    """Of their mistakes on the common positions."""
    per_decision: float | None = None
    rank: int = 0


def standings(
    boards: Boards, records: Records, room: Room, roster: Sequence[Student]
) -> list[Standing]:
    """Best first. A position counts only once its answer is out, or the ranks would tell it."""
    asked = [
        slot
        for slot in room.slots
        if isinstance(slot.step, Vote | Quiz) and (room.homework or room.progress_of(slot).revealed)
    ]
    keys = {
        (slot.id, round): answer_key(boards.stored(slot.board).coach, slot.step, position)
        for slot in asked
        for round, position in enumerate(slot.positions)
    }
    given = {(row.student, row.step, row.round): row.value for row in records.answers(room, asked)}
    unaided = (
        slot
        for slot in room.slots
        if isinstance(slot.step, Play) and slot.step.coach != CoachMode.BEFORE
    )
    played = records.play_totals(room, unaided)
    table = [_on_common_positions(student, keys, given) for student in roster]
    for standing in table:
        if (totals := played.get(standing.student.id)) and totals.decisions:
            standing.per_decision = totals.mistakes / totals.decisions
    for standing, rank in zip(table, ranks([_order(each) for each in table]), strict=True):
        standing.rank = rank
    return sorted(table, key=lambda standing: standing.rank)


def ranks(orders: Sequence[Order]) -> list[int]:
    """Lowest is first, and equals share a rank: 1, 2, 2, 4."""
    ordered = sorted(orders)
    return [bisect_left(ordered, order) + 1 for order in orders]


def _on_common_positions(
    student: Student,
    keys: Mapping[tuple[int, int], Key],
    given: Mapping[tuple[str, int, int], str],
) -> Standing:
    standing = Standing(student, questions=len(keys))
    for (step, round), key in keys.items():
        choice = given.get((student.id, step, round))
        if choice is None:
            standing.price += max(key.prices.values())
        else:
            standing.answered += 1
            standing.right += key.prices[choice] == 0
            standing.price += key.prices[choice]
    return standing


def _order(standing: Standing) -> tuple[float, float]:
    in_play = math.inf if standing.per_decision is None else round(standing.per_decision, DIGITS)
    return round(standing.price, DIGITS), in_play
