"""The socket events that set an assignment, and that change its terms."""

import secrets
import time
from base64 import b32encode
from hashlib import sha256
from typing import Annotated, Any

from pydantic import Field, StrictInt

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json
from gittins_playground.assignments.assignment import Assignment, Item
from gittins_playground.assignments.shipped import shipped_assignments
from gittins_playground.assignments.stores import Stores
from gittins_playground.assignments.students import MAX_STUDENTS, checked_id
from gittins_playground.assignments.times import instant, local_time, zone_named
from gittins_playground.classroom.editor_events import find_lesson
from gittins_playground.classroom.names import one_line
from gittins_playground.classroom.stored_lessons import PlannedLesson
from gittins_playground.core.concurrency import in_thread
from gittins_playground.core.fields import Name, Natural, Word
from gittins_playground.core.student_ids import folded_id
from gittins_playground.lessons.fields import Title
from gittins_playground.lessons.lesson import MAX_STEPS, Lesson
from gittins_playground.lessons.steps.base import Step
from gittins_playground.web.sockets import Client

POINTS, TRIES = 10, 3
"""By default."""
ID_LENGTH = 12

Points = Annotated[float, Field(strict=True, ge=0, le=1_000)]
Tries = Annotated[StrictInt, Field(ge=1, le=20)]


class SourceRequest(Data):
    shipped: Name | None = None
    lesson: Word | dict[str, Any] | None = None
    """A built-in lesson's name, or a lesson file's content."""


class CreateRequest(SourceRequest):
    request: Word | None = None
    """Any random text. Sent again with the same one, the event makes no second assignment."""
    title: Title | None = None
    points: Annotated[tuple[Points, ...], Field(max_length=MAX_STEPS)] | None = None
    """For each question of the outline. One with none is left out."""
    tries: Tries = TRIES
    zone: Word
    deadline: Word
    solutions: Word | None = None


class InstructorRequest(Data):
    assignment: Name


class TermsRequest(InstructorRequest):
    """What is left out stays as it is, and so do its instants if the zone changes."""

    title: Title | None = None
    tries: Tries | None = None
    zone: Word | None = None
    deadline: Word | None = None
    close_now: bool = False
    solutions: Word | None = None
    """Null opens them when the last extension ends."""


class ItemRequest(InstructorRequest):
    question: Natural
    points: Annotated[Points, Field(gt=0)] | None = None
    void: bool | None = None


class ExtensionRequest(InstructorRequest):
    student_id: Word
    """They need not have begun."""
    until: Word | None


