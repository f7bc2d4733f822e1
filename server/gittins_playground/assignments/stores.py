"""What the events and pages of assignments are given to work with."""

from collections.abc import Callable

from gittins_playground.assignments.assignment import Assignment, Phase
from gittins_playground.assignments.sitting import Sitting, dealt
from gittins_playground.assignments.store import Assignments
from gittins_playground.assignments.students import Students
from gittins_playground.assignments.work import Record, Records, Work
from gittins_playground.classroom.stored_lessons import StoredLessons
from gittins_playground.lessons.planning import Planner
from gittins_playground.services import Services


class Stores:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.planner = Planner(services.boards)
        lessons = StoredLessons(services.database, self.planner)
        self.assignments = Assignments(services.database, lessons)
        self.students = Students(services.database)
        self.records = Records(services.database)

    def sitting(
        self,
        assignment: Assignment,
        record: Record,
        question: int,
        phase: Phase,
        change: Callable[[Sitting], Work] = lambda sitting: sitting.work,
    ) -> Sitting:
        """Once the question has been dealt, and `change` stored.

        `record` was read for this question. `change` is called again if another gets in first.
        """
        assignment.item(question)
        student, boards = record.student, self.services.boards
        while True:
            stored: Record | None
            if record.variant is None:
                variant = dealt(assignment, question, assignment.seed(student.folded_id, question))
                stored = self.records.with_dealt(record, question, variant)
            else:
                sitting = Sitting(boards, assignment, record, question, record.variant, phase)
                if stored := self.records.with_work(record, question, change(sitting)):
                    sitting.record = stored
                    return sitting
            record = stored or self.records.of(student, question)
