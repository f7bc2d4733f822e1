"""Rooms in the database, and who teaches in them."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from gittins_engine.memory import MEMORY
from gittins_playground.classroom.names import generated_codes
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.stored_lessons import (
    PlannedLesson,
    StoredLessons,
    delete_if_unused,
)
from gittins_playground.core.concurrency import Locks
from gittins_playground.core.refusals import RefusalError
from gittins_playground.storage.database import Database, T, Work
from gittins_playground.storage.tables import answers, instructors, matches, rooms

MAX_ROOMS_A_PLAYER = 50
ATTEMPTS = 20

_STAMP = select(rooms.c.stamp).where(rooms.c.code == bindparam("code"))
_HELD_STAMP = _STAMP.with_for_update(read=True)


class OutdatedError(Exception):
    """The room changed between reading it and writing on the strength of it."""


class Rooms:
    def __init__(self, database: Database, lessons: StoredLessons) -> None:
        self._database = database
        self._lessons = lessons
        self._locks = Locks()

    def check_space(self, instructor: str) -> None:
        self._database.read(lambda connection: _check_space(connection, instructor))

    def open(self, instructor: str, title: str, lesson: PlannedLesson) -> Room:
        """The new room, without its steps."""

        def store(connection: Connection) -> Room:
            _check_space(connection, instructor)
            code = next(
                code
                for code in generated_codes()
                if connection.scalar(_STAMP, {"code": code}) is None
            )
            key, screen, seed, stamp = (secrets.token_urlsafe(16) for _ in range(4))
            ticket = secrets.token_urlsafe(6)  # Short, for a QR code that scans from the back row.
            room = Room(
                code=code,
                key=key,
                screen=screen,
                ticket=ticket,
                seed=seed,
                title=title,
                lesson=lesson.hash,
                stamp=stamp,
            )
            lesson.store(connection)
            row = {"code": code, "title": title, "opened": time.time(), **_changing(room)}
            connection.execute(insert(rooms), row)
            connection.execute(insert(instructors), {"room": code, "player": instructor})
            return room

        return until_current(lambda: self._write(store))

    def find(self, code: str) -> Room | None:
        stamp = self._database.scalar(_STAMP, {"code": code})
        return None if stamp is None else self.as_of(code, stamp)

    def as_of(self, code: str, stamp: str) -> Room:
        """The room with this stamp, which the database has just given, or a later one."""
        with self._locks[code]:
            room: Room | None = MEMORY.get(("room", code))
            if room is None or room.stamp != stamp:
                query = select(rooms.c.content).where(rooms.c.code == code)
                content = self._database.scalar(query)
                if content is None:
                    raise RefusalError("outside", "This room has been deleted.")
                MEMORY.put(("room", code), room := Room.model_validate_json(content))
        return room.but(steps=self._lessons.steps(room.lesson))

    def taught(self, code: str, player: str) -> Room:
        """The room, for its instructor. The refusal does not say whether there is such a room."""
        query = _STAMP.join(instructors).where(instructors.c.player == player)
        stamp = self._database.scalar(query, {"code": code})
        if stamp is None:
            message = (
                "You are not the instructor of such a room. It may have been deleted. "
                "If it was not, open its private link first."
            )
            raise RefusalError("forbidden", message)
        return self.as_of(code, stamp)

    def taught_by(self, player: str) -> "Sequence[Row[str, str, float]]":
        """The code, title and opening time of each of their rooms, latest first."""
        query = (
            select(rooms.c.code, rooms.c.title, rooms.c.opened)
            .join(instructors)
            .where(instructors.c.player == player)
            .order_by(rooms.c.opened.desc())
        )
        return self._database.rows(query)

    def add_instructor(self, room: Room, player: str) -> None:
        row = {"room": room.code, "player": player}
        with suppress(IntegrityError):
            self._database.write(lambda connection: connection.execute(insert(instructors), row))

    def save(self, room: Room, also: Work[object] = lambda _: None) -> Room:
        """Store a changed room as its next version, in one transaction with `also`."""

        def store(connection: Connection) -> Room:
            saved = _advance(connection, room)
            also(connection)
            return saved

        return self._write(store)

    def save_with_lesson(self, room: Room, lesson: PlannedLesson) -> Room:
        def store(connection: Connection) -> Room:
            lesson.store(connection)
            saved = _advance(connection, room.but(lesson=lesson.hash))
            delete_if_unused(connection, room.lesson)
            return saved

        return self._write(store).but(steps=self._lessons.steps(lesson.hash))

    def write_in(self, room: Room, work: Work[T]) -> T:
        """Do `work` only if the room is still as it was read: no vote slips in after its reveal."""

        def guarded(connection: Connection) -> T:
            if connection.scalar(_HELD_STAMP, {"code": room.code}) != room.stamp:
                raise OutdatedError
            return work(connection)

        return self._write(guarded)

    def restart(self, room: Room, also: Work[object] = lambda _: None) -> Room:
        """Erase every answer and match, and keep the lesson and the students."""

        def erase(connection: Connection) -> None:
            connection.execute(delete(matches).where(matches.c.room == room.code))
            connection.execute(delete(answers).where(answers.c.room == room.code))
            also(connection)

        return self.save(room.afresh(), also=erase)

    def delete(self, room: Room) -> None:
        def remove(connection: Connection) -> None:
            _advance(connection, room)
            connection.execute(delete(matches).where(matches.c.room == room.code))
            connection.execute(delete(rooms).where(rooms.c.code == room.code))
            delete_if_unused(connection, room.lesson)

        self._write(remove)
        MEMORY.forget(("room", room.code))

    def _write(self, work: Work[T]) -> T:
        try:
            return self._database.write(work)
        except IntegrityError:  # Another process has just stored the same name, answer or lesson.
            raise OutdatedError from None


def until_current(attempt: Callable[[], T]) -> T:
    """Repeat `attempt`, which reads a room and then writes, until no change came in between."""
    for _ in range(ATTEMPTS):
        with suppress(OutdatedError):
            return attempt()
    raise RefusalError("busy", "The room keeps changing, so that did nothing. Try again.")


def same_secret(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(), secret.encode())


def _advance(connection: Connection, room: Room) -> Room:
    """Store `room` as its next version, if no other has been stored since it was read."""
    saved = room.but(version=room.version + 1, stamp=secrets.token_urlsafe(16))
    unchanged = (rooms.c.code == room.code) & (rooms.c.stamp == room.stamp)
    if connection.execute(update(rooms).where(unchanged).values(_changing(saved))).rowcount == 0:
        raise OutdatedError
    return saved


def _changing(room: Room) -> dict[str, object]:
    columns = room.model_dump(include={"version", "stamp", "lesson"})
    return columns | {"content": room.model_dump_json()}


def _check_space(connection: Connection, instructor: str) -> None:
    own = select(func.count()).where(instructors.c.player == instructor)
    if connection.execute(own).scalar_one() >= MAX_ROOMS_A_PLAYER:
        raise RefusalError("busy", f"You have {MAX_ROOMS_A_PLAYER} rooms. Delete one first.")
