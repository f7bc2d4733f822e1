"""The socket events of those who teach in a room, and of its projector."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import Field, StrictInt

from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json
from gittins_playground.classroom.admission import clearing_idle, clearing_recent, expelling
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.driving import DriveRequest, drive
from gittins_playground.classroom.editor_events import (
    EditorEvents,
    LessonRequest,
    PreviewRequest,
    find_lesson,
)
from gittins_playground.classroom.requests import ChangeRequest, RoomRequest, ViewRequest
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.rooms import same_secret, until_current
from gittins_playground.classroom.stored_lessons import PlannedLesson
from gittins_playground.classroom.views import RoomViews
from gittins_playground.core.effort import budgeted, put_class_first
from gittins_playground.core.fields import Word
from gittins_playground.core.refusals import RefusalError
from gittins_playground.lessons.planning import PlannedSteps, lesson_of, with_inserted
from gittins_playground.lessons.reading import check_size, read_step
from gittins_playground.web.sockets import Client

Request = TypeVar("Request", bound=Data)


class ProjectRequest(ViewRequest):
    screen: Word | None = None


class InsertRequest(ChangeRequest):
    step: dict[str, Any]


class SetRequest(ChangeRequest):
    locked: bool | None = None


class RehearseRequest(ChangeRequest):
    on: bool
    afresh: bool = False
    """Whether ending it also erases the work of real students."""


class RemoveRequest(ChangeRequest):
    student: Word


class RenameRequest(RemoveRequest):
    name: Word


class ClearRequest(ChangeRequest):
    minutes: Annotated[StrictInt, Field(ge=1, le=24 * 60)] | None = None
    """Clear all who joined this recently, with their work, and not those who have done nothing."""


class InstructorEvents:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._views = RoomViews(classroom)
        self._planner = classroom.planner

    def open(self, client: Client, request: LessonRequest) -> Json:
        self._classroom.rooms.check_space(client.player)
        lesson = find_lesson(request.lesson)
        if isinstance(request.lesson, str):
            ready = self._classroom.lessons.built_in(request.lesson)
        else:
            steps = self._planner.lesson(lesson)
            ready = self._ready_to_store(lesson.title, steps)
            self._planner.keep_boards(steps)
        room = self._classroom.rooms.open(client.player, lesson.title, ready)
        return {"room": room.code, "key": room.key, "screen": room.screen, "ticket": room.ticket}

    def teach(self, client: Client, request: ViewRequest) -> Json:
        room = self._classroom.rooms.taught(request.room, client.player)
        self._watch(client, room)
        return {"view": self._views.for_instructor(room, request.known)}

    def project(self, client: Client, request: ProjectRequest) -> Json:
        room = projected(self._classroom, request.room, request.screen)
        self._watch(client, room)
        return {"view": self._views.for_projector(room, request.known)}

    def drive(self, client: Client, request: DriveRequest) -> Json:
        return self._change(client, request, lambda room: drive(self._classroom, room, request))

    def insert(self, client: Client, request: InsertRequest) -> Json:
        def inserted(room: Room) -> Room:
            planned = self._planner.new_step(budgeted(lambda: read_step(request.step)))
            before = self._classroom.lessons.as_written(room.lesson)
            steps = with_inserted(before, planned, after=room.place(room.at))
            ready = self._ready_to_store(room.title, steps)
            self._planner.keep_boards((planned,))
            there = room.but(steps=steps).gone_to(len(before))
            return self._classroom.rooms.save_with_lesson(there, ready)

        return self._change(client, request, inserted)

    def set(self, client: Client, request: SetRequest) -> Json:
        settings = request.model_dump(exclude={"room", "version"}, exclude_none=True)

        def changed(room: Room) -> Room:
            return self._classroom.rooms.save(room.but(**settings))

        return self._change(client, request, changed)

    def rehearse(self, client: Client, request: RehearseRequest) -> Json:
        def toggled(room: Room) -> Room:
            rehearsal = self._classroom.rehearsal
            return rehearsal.begin(room) if request.on else rehearsal.end(room, request.afresh)

        return self._change(client, request, toggled)

    def rename(self, client: Client, request: RenameRequest) -> Json:
        room = self._commanded(client, request)
        self._classroom.students.update(room, request.student, request.name, name_fixed=True)
        # A new version, so that no screen goes on showing a leaderboard with the old name.
        return self._change(client, ChangeRequest(room=room.code), self._classroom.rooms.save)

    def remove(self, client: Client, request: RemoveRequest) -> Json:
        def without(room: Room) -> Room:
            return self._classroom.rooms.save(room, also=expelling(room, request.student))

        return self._change(client, request, without)

    def clear(self, client: Client, request: ClearRequest) -> Json:
        def cleared(room: Room) -> Room:
            if request.minutes is None:
                return self._classroom.rooms.save(room, also=clearing_idle(room))
            erased = room.but(run=room.run + 1)
            return self._classroom.rooms.save(erased, also=clearing_recent(room, request.minutes))

        return self._change(client, request, cleared)

    def restart(self, client: Client, request: ChangeRequest) -> Json:
        return self._change(client, request, self._classroom.rooms.restart)

    def delete(self, client: Client, request: ChangeRequest) -> Json:
        until_current(lambda: self._classroom.rooms.delete(self._commanded(client, request)))
        self._classroom.pushes.tell_of_deletion(request.room)
        return {}

    def copy_lesson(self, client: Client, request: RoomRequest) -> Json:
        room = self._classroom.rooms.taught(request.room, client.player)
        steps = self._classroom.lessons.as_written(room.lesson)
        return {"lesson": budgeted(lambda: lesson_of(room.title, steps).as_file())}

    def _ready_to_store(self, title: str, steps: PlannedSteps) -> PlannedLesson:
        budgeted(lambda: check_size(lesson_of(title, steps)))
        ready = budgeted(lambda: PlannedLesson.of(steps))
        self._classroom.lessons.claim_space(ready)
        return ready

    def _commanded(self, client: Client, request: ChangeRequest) -> Room:
        """The room, if it is the sender's and still as they saw it."""
        room = self._classroom.rooms.taught(request.room, client.player)
        if request.version is not None and request.version != room.version:
            if request.version > room.version:  # A backup was restored, and every screen is ahead.
                self._classroom.pushes.tell_everyone(room.code)
            message = "The room had just changed, so that did nothing. Look, and try again."
            raise RefusalError("stale", message, version=room.version)
        return room

    def _change(
        self, client: Client, request: ChangeRequest, change: Callable[[Room], Room]
    ) -> Json:
        room = until_current(lambda: change(self._commanded(client, request)))
        self._classroom.pushes.tell_everyone(room.code)
        self._classroom.rehearsal.keep_up(room, client)
        return {"version": room.version}

    def _watch(self, client: Client, room: Room) -> None:
        self._classroom.pushes.follow_as_staff(client, room.code)
        self._classroom.rehearsal.keep_up(room, client)


