"""The students of a room, and their answers, in the database."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_playground.classroom.admission import IDLE, enrol, seated_in
from gittins_playground.classroom.names import folded, tidy_name
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.rooms import Rooms
from gittins_playground.core.effort import put_class_first
from gittins_playground.core.refusals import RefusalError
from gittins_playground.storage.database import Database, Work
from gittins_playground.storage.tables import answers, instructors, matches, rooms, students


class Student(NamedTuple):
    id: str
    player: str
    name: str
    name_fixed: bool
    student_id: str
    simulated: bool
    removed: bool


_STUDENT = select(*(students.c[field] for field in Student._fields))
_IN_ROOM = students.c.room == bindparam("code")
_MEMBER = (
    _STUDENT.add_columns(rooms.c.stamp)
    .join(rooms)
    .where(_IN_ROOM, students.c.player == bindparam("player"))
)
_OWN_ANSWER = (
    (answers.c.student == bindparam("who"))
    & (answers.c.step == bindparam("on"))
    & (answers.c.round == bindparam("in_round"))
)
_EARLIER_ANSWER = select(answers.c.value, answers.c.late).where(_OWN_ANSWER)
_CHANGE_ANSWER = update(answers).where(_OWN_ANSWER)


class Students:
    def __init__(self, database: Database, rooms: Rooms) -> None:
        self._database = database
        self._rooms = rooms

    def find(self, code: str, player: str) -> tuple[Room, Student] | None:
        """The sender's room and seat. If they have one, their event is a class's."""
        keys = {"code": code, "player": player}
        row = self._database.read(lambda connection: connection.execute(_MEMBER, keys).first())
        if row is None:
            return None
        if row.removed:
            raise RefusalError("removed", "The instructor has removed you from this room.")
        put_class_first()
        return self._rooms.as_of(code, row.stamp), Student(*row[:-1])

    def member(self, code: str, player: str) -> tuple[Room, Student]:
        """The refusal does not say whether there is such a room."""
        if found := self.find(code, player):
            return found
        raise RefusalError("outside", "You are not in such a room. It may have been deleted.")

    def roster(self, room: Room) -> list[Student]:
        query = _STUDENT.where(seated_in(room))
        ordered = query.order_by(students.c.simulated, students.c.folded_name)
        rows = self._database.rows(ordered)
        return [Student(*row) for row in rows]

    def headcount(self, room: Room) -> int:
        return self._count(seated_in(room))

    def idle(self, room: Room) -> int:
        """How many have yet to answer, move, or give a name or an ID."""
        return self._count(seated_in(room) & IDLE)

    def has_class(self, instructor: str) -> bool:
        """Whether there is a real student in any of their rooms."""
        query = select(students.c.id).where(
            instructors.c.player == instructor,
            students.c.room == instructors.c.room,
            ~(students.c.simulated | students.c.removed),
        )
        return self._database.scalar(query.limit(1)) is not None

    def admit(self, room: Room, player: str) -> None:
        def enrol_one(connection: Connection) -> None:
            if connection.execute(_MEMBER, {"code": room.code, "player": player}).first() is None:
                enrol(connection, room, [player])

        self._rooms.write_in(room, enrol_one)

    def update(self, room: Room, student: str, name: str | None = None, **values: object) -> None:
        if name is not None:
            name = tidy_name(name)
            values |= {"name": name, "folded_name": folded(name)}
        if name is not None or values.get("student_id"):
            values["has_profile"] = True
        own = (students.c.id == student) & (students.c.room == room.code) & ~students.c.simulated
        statement = update(students).where(own).values(values)
        try:
            changed = self._database.write(lambda database: database.execute(statement).rowcount)
        except IntegrityError:
            raise InputError(f"Someone in this room is already called {name}.") from None
        if not changed:
            raise InputError("There is no such student in this room.")

    def _count(self, who: ColumnElement[bool]) -> int:
        query = select(func.count()).select_from(students).where(who)
        return self._database.read(lambda connection: connection.execute(query).scalar_one())


def erase_staff_matches(connection: Connection, room: Room) -> None:
    """Put back the live boards of the instructors and the projector."""
    players = select(students.c.player).where(students.c.room == room.code)
    of_staff = (matches.c.room == room.code) & matches.c.player.not_in(players)
    connection.execute(delete(matches).where(of_staff))


def answering(room: Room, step: int, round: int, values: Mapping[str, str]) -> Work[None]:
    """Store answers, by student. One can be changed until its student has seen the truth."""
    late = round in room.progress_of(room.planned(step)).reopened

    def store(connection: Connection) -> None:
        for student, value in values.items():
            key = {"who": student, "on": step, "in_round": round}
            answer = {"value": value, "late": late}
            earlier = connection.execute(_EARLIER_ANSWER, key).first()
            if earlier is None:
                place = {"student": student, "room": room.code, "step": step, "round": round}
                connection.execute(insert(answers), place | answer)
            elif earlier.late == late:
                connection.execute(_CHANGE_ANSWER, key | answer)
            elif earlier.value != value:
                raise RefusalError("closed", "You have already answered this one.")

    return store


def forgetting_later_answers(room: Room, round: int) -> Work[object]:
    """Erase the answers to the current step's rounds after this one."""
    later = (answers.c.room == room.code) & (answers.c.step == room.at) & (answers.c.round > round)
    return lambda connection: connection.execute(delete(answers).where(later))
