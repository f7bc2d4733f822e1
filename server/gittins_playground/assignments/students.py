"""Who holds each ID in an assignment, and on which devices."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, Executable, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_playground.assignments.assignment import Assignment
from gittins_playground.assignments.store import MISSING
from gittins_playground.classroom.names import one_line
from gittins_playground.core.refusals import RefusalError
from gittins_playground.core.student_ids import folded_id
from gittins_playground.storage.database import Database
from gittins_playground.storage.tables import assignment_devices as devices
from gittins_playground.storage.tables import assignment_students as students
from gittins_playground.storage.tables import assignment_work as work

MAX_STUDENTS = 5_000
TAKEN = (
    "That ID is already in use in this assignment. If you gave it on another device, open your "
    "private link from there. If you cannot, or it was not you, ask your instructor to release it."
)


class Student(NamedTuple):
    id: str
    student_id: str
    folded_id: str
    name: str
    key: str | None
    """The secret in their private link. None while the ID is released."""


STUDENT = select(*(students.c[field] for field in Student._fields))


def checked_id(typed: str) -> str:
    if not any(map(str.isalnum, typed)):
        raise InputError("Type the student ID that the university gave you.")
    return one_line(typed)


def trial_id(player: str) -> str:
    """Nobody can type it, since it holds a space."""
    return f"trial {player}"


class Students:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all_of(self, assignment: Assignment) -> list[Student]:
        query = STUDENT.filter_by(assignment=assignment.id, trial=False)
        return [Student(*row) for row in self._database.rows(query.order_by(students.c.folded_id))]

    def one(self, assignment: Assignment, student: str) -> Student:
        if found := self._where(assignment=assignment.id, id=student, trial=False):
            return found
        raise RefusalError("missing", "There is no such student. Their ID may have been released.")

    def with_key(self, assignment: Assignment, key: str) -> Student:
        if found := self._where(assignment=assignment.id, key=key):
            return found
        message = "That private link no longer works, or was cut short. Give your ID to go on."
        raise RefusalError("link", message)

    def trial(self, assignment: Assignment, player: str) -> Student:
        """The student as whom an instructor tries it out."""
        who = {"assignment": assignment.id, "folded_id": trial_id(player)}
        if (found := self._where(**who)) is None:
            row = who | {"id": _new_id(), "student_id": "", "name": "", "trial": True}
            with suppress(IntegrityError):  # Another tab has done the same.
                self._database.write(lambda connection: connection.execute(insert(students), row))
            found = self._where(**who)
        if found is None:
            raise RefusalError("missing", MISSING)
        return found

    def claim(self, assignment: Assignment, player: str, typed: str, name: str) -> None:
        """Give an ID, with any work that it was released with, to the first who asks for it."""
        student_id = checked_id(typed)
        who = {"assignment": assignment.id, "folded_id": folded_id(student_id)}
        given = {"student_id": student_id, "name": one_line(name), "key": secrets.token_urlsafe(16)}

        def hold(connection: Connection) -> None:
            found = connection.execute(STUDENT.filter_by(**who)).first()
            own = select(devices.c.student).filter_by(assignment=assignment.id, player=player)
            if held := connection.scalar(own):
                if found and found.id == held:
                    return
                raise RefusalError("other", "This browser already has an ID in this assignment.")
            student = found.id if found else _new_id()
            if found is None:
                _check_space(connection, assignment)
                connection.execute(insert(students), who | given | {"id": student, "trial": False})
            else:
                free = update(students).filter_by(id=student, key=None)
                if not connection.execute(
                    free, given | {"name": given["name"] or found.name}
                ).rowcount:
                    raise RefusalError("taken", TAKEN)
            _seat(connection, assignment, player, student)

        try:
            self._database.write(hold)
        except IntegrityError:  # Another process has just stored a claim, which may be theirs.
            self._database.write(hold)

    def add_device(self, assignment: Assignment, player: str, student: Student) -> None:
        with suppress(IntegrityError):  # Another tab has done the same.
            self._database.write(lambda db: _seat(db, assignment, player, student.id))

    def remove_device(self, assignment: Assignment, player: str) -> None:
        here = delete(devices).filter_by(assignment=assignment.id, player=player)
        self._database.write(lambda connection: connection.execute(here))

    def release(self, student: Student) -> None:
        """Their link and devices stop working. The work stays with the ID."""

        def free(connection: Connection) -> None:
            connection.execute(update(students).filter_by(id=student.id), {"key": None})
            connection.execute(delete(devices).filter_by(student=student.id))

        self._database.write(free)

    def erase(self, student: Student, only_if_idle: bool = False) -> None:
        """Someone is idle until a row of their work has changed since it was dealt."""
        statement = delete(students).filter_by(id=student.id)
        if only_if_idle:
            changed = select(work.c.question).where(
                work.c.student == student.id, work.c.version > 0
            )
            statement = statement.where(~changed.exists())
        self._database.write(lambda connection: connection.execute(statement))

    def _where(self, **values: object) -> Student | None:
        rows = self._database.rows(STUDENT.filter_by(**values))
        return Student(*rows[0]) if rows else None


def correction(student: str, typed: str) -> Executable:
    """Gives a student another ID. The questions that they have been dealt stay as they are."""
    student_id = checked_id(typed)
    values = {"student_id": student_id, "folded_id": folded_id(student_id)}
    return update(students).filter_by(id=student).values(values)


def _new_id() -> str:
    return secrets.token_urlsafe(9)


def _seat(connection: Connection, assignment: Assignment, player: str, student: str) -> None:
    here = {"assignment": assignment.id, "player": player}
    connection.execute(delete(devices).filter_by(**here))
    connection.execute(insert(devices), here | {"student": student})


def _check_space(connection: Connection, assignment: Assignment) -> None:
    count = select(func.count(students.c.id)).filter_by(assignment=assignment.id, trial=False)
    if connection.execute(count).scalar_one() >= MAX_STUDENTS:
        raise RefusalError("full", f"An assignment holds at most {MAX_STUDENTS:,} students.")