class SettingEvents:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def outline(self, _client: Client, request: SourceRequest) -> Json:
        lesson = _source(request)
        questions = [
            {"title": step.title, "kind": step.kind, "varies": step.varies, "points": POINTS}
            for step in _questions(lesson).values()
        ]
        left_out = len(lesson.steps) - len(questions)
        return {"title": lesson.title, "questions": questions, "left_out": left_out, "tries": TRIES}

    def create(self, client: Client, request: CreateRequest) -> Json:
        lesson, planner = _source(request), self._stores.planner
        questions = _questions(lesson)
        points = (POINTS,) * len(questions) if request.points is None else request.points
        if len(points) != len(questions):
            raise InputError(f"Give points for each of the {len(questions)} questions.")
        kept = {place: each for place, each in zip(questions, points, strict=True) if each}
        if not kept:
            raise InputError("Give at least one question some points.")
        deadline = instant(request.deadline, request.zone)
        if deadline < time.time():
            raise InputError("That deadline has already passed.")
        alone = lesson.but(steps=tuple(step.taken_alone() for step in lesson.steps))
        steps = tuple(each for each in planner.lesson(alone) if each.id in kept)
        planned = in_thread(lambda: PlannedLesson.of(steps))
        assignment = Assignment(
            id=_new_id(client.player, request.request),
            key=secrets.token_urlsafe(16),
            secret=secrets.token_urlsafe(16),
            title=_title(request.title or lesson.title),
            lesson=planned.hash,
            items=tuple(Item(points=kept[each], varies=questions[each].varies) for each in kept),
            tries=request.tries,
            zone=request.zone,
            deadline=deadline,
            solutions=instant(request.solutions, request.zone) if request.solutions else None,
        )
        _check_order(assignment)
        planner.keep_boards(steps)
        self._stores.assignments.add(client.player, assignment, planned)
        stored = self._stores.assignments.find(assignment.id)
        return {"assignment": stored.id, "key": stored.key}

    def terms(self, client: Client, request: TermsRequest) -> Json:
        def changed(assignment: Assignment) -> Assignment:
            zone = zone_named(request.zone or assignment.zone).key
            new = assignment.but(zone=zone, tries=request.tries or assignment.tries)
            if request.title:
                new = new.but(title=_title(request.title))
            if request.deadline:
                new = new.but(deadline=instant(request.deadline, zone))
            if new.deadline < min(assignment.deadline, time.time()):
                # A mistyped date would open the solutions, and that cannot be taken back.
                raise InputError("That deadline has already passed. To end it, choose Close now.")
            if request.close_now:
                new = new.but(deadline=min(new.deadline, int(time.time())))
            if "solutions" in request.model_fields_set:
                new = new.but(
                    solutions=instant(request.solutions, zone) if request.solutions else None
                )
            return _check_order(new)

        self._stores.assignments.change(request.assignment, client.player, changed)
        return {}

    def item(self, client: Client, request: ItemRequest) -> Json:
        changes = request.model_dump(include={"points", "void"}, exclude_none=True)
        self._stores.assignments.change(
            request.assignment,
            client.player,
            lambda old: old.with_item(request.question, **changes),
        )
        return {}

    def extend(self, client: Client, request: ExtensionRequest) -> Json:
        who = folded_id(checked_id(request.student_id))

        def changed(assignment: Assignment) -> Assignment:
            others = {each: until for each, until in assignment.extensions.items() if each != who}
            if request.until is None:
                return assignment.but(extensions=others)
            if len(others) >= MAX_STUDENTS:
                raise InputError(f"An assignment has at most {MAX_STUDENTS:,} extensions.")
            if (until := instant(request.until, assignment.zone)) <= assignment.deadline:
                deadline = local_time(assignment.deadline, assignment.zone).replace("T", " ")
                raise InputError(f"An extension must end after the deadline, {deadline}.")
            return assignment.but(extensions=others | {who: until})

        self._stores.assignments.change(request.assignment, client.player, changed)
        return {}

    def delete(self, client: Client, request: InstructorRequest) -> Json:
        assignments = self._stores.assignments
        assignments.delete(assignments.taught(request.assignment, client.player))
        return {}


def _source(request: SourceRequest) -> Lesson:
    if request.lesson is not None:
        return find_lesson(request.lesson)
    shipped = shipped_assignments()
    if request.shipped is None or request.shipped not in shipped:
        raise InputError(f"Give a lesson, or name a shipped assignment: {', '.join(shipped)}.")
    return shipped[request.shipped]


def _questions(lesson: Lesson) -> dict[int, Step]:
    """By place in the lesson. The other steps explain, and so would give answers away."""
    steps = enumerate((step.taken_alone() for step in lesson.steps), 1)
    if questions := {place: step for place, step in steps if step.marking}:
        return questions
    raise InputError("That lesson has no step that can be marked, such as an exercise or a vote.")


def _title(typed: str) -> str:
    if title := one_line(typed):
        return title
    raise InputError("Give the assignment a title.")


def _check_order(assignment: Assignment) -> Assignment:
    if assignment.solutions_at < assignment.deadline:
        raise InputError("The solutions cannot open before the deadline.")
    return assignment


def _new_id(player: str, request: str | None) -> str:
    """Knowing it lets a student in, so it must not be guessable."""
    digest = sha256(f"{player} {request or secrets.token_hex()}".encode()).digest()
    return b32encode(digest).decode().lower()[:ID_LENGTH]


def register(stores: Stores) -> None:
    events, on = SettingEvents(stores), stores.services.sockets.on
    on("assignment:outline", SourceRequest, events.outline)
    on("assignment:create", CreateRequest, events.create)
    on("assignment:set", TermsRequest, events.terms)
    on("assignment:question", ItemRequest, events.item)
    on("assignment:extend", ExtensionRequest, events.extend)
    on("assignment:delete", InstructorRequest, events.delete)
