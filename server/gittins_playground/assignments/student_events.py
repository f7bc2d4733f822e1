"""The socket events of an assignment's students. Each is safe to send twice."""

import time
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json
from gittins_playground.assignments import playing
from gittins_playground.assignments.assignment import Assignment, Phase
from gittins_playground.assignments.overview import overview
from gittins_playground.assignments.sitting import Sitting, dealt
from gittins_playground.assignments.stores import Stores
from gittins_playground.assignments.work import Record, Work
from gittins_playground.core.effort import put_class_first
from gittins_playground.core.fields import Name, Natural, Word
from gittins_playground.core.refusals import RefusalError
from gittins_playground.core.student_ids import folded_id
from gittins_playground.web.sockets import Client

Parts = Annotated[str, Field(max_length=500)]
Value = Parts | Annotated[float, Field(strict=True)]
Count = Annotated[Natural, Field(le=1_000_000)]


class StudentRequest(Data):
    assignment: Name
    trial: Literal[Phase.OPEN, Phase.SOLUTIONS] | None = None
    """For its instructor, who takes it as a student would before or after the deadline."""


class ClaimRequest(StudentRequest):
    student_id: Word
    name: Word = ""


class LinkRequest(StudentRequest):
    key: Word
    replace: bool = False
    """Whether to go ahead although this browser has another student's ID."""


class QuestionRequest(StudentRequest):
    step: Count
    """The question, from 1."""


class ViewRequest(StudentRequest):
    step: Count = 0
    """None but the list of questions, if it is 0 or past the last."""
    solution: bool = False
    """Whether to have its solution, if they are open. A page that only looks ahead does not."""


class WorkRequest(QuestionRequest):
    student_id: Word | None = None
    """Whose question the sender has on show. Another tab may since have given another ID."""


class AnswerRequest(WorkRequest):
    round: Count = 0
    value: Value


class PlayRequest(QuestionRequest):
    number: Count | None = None
    """Which of their matches; by default the latest."""


class MoveRequest(WorkRequest):
    number: Count
    turn: Count
    action: Word


class WorkingRequest(QuestionRequest):
    round: Count = 0
    number: Count = 0
    turn: Count = 0


class PracticeRequest(QuestionRequest):
    practice: Count
    value: Value | None = None


class Visit(NamedTuple):
    assignment: Assignment
    record: Record | None
    """None until they have given an ID."""
    now: float
    """When the event arrived, which is what the deadline goes by."""
    phase: Phase


