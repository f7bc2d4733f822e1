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
from gittins_engine.games.protocol import Action
from gittins_engine.memory import MEMORY
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match
from gittins_playground.classroom.admission import dismiss_simulated, enrol
from gittins_playground.classroom.crowd import crowd_match
from gittins_playground.classroom.lessons import Crowd, Estimate, Revealing
from gittins_playground.classroom.news import News
from gittins_playground.classroom.questions import answer_key, truth
from gittins_playground.classroom.records import Records
from gittins_playground.classroom.room import Room, Slot, matches_due, rounds_asked
from gittins_playground.classroom.rooms import OutdatedError, Rooms
from gittins_playground.classroom.seats import new_match, seat_match
from gittins_playground.classroom.students import Student, Students, answering, erase_staff_matches
from gittins_playground.core.effort import Effort, budgeted, spending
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
        self, services: Services, rooms: Rooms, students: Students, records: Records, news: News
    ) -> None:
        self._services = services
        self._rooms = rooms
        self._students = students
        self._records = records
        self._news = news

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
        slot = room.current
        asking = isinstance(slot.step, Revealing) and not room.progress_of(slot).revealed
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
                    self._news.tell_staff_soon(room.code)

    def _act_in_waves(self, room: Room) -> None:
        act = self._play if matches_due(room, room.current) else self._answer
        coach = self._services.boards.stored(room.current.board).coach
        simulated = [student for student in self._students.roster(room) if student.simulated]
        for wave in range(WAVES):
            act(coach, room, simulated[wave::WAVES])
            self._news.tell_staff_soon(room.code)
            gevent.sleep(WAVE_SECONDS)

    def _answer(self, coach: Coach[Any], room: Room, students: Sequence[Student]) -> None:
        for round in rounds_asked(room, room.current):
            values = budgeted(partial(_guesses, coach, room, students, round))
            self._rooms.write_in(room, answering(room, room.at, round, values))

    def _play(self, coach: Coach[Any], room: Room, students: Sequence[Student]) -> None:
        slot = room.current
        left = MOVES_A_STEP - self._records.simulated_moves(room, slot)
        for student in students:
            own = self._records.own_matches(room, slot, student.player)
            if any(match.score is None for match in own):
                continue
            for number in range(len(own), matches_due(room, slot)):
                if left <= 0:
                    return
                match = budgeted(partial(_played, coach, slot, student, min(left, MOVES_A_MATCH)))
                self._rooms.write_in(room, lambda _: None)  # Stops them if the room has moved on.
                with suppress(IntegrityError):
                    seat_match(self._services, room, slot, student.player, number, match)
                left -= match.turn
                if not match.over:
                    break


def _watchers_key(room: Room) -> tuple[str, ...]:
    """Under this are the sockets that have looked at the room since it last changed."""
    return "rehearsal", room.key, room.stamp


def _guesses(
    coach: Coach[Any], room: Room, students: Sequence[Student], round: int
) -> dict[str, str]:
    slot = room.current
    crowd = crowd_match(coach, room, slot) if isinstance(slot.step, Crowd) else None

    def guess(student: Student) -> str:
        dice, skill = Random(f"{student.id} {slot.id} {round}"), _skill(student)
        if isinstance(slot.step, Estimate):
            right = truth(coach, slot.step, slot.positions[0])
            return repr(float(f"{right * dice.lognormvariate(0.1, 0.5 - 0.4 * skill):.2g}"))
        if crowd:
            return _choose(coach, crowd.state, skill, dice)
        second_vote = round >= len(slot.positions)
        key = answer_key(coach, slot.step, slot.positions[0 if second_vote else round])
        knows = dice.random() < (skill**0.5 if second_vote else skill**2)
        return dice.choice(key.best if knows else list(key.prices))

    return {student.id: guess(student) for student in students}


def _played(coach: Coach[Any], slot: Slot, student: Student, moves: int) -> Match[Any]:
    """A match, played to its end or for about so many moves."""
    match, skill, dice = new_match(coach, slot), _skill(student), Random()
    match.let_computer_move()
    while not match.over and match.turn < moves:
        checkpoint()
        match.play(_choose(coach, match.state, skill, dice))
    return match


def _skill(student: Student) -> float:
    return Random(student.id).random()


def _choose(coach: Coach[Any], state: Any, skill: float, dice: Random) -> Action:
    knows = dice.random() < skill
    return dice.choice(coach.values(state).best if knows else coach.game.actions(state))
