"""The socket events of students. Each acts for the sender alone: none of them names a student."""

from typing import Annotated

from pydantic import Field
from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.instructor_events import projected
from gittins_playground.classroom.names import one_line
from gittins_playground.classroom.requests import Count, RoomRequest, ViewRequest
from gittins_playground.classroom.responses import SHARED_SECONDS, RoomResponses
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.rooms import OutdatedError, same_secret, until_current
from gittins_playground.classroom.seats import noting_reveal, seat_match
from gittins_playground.classroom.students import Student, answering
from gittins_playground.classroom.views import RoomViews
from gittins_playground.classroom.wrong_codes import WrongCodeLimit
from gittins_playground.core.fields import Word
from gittins_playground.core.refusals import RefusalError
from gittins_playground.lessons.planning import PlannedStep
from gittins_playground.matches.live import LiveMatch
from gittins_playground.web.sockets import Client

MATCHES_TO_EXPLORE = 100
"""How often one viewer may start the board of an explanation."""


class JoinRequest(ViewRequest):
    ticket: Word | None = None


class StepRequest(RoomRequest):
    step: Count


class StepAnswerRequest(StepRequest):
    round: Count = 0
    run: Count | None = None
    """The step's `run`, so that an answer sent before a fresh start cannot land after it."""
    value: Word | Annotated[float, Field(strict=True)]


class PlayRequest(StepRequest):
    number: Count | None = None
    """Which of their matches; by default the latest, or the first if they have none."""
    screen: Word | None = None


class ProfileRequest(RoomRequest):
    name: Word | None = None
    student_id: Word | None = None


class StudentEvents:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._students = classroom.students
        self._views = RoomViews(classroom)
        self._wrong_codes = WrongCodeLimit()

    def join(self, client: Client, request: JoinRequest) -> Json:
        if found := self._students.find(request.room, client.player):
            return self._show(client, request, *found)
        until_current(lambda: self._admit(client, request))
        self._classroom.pushes.tell_staff_soon(request.room)
        return self.view(client, request)

    def view(self, client: Client, request: ViewRequest) -> Json:
        return self._show(client, request, *self._students.member(request.room, client.player))

    def answer(self, client: Client, request: StepAnswerRequest) -> Json:
        def store() -> None:
            room, student = self._students.member(request.room, client.player)
            planned = room.current
            if (
                planned.id != request.step
                or request.run not in (None, room.run)
                or not planned.step.takes_answers
                or not room.is_open(planned)
                or request.round not in room.open_rounds(planned)
            ):
                raise RefusalError("closed", "That question closed before your answer arrived.")
            values = {student.id: self._value(room, planned, request)}
            self._classroom.rooms.write_in(room, answering(room, planned.id, request.round, values))

        until_current(store)
        self._classroom.pushes.tell_staff_soon(request.room)
        return {}

    def play(self, client: Client, request: PlayRequest) -> Json:
        """Open one of the sender's matches of a step, starting it if it is their next."""
        return until_current(lambda: self._take_seat(client, request))

    def profile(self, client: Client, request: ProfileRequest) -> Json:
        room, student = self._students.member(request.room, client.player)
        name = None if request.name == student.name else request.name
        if name is not None and student.name_fixed:
            raise RefusalError("forbidden", "The instructor chose your name in this room.")
        known_as = student.student_id if request.student_id is None else request.student_id
        self._students.update(room, student.id, name, student_id=one_line(known_as))
        self._classroom.pushes.tell_staff_soon(room.code)
        if name is not None and room.current.step.shows_ranking:
            self._classroom.pushes.tell_class_after(room.code, SHARED_SECONDS)
        return {}

    def review(self, client: Client, request: RoomRequest) -> Json:
        room, student = self._students.member(request.room, client.player)
        marks = self._classroom.marker.of_student(room, student)
        return {"review": self._views.review(room, student, marks)}

    def _show(self, client: Client, request: ViewRequest, room: Room, student: Student) -> Json:
        if self._classroom.pushes.follow_as_student(client, room.code):
            # A change made just before it began to follow was pushed to the others only.
            room, student = self._students.member(room.code, client.player)
        return {"view": self._views.for_student(room, student, request.known)}

    def _take_seat(self, client: Client, request: PlayRequest) -> Json:
        classroom = self._classroom
        if request.screen is None:
            room, _ = self._students.member(request.room, client.player)
        else:
            room = projected(classroom, request.room, request.screen)
            if not room.planned(request.step).step.free_play:
                raise RefusalError("forbidden", "The projector plays only in an explanation.")
        planned = room.planned(request.step)
        own = classroom.work.own_matches(room, planned, client.player)
        number = max(len(own) - 1, 0) if request.number is None else request.number
        if number < len(own):
            with classroom.services.matches.open(own[number].id, True, client.player) as live:
                return self._seated(client, live, number)
        exploring = planned.step.free_play
        allowed = MATCHES_TO_EXPLORE if exploring else planned.step.matches_due
        if planned.id != room.at or not room.is_open(planned) or number >= allowed:
            raise RefusalError("closed", "There are no more matches to play in this step.")
        if number > len(own) or not (exploring or all(each.score is not None for each in own)):
            raise InputError("Finish your match before you start another.")
        state = room.state(planned, classroom.services.boards)
        match = state.board.work(lambda: planned.step.new_match(state))
        try:
            live = seat_match(classroom.services, room, planned, client.player, number, match)
        except IntegrityError:  # Another tab of theirs has just started it.
            raise OutdatedError from None
        if (now := classroom.rooms.find(room.code)) and not now.is_open(planned):
            # The reveal came while the match was being stored, and may have missed it.
            classroom.services.database.write(noting_reveal(now, planned))
        return self._seated(client, live, number)

    def _seated(self, client: Client, live: LiveMatch, number: int) -> Json:
        self._classroom.services.sockets.follow(client, f"match:{live.id}")
        return {"view": {**live.whole_view(client.player), "number": number}}

    def _admit(self, client: Client, request: JoinRequest) -> None:
        room = self._classroom.rooms.find(request.room)
        if room is None or not same_secret(request.ticket, room.ticket):
            self._wrong_codes.check(client)
        if room is None:
            self._wrong_codes.miss(client)
            raise RefusalError("missing", "No room has that code. Check it against the screen.")
        if room.locked:
            raise RefusalError("locked", "The instructor has locked this room.")
        self._students.admit(room, client.player)

    def _value(self, room: Room, planned: PlannedStep, request: StepAnswerRequest) -> str:
        state = room.state(planned, self._classroom.services.boards)
        responses = RoomResponses(self._classroom, room, planned)
        return planned.step.read_answer(state, responses, request.round, request.value)


def register(classroom: Classroom) -> None:
    events, on = StudentEvents(classroom), classroom.services.sockets.on
    on("room:join", JoinRequest, events.join)
    on("room:view", ViewRequest, events.view)
    on("room:answer", StepAnswerRequest, events.answer)
    on("room:play", PlayRequest, events.play)
    on("room:profile", ProfileRequest, events.profile)
    on("room:review", RoomRequest, events.review)
    on("echo", Data, lambda _client, _request: {})
