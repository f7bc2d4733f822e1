"""What a class has done, as the database counts it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from sqlalchemy import Row, Select, bindparam, func, select

from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.lessons.planning import PlannedStep
from gittins_playground.storage.database import Database
from gittins_playground.storage.tables import answers, matches, mistakes, moves, students

AnyRow: TypeAlias = "Row[*tuple[Any, ...]]"
Query: TypeAlias = "Select[*tuple[Any, ...]]"

# An instructor's own matches are seated in the room too, and must count for nothing.
_STUDENTS_MATCHES = matches.join(
    students, (students.c.room == matches.c.room) & (students.c.player == matches.c.player)
)
_FINISHED = matches.c.score.is_not(None)
_OWN_ANSWERS = select(answers.c.round, answers.c.value, answers.c.late).where(
    answers.c.student == bindparam("student"), answers.c.step == bindparam("step")
)
_OWN_MATCHES = (
    select(matches.c.id, matches.c.score, matches.c.mistakes)
    .where(*(matches.c[name] == bindparam(name) for name in ("room", "step", "player")))
    .order_by(matches.c.number)
)


class ClassWork:
    def __init__(self, database: Database) -> None:
        self._database = database

    def own_answers(self, student: Student, planned: PlannedStep) -> Sequence[AnyRow]:
        return self._rows(_OWN_ANSWERS, student=student.id, step=planned.id)

    def own_matches(self, room: Room, planned: PlannedStep, player: str) -> Sequence[AnyRow]:
        return self._rows(_OWN_MATCHES, room=room.code, step=planned.id, player=player)

    def split(self, room: Room, planned: PlannedStep, round: int) -> Counter[str]:
        """How many gave each answer."""
        query = (
            select(answers.c.value, func.count())
            .where(
                answers.c.room == room.code, answers.c.step == planned.id, answers.c.round == round
            )
            .group_by(answers.c.value)
        )
        return Counter(self._counts(query))

    def answers(
        self, room: Room, steps: Iterable[PlannedStep], student: Student | None = None
    ) -> Sequence[AnyRow]:
        """The class's answers, or one student's."""
        columns = (answers.c[name] for name in ("student", "step", "round", "value", "late"))
        whose = answers.c.student == student.id if student else answers.c.room == room.code
        query = select(*columns).where(whose, answers.c.step.in_([planned.id for planned in steps]))
        return self._rows(query.order_by(answers.c.round))

    def answered(self, room: Room, planned: PlannedStep, rounds: range) -> dict[str, int]:
        """By student, how many of these rounds they have answered."""
        query = (
            select(answers.c.student, func.count())
            .where(answers.c.room == room.code, answers.c.step == planned.id)
            .where(answers.c.round.between(rounds[0], rounds[-1]))
            .group_by(answers.c.student)
        )
        return self._counts(query)

    def finished(self, room: Room, planned: PlannedStep) -> dict[str, int]:
        """By student, how many matches they have finished."""
        query = select(students.c.id, func.count()).group_by(students.c.id)
        return self._counts(_finished_in(query, room, planned))

    def scores(self, room: Room, planned: PlannedStep) -> Sequence[AnyRow]:
        """Each score, how many finished matches had it, and the price of their mistakes."""
        query = select(matches.c.score, func.count(), func.sum(matches.c.mistakes))
        return self._rows(_finished_in(query.group_by(matches.c.score), room, planned))

    def matches(
        self, room: Room, steps: Iterable[PlannedStep], student: Student | None = None
    ) -> Sequence[AnyRow]:
        """The class's matches, or one student's, finished or not."""
        names = "id", "step", "number", "practice", "score", "mistakes", "decisions"
        wrong = select(func.count()).where(mistakes.c.match == matches.c.id).scalar_subquery()
        columns = (
            *(matches.c[name] for name in names),
            matches.c.turn_at_reveal,
            wrong.label("wrong"),
        )
        query = select(students.c.id.label("student"), *columns).select_from(_STUDENTS_MATCHES)
        return self._rows(_seated(query, room, steps, student).order_by(matches.c.number))

    def moves(
        self,
        room: Room,
        steps: Iterable[PlannedStep],
        student: Student | None = None,
        interrupted_only: bool = False,
    ) -> Sequence[AnyRow]:
        """The logs of those matches, each in its order.

        An interrupted match is one that is unfinished, or was so when its step was revealed.
        """
        query = select(matches.c.step, moves.c.match, moves.c.action, moves.c.outcome)
        query = query.select_from(_STUDENTS_MATCHES.join(moves, moves.c.match == matches.c.id))
        if interrupted_only:
            query = query.where(~_FINISHED | matches.c.turn_at_reveal.is_not(None))
        return self._rows(_seated(query, room, steps, student).order_by(moves.c.turn))

    def simulated_moves(self, room: Room, planned: PlannedStep) -> int:
        logs = _STUDENTS_MATCHES.join(moves, moves.c.match == matches.c.id)
        query = select(func.count()).select_from(logs).where(students.c.simulated)
        return int(self._rows(_seated(query, room, [planned], None))[0][0])

    def costliest_mistake(self, room: Room, planned: PlannedStep) -> tuple[AnyRow, AnyRow] | None:
        """The wrong move that cost the class most in all, and a match that came to it soonest.

        One that several students made comes before any that only one did.
        """
        makers, total = func.count(students.c.id.distinct()), func.sum(mistakes.c.price)
        figures = makers.label("students"), func.count().label("times"), total.label("total")
        move = mistakes.c.position, mistakes.c.action
        query = select(*move, *figures).group_by(*move).order_by((makers > 1).desc(), total.desc())
        in_matches = mistakes.c.match == matches.c.id
        for worst in self._rows(_finished_in(query.where(in_matches).limit(1), room, planned)):
            example = (
                select(mistakes.c.match, mistakes.c.turn, matches.c.player)
                .where(in_matches, move[0] == worst.position, move[1] == worst.action)
                .order_by(mistakes.c.turn, matches.c.started)
            )
            for first in self._rows(_finished_in(example.limit(1), room, planned)):
                return worst, first
        return None

    def _counts(self, query: Query) -> dict[str, int]:
        return {row[0]: row[1] for row in self._rows(query)}

    def _rows(self, query: Query, **keys: object) -> Sequence[AnyRow]:
        return self._database.read(lambda connection: connection.execute(query, keys).all())


def _finished_in(query: Query, room: Room, planned: PlannedStep) -> Query:
    """`query`, over the matches that students have finished in a step."""
    return _seated(query.select_from(_STUDENTS_MATCHES), room, [planned], None).where(_FINISHED)


def _seated(
    query: Query, room: Room, steps: Iterable[PlannedStep], student: Student | None
) -> Query:
    query = query.where(
        matches.c.room == room.code, matches.c.step.in_([each.id for each in steps])
    )
    return query.where(matches.c.player == student.player) if student else query
