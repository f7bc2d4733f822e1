"""The socket events of students. Each acts for the sender alone: none of them names a student."""

from typing import Annotated

from pydantic import Field
from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json
from gittins_playground.classroom.guesses import Guesses
from gittins_playground.classroom.instructor_events import projected
from gittins_playground.classroom.lessons import (
    Crowd,
    Estimate,
    Explain,
    Leaderboard,
    Quiz,
    Revealing,
)
from gittins_playground.classroom.names import one_line
from gittins_playground.classroom.requests import Count, InRoom, Look
from gittins_playground.classroom.room import Room, Slot, matches_due, rounds_asked
from gittins_playground.classroom.rooms import OutdatedError, same_secret, until_current
from gittins_playground.classroom.school import School
from gittins_playground.classroom.seats import new_match, noting_reveal, seat_match
from gittins_playground.classroom.sharing import SHARED_SECONDS
from gittins_playground.classroom.students import Student, answering
from gittins_playground.classroom.views import slot_of
from gittins_playground.core.fields import Word
from gittins_playground.core.refusals import RefusalError
from gittins_playground.matches.live import LiveMatch
from gittins_playground.web.sockets import Client

LARGEST_ESTIMATE = 10**12
MATCHES_TO_EXPLORE = 100
"""How often one viewer may start the board of an explanation."""


class Join(Look):
    ticket: Word | None = None


class OnStep(InRoom):
    step: Count


class Answer(OnStep):
    round: Count = 0
    run: Count | None = None
    """The step's `run`, so that an answer sent before a fresh start cannot land after it."""
    value: Word | Annotated[float, Field(strict=True)]


class TakeSeat(OnStep):
    number: Count | None = None
    """Which of their matches; by default the latest, or the first if they have none."""
    screen: Word | None = None


class Profile(InRoom):
    name: Word | None = None
    student_id: Word | None = None


