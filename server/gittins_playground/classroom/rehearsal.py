"""A rehearsal: simulated students of mixed skill, who answer and play as real ones do.

They act only while an instructor or a projector is watching, and within a budget.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

import gevent
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError, OperationalError

from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.memory import MEMORY
from gittins_engine.play.match import Match
from gittins_playground.classroom.admission import dismiss_simulated, enrol
from gittins_playground.classroom.class_work import ClassWork
from gittins_playground.classroom.pushes import RoomPushes
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.rooms import OutdatedError, Rooms
from gittins_playground.classroom.seats import seat_match
from gittins_playground.classroom.students import Student, Students, answering, erase_staff_matches
from gittins_playground.core.effort import Effort, budgeted, spending
from gittins_playground.lessons.state import StepState
from gittins_playground.lessons.steps.base import Step
from gittins_playground.services import Services
from gittins_playground.web.sockets import Client

CLASS_SIZE = 120
MOVES_A_STEP = 15_000
MOVES_A_MATCH = 500
WAVES = 8
WAVE_SECONDS = 0.25
"""They answer in waves, so that the counts rise as they would in a hall."""


class Rehearsal:
    def __init__(
        self,
        services: Services,
        rooms: Rooms,
        students: Students,
        work: ClassWork,
        pushes: RoomPushes,
    ) -> None:
        self._services = services
        self._rooms = rooms
        self._students = students
        self._work = work
        self._pushes = pushes

    def begin(self, room: Room) -> Room:
        players = [f"simulated {room.code} {i}" for i in range(CLASS_SIZE)]

        def fill(connection: Connection) -> None:
            dismiss_simulated(connection, room)
            enrol(connection, room, players, simulated=True)

        return self._rooms.save(room.but(simulated=CLASS_SIZE), also=fill)

    def end(self, room: Room, afresh: bool) -> Room:
        """Send them away. The lesson starts afresh if asked, or if they were the whole class."""
        if not room.simulated:
            return room
        ended = room.but(simulated=0)

        def clear(connection: Connection) -> None:
            dismiss_simulated(connection, room)
            erase_staff_matches(connection, room)

        if afresh or all(student.simulated for student in self._students.roster(room)):
            return self._rooms.restart(ended, also=clear)
        return self._rooms.save(ended.but(run=room.run + 1), also=clear)

    def keep_up(self, room: Room, watcher: Client) -> None:
        """Have them do what the room now asks, unless they are at it. Twice is harmless."""
        planned = room.current
        asking = planned.step.has_reveal and not room.progress_of(planned).revealed
        if not (room.simulated and asking):
            return
        watchers: set[str] | None = MEMORY.get(_watchers_key(room))
        if watchers is None:
            MEMORY.put(_watchers_key(room), watchers := set())
            gevent.spawn(self._act, room, watchers)
        watchers.intersection_update(self._services.sockets.clients)
        watchers.add(watcher.sid)

    def _act(self, room: Room, watchers: set[str]) -> None:
        clients = self._services.sockets.clients
        effort = Effort(lambda: any(sid in clients for sid in tuple(watchers)))
        # They stop as soon as the room changes; `keep_up` then starts them on what it has become.
        with suppress(OutdatedError, InputError, OperationalError), spending(effort):
            try:
                self._act_in_waves(room)
            except TooLargeError:
                if effort.spent <= effort.budget:  # Nobody was watching. They go on when one looks.
                    MEMORY.forget(_watchers_key(room))
                    self._pushes.tell_staff_soon(room.code)

    def _act_in_waves(self, room: Room) -> None:
        act = self._play if room.current.step.matches_due else self._answer
        state = room.state(room.current, self._services.boards)
        simulated = [student for student in self._students.roster(room) if student.simulated]
        for wave in range(WAVES):
            act(state, room, simulated[wave::WAVES])
            self._pushes.tell_staff_soon(room.code)
            gevent.sleep(WAVE_SECONDS)

    def _answer(self, state: StepState, room: Room, students: Sequence[Student]) -> None:
        for round in room.open_rounds(room.current):
            values = budgeted(partial(_guesses, room.current.step, state, students, round))
            self._rooms.write_in(room, answering(room, room.at, round, values))

    def _play(self, state: StepState, room: Room, students: Sequence[Student]) -> None:
        planned = room.current
        left = MOVES_A_STEP - self._work.simulated_moves(room, planned)
        for student in students:
            own = self._work.own_matches(room, planned, student.player)
            if any(match.score is None for match in own):
                continue
            for number in range(len(own), planned.step.matches_due):
                if left <= 0:
                    return
                moves = min(left, MOVES_A_MATCH)
                match = budgeted(partial(_played, planned.step, state, student, moves))
                self._rooms.write_in(room, lambda _: None)  # Stops them if the room has moved on.
                with suppress(IntegrityError):
                    seat_match(self._services, room, planned, student.player, number, match)
                left -= match.turn
                if not match.over:
                    break


def _watchers_key(room: Room) -> tuple[str, ...]:
    """Under this are the sockets that have looked at the room since it last changed."""
    return "rehearsal", room.key, room.stamp


def _guesses(
    step: Step, state: StepState, students: Sequence[Student], round: int
) -> dict[str, str]:
    question = step.questions(state)[round]
    return {
        each.id: question.guess(_skill(each), Random(f"{each.id} {state.id} {round}"))
        for each in students
    }


def _played(step: Step, state: StepState, student: Student, moves: int) -> Match[Any]:
    """A match, played to its end or for about so many moves."""
    match, skill, dice = step.new_match(state), _skill(student), Random()
    match.let_computer_move()
    while not match.over and match.turn < moves:
        checkpoint()
        knows = dice.random() < skill
        choices = match.coach.values(match.state).best if knows else match.game.actions(match.state)
        match.play(dice.choice(choices))
    return match


def _skill(student: Student) -> float:
    return Random(student.id).random()
