"""The socket events of those who teach in a room, and of its projector."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Annotated, Any, TypeVar

from pydantic import Field, StrictInt

from gittins_engine.games.board import Data
from gittins_engine.games.catalogue import GAMES, built_in_board, built_in_boards
from gittins_engine.games.protocol import Json
from gittins_engine.play.telling_positions import telling_positions
from gittins_playground.classroom.admission import clearing_idle, clearing_recent, expelling
from gittins_playground.classroom.driving import Drive, drive
from gittins_playground.classroom.lessons import MAX_QUESTIONS, exhibit_titles
from gittins_playground.classroom.lessons.faults import checked_step
from gittins_playground.classroom.planning import check_size, find_lesson
from gittins_playground.classroom.questions import directions
from gittins_playground.classroom.requests import Change, InRoom, Look
from gittins_playground.classroom.room import Progress, Room, Slots, lesson_of, with_inserted
from gittins_playground.classroom.rooms import same_secret, until_current
from gittins_playground.classroom.school import School
from gittins_playground.classroom.stored_lessons import PlannedLesson
from gittins_playground.classroom.students import finalising_answers
from gittins_playground.core.concurrency import in_thread
from gittins_playground.core.effort import budgeted, put_class_first
from gittins_playground.core.fields import Word
from gittins_playground.core.refusals import RefusalError
from gittins_playground.web.sockets import Client

Request = TypeVar("Request", bound=Data)


class GivenLesson(Data):
    lesson: Word | dict[str, Any]


class Preview(Data):
    step: dict[str, Any]
    shuffle: bool = False


class Project(Look):
    screen: Word | None = None


class Insert(Change):
    step: dict[str, Any]


class Set(Change):
    locked: bool | None = None
    homework: bool | None = None


class Rehearse(Change):
    on: bool
    afresh: bool = False
    """Whether ending it also erases the work of real students."""


class Remove(Change):
    student: Word


class Rename(Remove):
    name: Word


class Clear(Change):
    minutes: Annotated[StrictInt, Field(ge=1, le=24 * 60)] | None = None
    """Clear all who joined this recently, with their work, and not those who have done nothing."""


class InstructorEvents:
    def __init__(self, school: School) -> None:
        self._school = school
        self._boards = school.services.boards
        self._planner = school.planner

    def open(self, client: Client, request: GivenLesson) -> Json:
        self._school.rooms.check_space(client.player)
        lesson = find_lesson(request.lesson)
        if isinstance(request.lesson, str):
            planned = self._planner.built_in(request.lesson)
        else:
            slots = self._planner.lesson(lesson)
            planned = self._ready_to_store(lesson.title, slots)
            self._planner.keep_boards(slots)
        room = self._school.rooms.open(client.player, lesson.title, planned)
        return {"room": room.code, "key": room.key, "screen": room.screen, "ticket": room.ticket}

    def teach(self, client: Client, request: Look) -> Json:
        room = self._school.rooms.taught(request.room, client.player)
        self._watch(client, room)
        return {"view": self._school.views.for_instructor(room, request.known)}

    def project(self, client: Client, request: Project) -> Json:
        room = projected(self._school, request.room, request.screen)
        self._watch(client, room)
        return {"view": self._school.views.for_projector(room, request.known)}

    def drive(self, client: Client, request: Drive) -> Json:
        return self._change(client, request, lambda room: drive(self._school, room, request))

    def insert(self, client: Client, request: Insert) -> Json:
        def inserted(room: Room) -> Room:
            slot = self._planner.new_step(budgeted(lambda: checked_step(request.step)))
            before = self._school.lessons.as_written(room.lesson)
            slots = with_inserted(before, slot, after=room.place(room.at))
            planned = self._ready_to_store(room.title, slots)
            self._planner.keep_boards((slot,))
            there = room.but(slots=slots).gone_to(len(before))
            return self._school.rooms.save_with_lesson(there, planned)

        return self._change(client, request, inserted)

    def set(self, client: Client, request: Set) -> Json:
        settings = request.model_dump(exclude={"room", "version"}, exclude_none=True)

        def changed(room: Room) -> Room:
            if request.homework:
                return self._school.rooms.save(room.but(**settings), also=finalising_answers(room))
            return self._school.rooms.save(room.but(**settings))

        return self._change(client, request, changed)

    def rehearse(self, client: Client, request: Rehearse) -> Json:
        def toggled(room: Room) -> Room:
            rehearsal = self._school.rehearsal
            return rehearsal.begin(room) if request.on else rehearsal.end(room, request.afresh)

        return self._change(client, request, toggled)

    def rename(self, client: Client, request: Rename) -> Json:
        room = self._commanded(client, request)
        self._school.students.update(room, request.student, request.name, name_fixed=True)
        # A new version, so that no screen goes on showing a leaderboard with the old name.
        return self._change(client, Change(room=room.code), self._school.rooms.save)

    def remove(self, client: Client, request: Remove) -> Json:
        def without(room: Room) -> Room:
            return self._school.rooms.save(room, also=expelling(room, request.student))

        return self._change(client, request, without)

    def clear(self, client: Client, request: Clear) -> Json:
        def cleared(room: Room) -> Room:
            if request.minutes is None:
                return self._school.rooms.save(room, also=clearing_idle(room))
            erased = room.but(run=room.run + 1)
            return self._school.rooms.save(erased, also=clearing_recent(room, request.minutes))

        return self._change(client, request, cleared)

    def restart(self, client: Client, request: Change) -> Json:
        return self._change(client, request, self._school.rooms.restart)

    def delete(self, client: Client, request: Change) -> Json:
        until_current(lambda: self._school.rooms.delete(self._commanded(client, request)))
        self._school.news.tell_of_deletion(request.room)
        return {}

    def copy_lesson(self, client: Client, request: InRoom) -> Json:
        room = self._school.rooms.taught(request.room, client.player)
        slots = self._school.lessons.as_written(room.lesson)
        return {"lesson": budgeted(lambda: lesson_of(room.title, slots).as_file())}

    def check_lesson(self, _client: Client, request: GivenLesson) -> Json:
        lesson = find_lesson(request.lesson)
        self._planner.lesson(lesson)
        return {"lesson": budgeted(lesson.as_file)}

    def preview(self, _client: Client, request: Preview) -> Json:
        slot = self._planner.step(budgeted(lambda: checked_step(request.step)))
        if request.shuffle and slot.board:
            coach = self._boards.stored(slot.board).coach
            start = coach.game.start
            found = budgeted(lambda: telling_positions(coach, start, MAX_QUESTIONS, Random()))
            slot = slot.model_copy(update={"positions": (found[0],)})
        return {"step": self._school.views.step(None, slot, None, Progress())}

    def catalogue(self, _client: Client, _request: Data) -> Json:
        boards = {
            game: {name: board.title for name, board in built_in_boards(game).items()}
            for game in GAMES
        }
        return {
            "boards": boards,
            "directions": in_thread(_directions),
            "exhibits": exhibit_titles(),
        }

    def _ready_to_store(self, title: str, slots: Slots) -> PlannedLesson:
        budgeted(lambda: check_size(lesson_of(title, slots)))
        planned = budgeted(lambda: PlannedLesson.of(slots))
        self._school.lessons.claim_space(planned)
        return planned

    def _commanded(self, client: Client, request: Change) -> Room:
        """The room, if it is the sender's and still as they saw it."""
        room = self._school.rooms.taught(request.room, client.player)
        if request.version is not None and request.version != room.version:
            if request.version > room.version:  # A backup was restored, and every screen is ahead.
                self._school.news.tell_everyone(room.code)
            message = "The room had just changed, so that did nothing. Look, and try again."
            raise RefusalError("stale", message, version=room.version)
        return room

    def _change(self, client: Client, request: Change, change: Callable[[Room], Room]) -> Json:
        room = until_current(lambda: change(self._commanded(client, request)))
        self._school.news.tell_everyone(room.code)
        self._school.rehearsal.keep_up(room, client)
        return {"version": room.version}

    def _watch(self, client: Client, room: Room) -> None:
        self._school.news.follow_as_staff(client, room.code)
        self._school.rehearsal.keep_up(room, client)