class StudentEvents:
    def __init__(self, school: School) -> None:
        self._school = school
        self._students = school.students
        self._guesses = Guesses()

    def join(self, client: Client, request: Join) -> Json:
        if found := self._students.find(request.room, client.player):
            return self._show(client, request, *found)
        until_current(lambda: self._admit(client, request))
        self._school.news.tell_staff_soon(request.room)
        return self.view(client, request)

    def view(self, client: Client, request: Look) -> Json:
        return self._show(client, request, *self._students.member(request.room, client.player))

    def answer(self, client: Client, request: Answer) -> Json:
        def store() -> None:
            room, student = self._students.member(request.room, client.player)
            slot = slot_of(room, student)
            if (
                slot.id != request.step
                or request.run not in (None, room.run)
                or not isinstance(slot.step, Revealing)
                or matches_due(room, slot)
                or not _is_open(room, slot)
                or request.round not in rounds_asked(room, slot)
            ):
                raise RefusalError("closed", "That question closed before your answer arrived.")
            values = {student.id: self._value(room, slot, request)}
            self._school.rooms.write_in(room, answering(room, slot.id, request.round, values))

        until_current(store)
        self._school.news.tell_staff_soon(request.room)
        return {}

    def play(self, client: Client, request: TakeSeat) -> Json:
        """Open one of the sender's matches of a step, starting it if it is their next."""
        return until_current(lambda: self._take_seat(client, request))

    def go(self, client: Client, request: OnStep) -> Json:
        room, student = self._students.member(request.room, client.player)
        if not room.homework:
            raise RefusalError("forbidden", "The instructor sets the pace in this room.")
        self._students.update(room, student.id, step=room.slot(request.step).id)
        return {}

    def profile(self, client: Client, request: Profile) -> Json:
        room, student = self._students.member(request.room, client.player)
        name = None if request.name == student.name else request.name
        if name is not None and student.name_fixed:
            raise RefusalError("forbidden", "The instructor chose your name in this room.")
        known_as = student.student_id if request.student_id is None else request.student_id
        self._students.update(room, student.id, name, student_id=one_line(known_as))
        self._school.news.tell_staff_soon(room.code)
        if name is not None and isinstance(room.current.step, Leaderboard):
            self._school.news.tell_class_after(room.code, SHARED_SECONDS)
        return {}

    def review(self, client: Client, request: InRoom) -> Json:
        room, student = self._students.member(request.room, client.player)
        marks = self._school.markbook.of_student(room, student)
        return {"review": self._school.views.review(room, student, marks)}

    def _show(self, client: Client, request: Look, room: Room, student: Student) -> Json:
        if self._school.news.follow_as_student(client, room.code):
            # A change made just before it began to follow was pushed to the others only.
            room, student = self._students.member(room.code, client.player)
        return {"view": self._school.views.for_student(room, student, request.known)}

    def _take_seat(self, client: Client, request: TakeSeat) -> Json:
        school = self._school
        if request.screen is None:
            room, student = self._students.member(request.room, client.player)
            here = slot_of(room, student)
        else:
            room = projected(school, request.room, request.screen)
            here = room.current
            if not isinstance(room.slot(request.step).step, Explain):
                raise RefusalError("forbidden", "The projector plays only in an explanation.")
        slot = room.slot(request.step)
        own = school.records.own_matches(room, slot, client.player)
        number = max(len(own) - 1, 0) if request.number is None else request.number
        if number < len(own):
            with school.services.matches.open(own[number].id, True, client.player) as live:
                return self._seated(client, live, number)
        exploring = isinstance(slot.step, Explain)
        allowed = MATCHES_TO_EXPLORE if exploring else matches_due(room, slot)
        if slot is not here or not _is_open(room, slot) or number >= allowed:
            raise RefusalError("closed", "There are no more matches to play in this step.")
        if number > len(own) or not (exploring or all(each.score is not None for each in own)):
            raise InputError("Finish your match before you start another.")
        solved = school.services.boards.stored(slot.board)
        match = solved.work(lambda: new_match(solved.coach, slot))
        try:
            live = seat_match(school.services, room, slot, client.player, number, match)
        except IntegrityError:  # Another tab of theirs has just started it.
            raise OutdatedError from None
        if (now := school.rooms.find(room.code)) and not _is_open(now, slot):
            # The reveal came while the match was being stored, and may have missed it.
            school.services.database.write(noting_reveal(now, slot))
        return self._seated(client, live, number)

    def _seated(self, client: Client, live: LiveMatch, number: int) -> Json:
        self._school.services.sockets.follow(client, f"match:{live.id}")
        return {"view": {**live.whole_view(client.player), "number": number}}

    def _admit(self, client: Client, request: Join) -> None:
        room = self._school.rooms.find(request.room)
        if room is None or not same_secret(request.ticket, room.ticket):
            self._guesses.check(client)
        if room is None:
            self._guesses.miss(client)
            raise RefusalError("missing", "No room has that code. Check it against the screen.")
        if room.locked:
            raise RefusalError("locked", "The instructor has locked this room.")
        self._students.admit(room, client.player)

    def _value(self, room: Room, slot: Slot, request: Answer) -> str:
        value = request.value
        if isinstance(slot.step, Estimate):
            if isinstance(value, str) or abs(value) > LARGEST_ESTIMATE:
                raise InputError(f"An estimate is a number of size at most {LARGEST_ESTIMATE:,}.")
            return repr(float(value))
        if isinstance(slot.step, Crowd):
            actions = self._school.views.crowd(room, slot)["actions"]
        else:
            game = self._school.services.boards.stored(slot.board).coach.game
            index = request.round if isinstance(slot.step, Quiz) else 0
            actions = game.actions(game.restore(slot.positions[index]))
        if not isinstance(value, str) or value not in actions:
            raise InputError(f"{value!r} is not a move here. Try: {', '.join(actions)}.")
        return value


def _is_open(room: Room, slot: Slot) -> bool:
    return room.homework or not room.progress_of(slot).revealed


def register(school: School) -> None:
    events, on = StudentEvents(school), school.services.sockets.on
    on("room:join", Join, events.join)
    on("room:view", Look, events.view)
    on("room:answer", Answer, events.answer)
    on("room:play", TakeSeat, events.play)
    on("room:go", OnStep, events.go)
    on("room:profile", Profile, events.profile)
    on("room:review", InRoom, events.review)
    on("echo", Data, lambda _client, _request: {})