def projected(classroom: Classroom, code: str, screen: str | None) -> Room:
    room = classroom.rooms.find(code)
    if room is None or not same_secret(screen, room.screen):
        raise RefusalError("forbidden", "There is no such room. It may have been deleted.")
    if classroom.students.headcount(room) > room.simulated:
        put_class_first()
    return room


def register(classroom: Classroom) -> None:
    events, editor = InstructorEvents(classroom), EditorEvents(classroom.planner)
    for_anyone = classroom.services.sockets.on

    def on(event: str, model: type[Request], handler: Callable[[Client, Request], Json]) -> None:
        def answer(client: Client, request: Request) -> Json:
            if classroom.students.has_class(client.player):
                put_class_first()
            return handler(client, request)

        for_anyone(event, model, answer)

    on("room:open", LessonRequest, events.open)
    on("room:teach", ViewRequest, events.teach)
    on("room:drive", DriveRequest, events.drive)
    on("room:insert", InsertRequest, events.insert)
    on("room:set", SetRequest, events.set)
    on("room:rehearse", RehearseRequest, events.rehearse)
    on("room:rename", RenameRequest, events.rename)
    on("room:remove", RemoveRequest, events.remove)
    on("room:clear", ClearRequest, events.clear)
    on("room:restart", ChangeRequest, events.restart)
    on("room:delete", ChangeRequest, events.delete)
    on("room:lesson", RoomRequest, events.copy_lesson)
    on("lesson:preview", PreviewRequest, editor.preview)
    for_anyone("room:project", ProjectRequest, events.project)
    for_anyone("lesson:check", LessonRequest, editor.check)
    for_anyone("lesson:catalogue", Data, editor.catalogue)
