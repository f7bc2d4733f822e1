"""The socket events with which an instructor reads the results, and puts a student's right."""

import time
from typing import Any

from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json
from gittins_playground.assignments.assignment import Assignment, Phase
from gittins_playground.assignments.marks import NOTHING, marks, question_row, student_row
from gittins_playground.assignments.setting import InstructorRequest, Points
from gittins_playground.assignments.sitting import Sitting
from gittins_playground.assignments.stores import Stores
from gittins_playground.assignments.students import Student, checked_id, correction
from gittins_playground.assignments.times import local_time
from gittins_playground.assignments.work import Work
from gittins_playground.core.concurrency import in_thread
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Name, Natural, Word
from gittins_playground.core.student_ids import folded_id
from gittins_playground.web.sockets import Client


class StudentRequest(InstructorRequest):
    student: Name


class MarkRequest(StudentRequest):
    question: Natural
    points: Points | None
    """Null goes back to the mark that was earned."""


class ReleaseRequest(StudentRequest):
    erase: bool = False


class CorrectionRequest(StudentRequest):
    student_id: Word


class MarkingEvents:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def taught(self, client: Client, _request: Data) -> Json:
        own = self._stores.assignments.taught_by(client.player)
        return {"assignments": [{"assignment": each.id, **_terms(each)} for each in own]}

    def results(self, client: Client, request: InstructorRequest) -> Json:
        assignment = self._stores.assignments.taught(request.assignment, client.player)
        students = self._stores.students.all_of(assignment)
        work = self._stores.records.of_class(assignment)

        def rows() -> Json:
            return {
                "questions": [
                    question_row(
                        assignment, n, [work[each.id].get(n, NOTHING) for each in students]
                    )
                    for n in range(1, len(assignment.items) + 1)
                ],
                "students": [student_row(assignment, each, work[each.id]) for each in students],
            }

        extensions = _extensions(assignment, students)
        return {"results": {**_terms(assignment), "extensions": extensions, **in_thread(rows)}}

    def work(self, client: Client, request: StudentRequest) -> Json:
        """One student's questions, with every answer that they gave."""
        assignment, student = self._student(client, request)
        record = self._stores.records.of(student)
        earned = {n: each.but(awarded=None) for n, each in record.work.items()}
        pairs = zip(marks(assignment, record.work), marks(assignment, earned), strict=True)
        questions = [
            {"mark": mark, "earned": own, **self._done(assignment, student, n, record.work.get(n))}
            for n, (mark, own) in enumerate(pairs, 1)
        ]
        return {"key": student.key, "questions": questions}

    def mark(self, client: Client, request: MarkRequest) -> Json:
        assignment, student = self._student(client, request)
        out_of = assignment.item(request.question).points
        if (request.points or 0) > out_of:
            raise InputError(f"That question has {out_of:g} points.")
        share = None if request.points is None else request.points / out_of
        record = self._stores.records.of(student, request.question)

        def awarded(sitting: Sitting) -> Work:
            return sitting.work.but(awarded=share)

        self._stores.sitting(assignment, record, request.question, Phase.CLOSED, awarded)
        return {}

    def release(self, client: Client, request: ReleaseRequest) -> Json:
        _, student = self._student(client, request)
        students = self._stores.students
        (students.erase if request.erase else students.release)(student)
        return {}

    def correct(self, client: Client, request: CorrectionRequest) -> Json:
        """If both IDs have an extension, the later one stands."""
        renamed = correction(request.student, request.student_id)
        new_id = folded_id(checked_id(request.student_id))

        def moved(old: Assignment) -> Assignment:
            extensions = dict(old.extensions)
            student = self._stores.students.one(old, request.student)
            if until := extensions.pop(student.folded_id, None):
                extensions[new_id] = max(until, extensions.get(new_id, 0))
            return old.but(extensions=extensions)

        try:
            self._stores.assignments.change(request.assignment, client.player, moved, renamed)
        except IntegrityError:
            message = "Another student holds that ID. Erase or correct theirs first."
            raise InputError(message) from None
        return {}

    def _student(self, client: Client, request: StudentRequest) -> tuple[Assignment, Student]:
        assignment = self._stores.assignments.taught(request.assignment, client.player)
        return assignment, self._stores.students.one(assignment, request.student)

    def _done(self, assignment: Assignment, student: Student, n: int, work: Work | None) -> Json:
        if work is None:
            return {"prompt": "", "tries": [], "matches": [], "seen": False, "changed": False}
        record = self._stores.records.of(student, n)
        sitting = self._stores.sitting(assignment, record, n, Phase.CLOSED)
        state = sitting.state
        return {
            "prompt": budgeted(lambda: sitting.step.prompt(state)),
            "tries": [each | _time(assignment, each["at"]) for each in sitting.tries_in_words()],
            "matches": [
                {
                    "moves": len(each.log),
                    "credit": each.credit,
                    "fault": each.fault and each.fault.example,
                }
                for each in work.matches
            ],
            "seen": work.seen,
            "changed": work.awarded is not None,
        }


def _time(assignment: Assignment, seconds: float) -> dict[str, Any]:
    return {"at": seconds, "local": local_time(seconds, assignment.zone)}


def _terms(assignment: Assignment) -> Json:
    now, fixed = time.time(), assignment.solutions is not None
    return {
        "title": assignment.title,
        "phase": assignment.phase("", now),
        "extended": sum(until >= now for until in assignment.extensions.values()),
        "now": _time(assignment, now),
        "tries": assignment.tries,
        "out_of": assignment.out_of,
        "zone": assignment.zone,
        "deadline": _time(assignment, assignment.deadline),
        "solutions": _time(assignment, assignment.solutions_at) | {"fixed": fixed},
    }


def _extensions(assignment: Assignment, students: list[Student]) -> list[Json]:
    known = {each.folded_id: each for each in students}
    return [
        {
            "student_id": known[who].student_id if who in known else who,
            "student": known[who].id if who in known else None,
            **_time(assignment, until),
        }
        for who, until in sorted(assignment.extensions.items())
    ]


def register(stores: Stores) -> None:
    events, on = MarkingEvents(stores), stores.services.sockets.on
    on("assignment:list", Data, events.taught)
    on("assignment:results", InstructorRequest, events.results)
    on("assignment:work", StudentRequest, events.work)
    on("assignment:mark", MarkRequest, events.mark)
    on("assignment:release", ReleaseRequest, events.release)
    on("assignment:correct", CorrectionRequest, events.correct)
