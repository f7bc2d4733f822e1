"""What Next, Back and the instructor's other commands do to a room."""

from functools import partial
from typing import Literal

from gittins_engine.errors import InputError
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.requests import ChangeRequest, Count
from gittins_playground.classroom.responses import RoomResponses
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.seats import forgetting_reveal, noting_reveal
from gittins_playground.classroom.students import forgetting_later_answers
from gittins_playground.core.fields import Word
from gittins_playground.lessons.state import Command


class DriveRequest(ChangeRequest):
    version: Count
    command: Literal["next", "back", "skip", "go", "revote", "move", "line"]
    step: Count | None = None
    action: Word | None = None
    line: Count | None = None


def drive(classroom: Classroom, room: Room, request: DriveRequest) -> Room:
    """Carry out the command, and store the room."""
    match name := room.commands().get(request.command, request.command):
        case "skip":
            return classroom.rooms.save(room.stepped(1))
        case "previous":
            return classroom.rooms.save(room.stepped(-1))
        case "go":
            if request.step is None:
                raise InputError("Say which step to go to.")
            return classroom.rooms.save(room.gone_to(request.step))
    return _drive_step(classroom, room, Command(name, request.action, request.line))


def _drive_step(classroom: Classroom, room: Room, command: Command) -> Room:
    planned, responses = room.current, RoomResponses(classroom, room, room.current)
    before = room.progress_of(planned)
    after = planned.step.driven(room.state(planned, classroom.services.boards), responses, command)
    save = partial(classroom.rooms.save, room.with_progress(after))
    if command.name == "reveal":
        return save(also=noting_reveal(room, planned))
    if command.name == "hide" and not after.reopened:  # The reveal taught the class nothing.
        return save(also=forgetting_reveal(room, planned))
    if after.log + after.taken_back != before.log + before.taken_back:
        # Any votes on later turns were for positions that this move does not lead to.
        return save(also=forgetting_later_answers(room, before.round))
    return save()
