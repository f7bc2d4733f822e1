"""Matches in a room: the step sets the board and the coach, and the server the seed."""

from typing import Any

from sqlalchemy import Update, func, select, update

from gittins_engine.play.match import Match
from gittins_playground.classroom.room import Room
from gittins_playground.lessons.planning import PlannedStep
from gittins_playground.matches.live import LiveMatch, Seat
from gittins_playground.services import Services
from gittins_playground.storage.database import Work
from gittins_playground.storage.tables import matches, moves


def seat_match(
    services: Services,
    room: Room,
    planned: PlannedStep,
    player: str,
    number: int,
    match: Match[Any],
) -> LiveMatch:
    """Store `match` as the player's `number`th. Raises `IntegrityError` if they have one."""
    solved, seat = services.boards.stored(planned.board), Seat(room.code, planned.id, number)
    helped = bool(room.progress_of(planned).reopened)
    coach = planned.step.coach_mode
    return services.matches.start(player, solved, None, match, coach, helped, seat)


def noting_reveal(room: Room, planned: PlannedStep) -> Work[object]:
    """Note how far each open match of the step has got. Its later moves do not count for rank."""
    turn = select(func.count()).where(moves.c.match == matches.c.id).scalar_subquery()
    still_open = matches.c.score.is_(None) & matches.c.turn_at_reveal.is_(None)
    statement = _updating(room, planned).where(still_open).values(turn_at_reveal=turn)
    return lambda connection: connection.execute(statement)


def forgetting_reveal(room: Room, planned: PlannedStep) -> Work[object]:
    return lambda connection: connection.execute(
        _updating(room, planned).values(turn_at_reveal=None)
    )


def _updating(room: Room, planned: PlannedStep) -> Update:
    return update(matches).where(matches.c.room == room.code, matches.c.step == planned.id)
