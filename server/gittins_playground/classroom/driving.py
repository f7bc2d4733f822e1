"""What Next, Back and the instructor's other commands do to a room."""

from typing import Any, Literal

from gittins_engine.errors import InputError
from gittins_engine.play.coach import Coach
from gittins_playground.classroom.crowd import (
    crowd_match,
    last_voted_turn,
    with_crowd_move,
    without_crowd_move,
)
from gittins_playground.classroom.lessons import Crowd, Exhibit, Play
from gittins_playground.classroom.requests import Change, Count
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.school import School
from gittins_playground.classroom.seats import forgetting_reveal, noting_reveal
from gittins_playground.classroom.students import forgetting_later_answers
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Word


class Drive(Change):
    version: Count
    command: Literal["next", "back", "skip", "go", "revote", "move", "line"]
    step: Count | None = None
    action: Word | None = None
    line: Count | None = None


def drive(school: School, room: Room, request: Drive) -> Room:
    """Carry out the command, and store the room."""
    meanings = {"next": room.next_command(), "back": room.back_command()}
    command = meanings.get(request.command, request.command)
    match command:
        case "move":
            return _move(school, room, request.action)
        case "reveal":
            revealed = room.progressed(revealed=True)
            return school.rooms.save(revealed, also=noting_reveal(room, room.current))
        case "hide":
            return _hide(school, room)
    return school.rooms.save(_driven(school, room, command, request))


def _driven(school: School, room: Room, command: str, request: Drive) -> Room:
    match command:
        case "revote":
            return room.voting_again()
        case "first_vote":
            return room.back_to_first_vote(bool(school.records.split(room, room.current, 0)))
        case "take_back":
            return _move_taken_back(school, room)
        case "line":
            if request.line is None or not isinstance(room.current.step, Exhibit):
                raise InputError("Say which line of an exhibit to show.")
            return room.progressed(line=request.line)
        case "go":
            if request.step is None:
                raise InputError("Say which step to go to.")
            return room.gone_to(request.step)
    return room.stepped(-1 if command == "previous" else 1)


def _hide(school: School, room: Room) -> Room:
    slot = room.current
    if (
        isinstance(slot.step, Play)
        and not room.progress_of(slot).reopened
        and school.records.costliest_mistake(room, slot) is None
    ):  # There was no mistake to learn from.
        hidden = room.progressed(revealed=False)
        return school.rooms.save(hidden, also=forgetting_reveal(room, slot))
    return school.rooms.save(room.hidden_again())


def _move(school: School, room: Room, action: str | None) -> Room:
    slot, before = room.current, room.progress_of(room.current)
    if not isinstance(slot.step, Crowd):
        raise InputError("Only crowd play has a move for the instructor to make.")
    votes = school.records.split(room, slot, before.round)
    coach = _coach(school, room)
    moved = budgeted(lambda: with_crowd_move(coach, room, votes, action))
    after = moved.progress_of(slot)
    if after.log + after.taken_back == before.log + before.taken_back:
        return school.rooms.save(moved)
    # Any votes on later turns were for positions that this move does not lead to.
    return school.rooms.save(moved, also=forgetting_later_answers(room, before.round))


def _move_taken_back(school: School, room: Room) -> Room:
    slot, coach = room.current, _coach(school, room)

    def last_turn(room: Room) -> int | None:
        return last_voted_turn(budgeted(lambda: crowd_match(coach, room, slot)))

    room = without_crowd_move(room, last_turn(room) or 0)
    earlier = last_turn(room)
    return room.progressed(
        split={} if earlier is None else dict(school.records.split(room, slot, earlier))
    )


def _coach(school: School, room: Room) -> Coach[Any]:
    return school.services.boards.stored(room.current.board).coach
