"""What happened in a room, as tables: by step, by student and by move."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gittins_engine.games.protocol import Json
from gittins_engine.play.match import Match
from gittins_playground.classroom.crowd import crowd_match
from gittins_playground.classroom.lessons import Crowd, Estimate, Play, Quiz, Revealing
from gittins_playground.classroom.questions import Key, answer_key, truth
from gittins_playground.classroom.room import Room, Slot
from gittins_playground.classroom.school import School
from gittins_playground.classroom.students import Student

DIGITS = 6


class StudentRow(NamedTuple):
    rank: int
    name: str
    student_id: str
    steps_taken_part_in: int
    steps_in_lesson: int
    common_positions: int
    common_answered: int
    common_right: int
    common_mistakes: float
    matches_finished: int
    decisions: int
    play_mistakes: float
    mistakes_per_decision: float | None
    mean_score: float | None


class MoveRow(NamedTuple):
    name: str
    student_id: str
    step: int
    kind: str
    title: str
    round: int
    """A vote's round, a quiz's question, the crowd's move, or a student's match; from 1."""
    move: int | None
    position: str
    choice: str | float
    best: str | float
    mistake: float | None
    luck: float | None


class _Choice(NamedTuple):
    move: int | None
    position: Json
    choice: str | float
    best: str | float
    mistake: float | None = None
    luck: float | None = None


def student_rows(school: School, room: Room, roster: Sequence[Student]) -> list[StudentRow]:
    asking = _asking(room)
    steps: dict[str, set[int]] = defaultdict(set)
    for answer in school.records.answers(room, asking):
        steps[answer.student].add(answer.step)
    for slot in _playing(room):
        for finisher in school.records.play_totals(room, [slot]):
            steps[finisher].add(slot.id)
    played = school.records.play_totals(room, _playing(room))
    rows = []
    for standing in school.results.standings(room, roster):
        student, totals = standing.student, played.get(standing.student.id)
        rows.append(
            StudentRow(
                standing.rank,
                student.name,
                student.student_id,
                len(steps[student.id]),
                len(asking),
                standing.questions,
                standing.answered,
                standing.right,
                round(standing.price, DIGITS),
                totals.matches if totals else 0,
                totals.decisions if totals else 0,
                round(totals.mistakes, DIGITS) if totals else 0,
                standing.per_decision and round(standing.per_decision, DIGITS),
                round(totals.score / totals.matches, DIGITS) if totals else None,
            )
        )
    return rows


def move_rows(school: School, room: Room, roster: Sequence[Student]) -> Iterator[MoveRow]:
    """Every answer, and every move that a student made in a match."""
    by_id = {student.id: student for student in roster}
    by_player = {student.player: student for student in roster}
    for slot in _asking(room):
        marker = _Marker(school, room, slot)
        for answer in school.records.answers(room, [slot]):
            if student := by_id.get(answer.student):
                yield _row(
                    room, slot, student, answer.round, marker.mark(answer.round, answer.value)
                )
        for seat in school.records.matches(room, [slot]):
            if student := by_player.get(seat.player):
                with school.services.matches.open(seat.id, True, seat.player) as live:
                    moves = list(_own_moves(live.match))
                for move in moves:
                    yield _row(room, slot, student, seat.number, move)


def step_summaries(school: School, room: Room) -> list[dict[str, object]]:
    summaries: list[dict[str, object]] = []
    for slot in _asking(room):
        results = dict(school.results.of(room, slot))
        if isinstance(slot.step, Crowd):
            match = crowd_match(school.services.boards.stored(slot.board).coach, room, slot)
            results["crowd"] = match
        summaries.append({"number": room.place(slot.id), "step": slot.step, **results})
    return summaries


class _Marker:
    """Marks the answers to one step."""

    def __init__(self, school: School, room: Room, slot: Slot) -> None:
        self._step = slot.step
        self._coach = coach = school.services.boards.stored(slot.board).coach
        self._positions: Sequence[Json] = slot.positions
        if isinstance(slot.step, Crowd):
            match = crowd_match(coach, room, slot)
            states = [*(move.state for move in match.moves), match.state]
            self._positions = [coach.game.position(state) for state in states]
        self._keys: dict[int, Key] = {}

    def mark(self, number: int, value: str) -> _Choice:
        index = number if isinstance(self._step, Quiz | Crowd) else 0
        position = self._positions[index]
        if isinstance(self._step, Estimate):
            right = round(truth(self._coach, self._step, position), DIGITS)
            return _Choice(None, position, float(value), right)
        if index not in self._keys:
            self._keys[index] = answer_key(self._coach, self._step, position)
        key = self._keys[index]
        return _Choice(None, position, value, " ".join(key.best), key.prices[value])


def _own_moves(match: Match[Any]) -> Iterator[_Choice]:
    for number, move in enumerate(match.moves, 1):
        if move.side == match.side:
            position = match.game.position(move.state)
            best = " ".join(match.coach.values(move.state).best)
            yield _Choice(number, position, move.action, best, move.price.mistake, move.price.luck)


def _row(room: Room, slot: Slot, student: Student, index: int, choice: _Choice) -> MoveRow:
    return MoveRow(
        student.name,
        student.student_id,
        room.place(slot.id),
        slot.step.kind,
        slot.step.title,
        index + 1,
        choice.move,
        json.dumps(choice.position, ensure_ascii=False),
        choice.choice,
        choice.best,
        choice.mistake and round(choice.mistake, DIGITS),
        choice.luck and round(choice.luck, DIGITS),
    )


def _asking(room: Room) -> list[Slot]:
    return [slot for slot in room.slots if isinstance(slot.step, Revealing)]


def _playing(room: Room) -> list[Slot]:
    return [slot for slot in room.slots if isinstance(slot.step, Play | Crowd)]