@cache
def _directions() -> Json:
    return {game: directions(built_in_board(game).build()) for game in GAMES}


def projected(school: School, code: str, screen: str | None) -> Room:
    room = school.rooms.find(code)
    if room is None or not same_secret(screen, room.screen):
        raise RefusalError("forbidden", "There is no such room. It may have been deleted.")
    if school.students.headcount(room) > room.simulated:
        put_class_first()
    return room


def register(school: School) -> None:
    events, for_anyone = InstructorEvents(school), school.services.sockets.on

    def on(event: str, model: type[Request], handler: Callable[[Client, Request], Json]) -> None:
        def answer(client: Client, request: Request) -> Json:
            if school.students.has_class(client.player):
                put_class_first()
            return handler(client, request)

        for_anyone(event, model, answer)

    on("room:open", GivenLesson, events.open)
    on("room:teach", Look, events.teach)
    on("room:drive", Drive, events.drive)
    on("room:insert", Insert, events.insert)
    on("room:set", Set, events.set)
    on("room:rehearse", Rehearse, events.rehearse)
    on("room:rename", Rename, events.rename)
    on("room:remove", Remove, events.remove)
    on("room:clear", Clear, events.clear)
    on("room:restart", Change, events.restart)
    on("room:delete", Change, events.delete)
    on("room:lesson", InRoom, events.copy_lesson)
    on("lesson:preview", Preview, events.preview)
    for_anyone("room:project", Project, events.project)
    for_anyone("lesson:check", GivenLesson, events.check_lesson)
    for_anyone("lesson:catalogue", Data, events.catalogue)