class StudentEvents:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def view(self, client: Client, request: ViewRequest) -> Json:
        visit = self._visit(client, request, request.step)
        if visit.record is None or not 1 <= request.step <= len(visit.assignment.items):
            return {"view": self._overview(visit) | {"place": 0}}
        revealed = request.solution and visit.phase is Phase.SOLUTIONS

        def noted(sitting: Sitting) -> Work:
            return sitting.work.but(seen=True) if revealed else sitting.work

        sitting = self._sitting(visit, request.step, noted)
        answers = {round: each.value for round, each in sitting.work.last_tries.items()}
        step = {**sitting.view(answers, revealed), **(_offer(request, sitting) if revealed else {})}
        return {"view": self._standing(visit, sitting) | {"step": step}}

    def claim(self, client: Client, request: ClaimRequest) -> Json:
        _refuse_trial(request)
        assignment = self._stores.assignments.find(request.assignment)
        self._stores.students.claim(assignment, client.player, request.student_id, request.name)
        return self._list(client, request)

    def link(self, client: Client, request: LinkRequest) -> Json:
        _refuse_trial(request)
        assignment, record, *_ = self._visit(client, request)
        student = self._stores.students.with_key(assignment, request.key)
        if record and record.student.id != student.id and not request.replace:
            ids = record.student.student_id, student.student_id
            message = "This browser is working as {}, and that link belongs to {}.".format(*ids)
            raise RefusalError("other", message)
        self._stores.students.add_device(assignment, client.player, student)
        return self._list(client, request)

    def leave(self, client: Client, request: StudentRequest) -> Json:
        """An ID with no work is set free, since it was probably mistyped. A trial starts again."""
        assignment, record, *_ = self._visit(client, request)
        if record:
            self._stores.students.erase(record.student, only_if_idle=not request.trial)
        if not request.trial:
            self._stores.students.remove_device(assignment, client.player)
        return self._list(client, request)

    def answer(self, client: Client, request: AnswerRequest) -> Json:
        """The reply leaves out the step, which an answer does not change."""
        visit = self._own_visit(client, request)

        def answered(sitting: Sitting) -> Work:
            return sitting.answered(request.round, request.value, visit.now)

        return {"view": self._standing(visit, self._sitting(visit, request.step, answered))}

    def play(self, client: Client, request: PlayRequest) -> Json:
        sitting = self._sitting(self._visit(client, request, request.step), request.step)
        number = playing.latest_number(sitting) if request.number is None else request.number
        offer = _offer(request, sitting, number=number) if sitting.is_revealed else {}
        return {"view": {**playing.match_view(sitting, number), **offer}}

    def working(self, client: Client, request: WorkingRequest) -> Json:
        sitting = self._sitting(self._visit(client, request, request.step), request.step)
        if not sitting.is_revealed:
            raise RefusalError("held", "The working comes with the question’s solution.")
        if sitting.step.matches_due:
            lines = playing.working(sitting, request.number, request.turn)
        else:
            lines = sitting.working(request.round)
        return {"lines": [line._asdict() for line in lines]}

    def move(self, client: Client, request: MoveRequest) -> Json:
        def moved(sitting: Sitting) -> Work:
            return playing.moved(sitting, request.number, request.turn, request.action)

        sitting = self._sitting(self._own_visit(client, request), request.step, moved)
        return {"view": playing.match_view(sitting, request.number)}

    def practice(self, client: Client, request: PracticeRequest) -> Json:
        """The question on yet other numbers, and its solution if it is answered. None is stored."""
        visit, question = self._visit(client, request), request.step
        assignment, record = visit.assignment, _enrolled(visit)
        if visit.phase is not Phase.SOLUTIONS:
            raise RefusalError("closed", "Practice opens with the solutions.")
        if not assignment.item(question).varies:
            raise InputError("That question has no other numbers.")
        seed = assignment.seed(record.student.folded_id, question, "practice", request.practice)
        boards = self._stores.services.boards
        variant = dealt(boards, assignment, question, seed)
        sitting = Sitting(boards, assignment, record, question, variant, visit.phase)
        answers = {} if request.value is None else {0: sitting.read(0, request.value)}
        step = {**sitting.view(answers, revealed=bool(answers)), "run": request.practice}
        shown = {"place": question, "practice": request.practice, "step": step}
        return {"view": self._overview(visit) | shown | {"you": {"answers": answers}}}

    def _list(self, client: Client, request: StudentRequest) -> Json:
        return self.view(client, ViewRequest(assignment=request.assignment, trial=request.trial))

    def _visit(self, client: Client, request: StudentRequest, question: int = 0) -> Visit:
        now, stores, name = time.time(), self._stores, request.assignment
        phase: Phase
        if request.trial:
            assignment, phase = stores.assignments.taught(name, client.player), request.trial
            record = stores.records.of(stores.students.trial(assignment, client.player), question)
        elif found := stores.records.on_device(name, client.player, question):
            put_class_first()
            stamp, record = found
            assignment = stores.assignments.as_of(name, stamp)
            phase = assignment.phase(record.student.folded_id, now)
        else:
            assignment = stores.assignments.find(name)
            return Visit(assignment, None, now, assignment.phase("", now))
        return Visit(assignment, record, now, phase)

    def _own_visit(self, client: Client, request: WorkRequest) -> Visit:
        visit = self._visit(client, request, request.step)
        held = _enrolled(visit).student
        if request.student_id and folded_id(request.student_id) != held.folded_id:
            message = f"This browser is now working as {held.student_id}. That was not counted."
            raise RefusalError("other", message)
        return visit

    def _overview(self, visit: Visit) -> dict[str, Any]:
        if visit.record and visit.phase is Phase.SOLUTIONS:
            visit = visit._replace(record=self._with_marks_seen(visit.record))
        return overview(*visit)

    def _standing(self, visit: Visit, sitting: Sitting) -> dict[str, Any]:
        shown = self._overview(visit._replace(record=sitting.record))
        return shown | {"place": sitting.question, "you": sitting.standing()}

    def _with_marks_seen(self, record: Record) -> Record:
        """A mark tells whether a choice was right, so it stands even if the deadline is put off."""
        records = self._stores.records
        while new := [n for n, work in record.work.items() if work.mark_is_news]:
            stored = records.with_work(record, new[0], record.work[new[0]].but(seen=True))
            record = stored or records.of(record.student)
        return record

    def _sitting(self, visit: Visit, question: int, *change: Callable[[Sitting], Work]) -> Sitting:
        return self._stores.sitting(
            visit.assignment, _enrolled(visit), question, visit.phase, *change
        )


def _enrolled(visit: Visit) -> Record:
    if visit.record is None:
        message = "That did nothing: you are signed out, or your ID was released. Give it to go on."
        raise RefusalError("outside", message)
    return visit.record


def _offer(request: ViewRequest | PlayRequest, sitting: Sitting, **more: int) -> Json:
    """What a page must send to be given the working, if the game has any."""
    if not (sitting.state.solved and sitting.state.solved.has_working):
        return {}
    data = request.model_dump(include={"assignment", "trial", "step"}) | more
    return {"has_working": True, "working": {"event": "assignment:working", "data": data}}


def _refuse_trial(request: StudentRequest) -> None:
    if request.trial:
        raise InputError("A trial has no student ID, so that it never reaches the marks.")


def register(stores: Stores) -> None:
    events, on = StudentEvents(stores), stores.services.sockets.on
    on("assignment:view", ViewRequest, events.view)
    on("assignment:claim", ClaimRequest, events.claim)
    on("assignment:link", LinkRequest, events.link)
    on("assignment:leave", StudentRequest, events.leave)
    on("assignment:answer", AnswerRequest, events.answer)
    on("assignment:play", PlayRequest, events.play)
    on("assignment:move", MoveRequest, events.move)
    on("assignment:working", WorkingRequest, events.working)
    on("assignment:practice", PracticeRequest, events.practice)
