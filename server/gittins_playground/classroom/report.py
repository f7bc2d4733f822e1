"""What happened in a room, as tables: by step, by student and by move."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.protocol import Json
from gittins_engine.play.match import Match
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.marks import MarkedAnswer, MarkedMatch, Marks
from gittins_playground.classroom.ranking import Standing, standings
from gittins_playground.classroom.responses import RoomResponses
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.planning import PlannedStep
from gittins_playground.lessons.questions import CountsAs
from gittins_playground.lessons.steps.base import StepReport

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
    unanswered_charge: float
    """The part of `common_mistakes` that is for no answer, and so has no row among the moves."""
    matches_unfinished: int
    play_wrong: int
    all_decisions: int
    all_wrong: int
    all_mistakes: float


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
    counts_as: CountsAs


class _Choice(NamedTuple):
    round: int
    move: int | None
    position: Json
    choice: str | float
    best: Sequence[str] | float
    mistake: float | None
    luck: float | None
    counts_as: CountsAs


def student_rows(classroom: Classroom, room: Room, roster: Sequence[Student]) -> list[StudentRow]:
    steps = len(room.tasks())
    table = standings(classroom.marker, room, roster)
    return budgeted(lambda: [_student_row(standing, steps) for standing in table])


def move_rows(classroom: Classroom, room: Room, roster: Sequence[Student]) -> Iterator[MoveRow]:
    """Every answer, and every move that a student made in a match."""
    marks = classroom.marker.of_class(room)
    for planned in room.tasks():
        matches = classroom.marker.replayed(room, planned)
        yield from budgeted(partial(_rows_of_step, room, planned, roster, marks, matches))


def step_reports(classroom: Classroom, room: Room) -> list[tuple[PlannedStep, StepReport]]:
    def report(planned: PlannedStep) -> StepReport:
        state = room.state(planned, classroom.services.boards)
        step, responses = planned.step, RoomResponses(classroom, room, planned)
        own = step.report(state, responses)
        if step.matches_due or not responses.scores():
            return own
        # A room from an earlier release may have a crowd step that each student played alone.
        alone = step.taken_alone().report(state, responses)
        return alone._replace(readouts=list(dict.fromkeys([*own.readouts, *alone.readouts])))

    return [(planned, report(planned)) for planned in room.tasks()]


def _rows_of_step(
    room: Room,
    planned: PlannedStep,
    roster: Sequence[Student],
    marks: Mapping[str, Marks],
    matches: Mapping[str, Match[Any]],
) -> list[MoveRow]:
    rows = []
    for student in roster:
        own = marks[student.id]
        choices = [_answered(answer) for answer in own.answers if answer.step == planned.id]
        for played in own.matches:
            if played.id in matches:
                choices += _own_moves(played, matches[played.id])
        rows += [_move_row(room, planned, student, choice) for choice in choices]
    return rows


def _student_row(standing: Standing, steps: int) -> StudentRow:
    checkpoint()
    marks, common, play = standing.marks, standing.common, standing.play
    everything = marks.tally()
    scores = marks.scores()
    begun = sum(match.half_played for match in marks.matches)
    return StudentRow(
        rank=standing.rank,
        name=standing.student.name,
        student_id=standing.student.student_id,
        steps_taken_part_in=len(marks.steps()),
        steps_in_lesson=steps,
        common_positions=standing.questions,
        common_answered=common.decisions,
        common_right=common.right,
        common_mistakes=round(standing.price, DIGITS),
        matches_finished=len(scores),
        decisions=play.decisions,
        play_mistakes=round(play.mistakes, DIGITS),
        mistakes_per_decision=play.per_decision and round(play.per_decision, DIGITS),
        mean_score=round(fmean(scores), DIGITS) if scores else None,
        unanswered_charge=round(standing.charge, DIGITS),
        matches_unfinished=begun,
        play_wrong=play.wrong,
        all_decisions=everything.decisions,
        all_wrong=everything.wrong,
        all_mistakes=round(everything.mistakes, DIGITS),
    )


def _answered(answer: MarkedAnswer) -> _Choice:
    given = answer.position, answer.choice, answer.best
    return _Choice(answer.round, None, *given, answer.mistake, None, answer.counts_as)


def _own_moves(played: MarkedMatch, match: Match[Any]) -> Iterator[_Choice]:
    for number, move in enumerate(match.moves, 1):
        if move.side == match.side:
            best = match.coach.values(move.state).best
            given = match.game.position(move.state), move.action, best
            price = move.price.mistake, move.price.luck
            yield _Choice(played.number, number, *given, *price, played.move_counts_as(number - 1))


def _move_row(room: Room, planned: PlannedStep, student: Student, choice: _Choice) -> MoveRow:
    checkpoint()
    best = choice.best
    return MoveRow(
        student.name,
        student.student_id,
        room.place(planned.id),
        planned.step.kind,
        planned.step.title,
        choice.round + 1,
        choice.move,
        json.dumps(choice.position, ensure_ascii=False),
        choice.choice,
        " ".join(best) if isinstance(best, Sequence) else round(best, DIGITS),
        choice.mistake and round(choice.mistake, DIGITS),
        choice.luck and round(choice.luck, DIGITS),
        choice.counts_as,
    )
