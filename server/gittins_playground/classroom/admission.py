"""Who has a seat in a room. New identities are free, so seats yield to those who take part.

A student is idle until they answer, move, or give a name or an ID. Unseating one erases nothing of
theirs, and a phone that is really in the hall joins again by itself.
"""

import secrets
import time
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from gittins_playground.classroom.names import SIMULATED, folded, generated_names
from gittins_playground.classroom.room import Room
from gittins_playground.core.refusals import RefusalError
from gittins_playground.storage.database import Work
from gittins_playground.storage.tables import answers, matches, moves, students

MAX_STUDENTS = 2_000

_HAS_ANSWERED = select(answers.c.step).where(answers.c.student == students.c.id).exists()
_HAS_MOVED = (
    select(moves.c.turn)
    .where(moves.c.match == matches.c.id)
    .where(matches.c.player == students.c.player, matches.c.room == students.c.room)
    .exists()
)
IDLE = ~(students.c.simulated | students.c.has_profile | _HAS_ANSWERED | _HAS_MOVED)


def seated_in(room: Room) -> ColumnElement[bool]:
    return (students.c.room == room.code) & ~students.c.removed


def enrol(
    connection: Connection, room: Room, players: Sequence[str], simulated: bool = False
) -> None:
    """Add students under generated names. The label of a simulated one is part of its name."""
    seated = connection.execute(select(func.count()).where(seated_in(room))).scalar_one()
    if (short := seated + len(players) - MAX_STUDENTS) > 0:
        _free_seats(connection, room, short)
    for player in players:
        offers = (name + SIMULATED if simulated else name for name in generated_names())
        name = next(name for name in offers if not _is_taken(connection, room, name))
        row = {
            "id": secrets.token_urlsafe(9),
            "room": room.code,
            "player": player,
            "name": name,
            "folded_name": folded(name),
            "name_fixed": False,
            "student_id": "",
            "has_profile": False,
            "simulated": simulated,
            "removed": False,
            "joined": time.time(),
        }
        connection.execute(insert(students), row)


def clearing_idle(room: Room) -> Work[object]:
    """Their empty matches stay, because a phone that joins again may have one on its screen."""
    return lambda connection: connection.execute(delete(students).where(seated_in(room), IDLE))


def clearing_recent(room: Room, minutes: int) -> Work[None]:
    """Unseat all who joined in the last `minutes`, and erase their work."""
    recent = ~students.c.simulated & (students.c.joined > time.time() - 60 * minutes)
    return lambda connection: _unseat(connection, room, recent)


def expelling(room: Room, student: str) -> Work[None]:
    """Erase a student's work, name and ID, and keep just enough to stop them coming back."""

    def expel(connection: Connection) -> None:
        _erase_work(connection, room, who := students.c.id == student)
        blank = {"removed": True, "name": "", "folded_name": f"\n{student}", "student_id": ""}
        connection.execute(update(students).where(students.c.room == room.code, who).values(blank))

    return expel


def dismiss_simulated(connection: Connection, room: Room) -> None:
    _unseat(connection, room, students.c.simulated)


def _free_seats(connection: Connection, room: Room, count: int) -> None:
    """Unseat the earliest idle students in the later half of the room.

    That spares a class that came before a flood, and gives a latecomer time to take part.
    """
    latest = select(students.c.id).where(seated_in(room)).order_by(students.c.joined.desc())
    later_half = students.c.id.in_(latest.limit(MAX_STUDENTS // 2).correlate(None))
    idle = select(students.c.id).where(later_half, IDLE).order_by(students.c.joined).limit(count)
    chosen = connection.scalars(idle).all()
    if len(chosen) < count:
        raise RefusalError("full", f"A room holds at most {MAX_STUDENTS:,} students.")
    connection.execute(delete(students).where(students.c.id.in_(chosen)))


def _is_taken(connection: Connection, room: Room, name: str) -> bool:
    named = (students.c.room == room.code) & (students.c.folded_name == folded(name))
    return connection.scalar(select(students.c.id).where(named)) is not None


def _unseat(connection: Connection, room: Room, who: ColumnElement[bool]) -> None:
    _erase_work(connection, room, who)
    connection.execute(delete(students).where(seated_in(room), who))


def _erase_work(connection: Connection, room: Room, who: ColumnElement[bool]) -> None:
    chosen = (students.c.room == room.code) & who
    players, ids = (select(column).where(chosen) for column in (students.c.player, students.c.id))
    played = (matches.c.room == room.code) & matches.c.player.in_(players)
    connection.execute(delete(matches).where(played))
    connection.execute(delete(answers).where(answers.c.student.in_(ids)))
