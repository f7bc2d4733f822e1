"""The one place where work becomes marks: for a student, the results page and the gradebook."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gittins_engine.games.protocol import Json
from gittins_playground.assignments.assignment import Assignment
from gittins_playground.assignments.students import Student
from gittins_playground.assignments.work import Work
from gittins_playground.gradebook.marks import MarkColumn, StudentMark

FAULTS_LISTED = 3
NOTHING = Work()

ClassWork = Mapping[str, Mapping[int, Work]]


def in_order(assignment: Assignment, work: Mapping[int, Work]) -> list[Work]:
    return [work.get(question, NOTHING) for question in range(1, len(assignment.items) + 1)]


def marks(assignment: Assignment, work: Mapping[int, Work]) -> list[float]:
    """By question, to two decimal places, so that the total is the sum of what is shown."""
    pairs = zip(assignment.items, in_order(assignment, work), strict=True)
    return [round(item.out_of * each.credit, 2) for item, each in pairs]


def total(assignment: Assignment, work: Mapping[int, Work]) -> float:
    return round(sum(marks(assignment, work)), 2)


def mark_column(assignment: Assignment, students: Sequence[Student], work: ClassWork) -> MarkColumn:
    rows = [
        StudentMark(each.student_id, each.name, total(assignment, work[each.id]))
        for each in students
    ]
    return MarkColumn(assignment.title, assignment.out_of, rows)


def student_row(assignment: Assignment, student: Student, work: Mapping[int, Work]) -> Json:
    own = in_order(assignment, work)
    counted = [each for item, each in zip(assignment.items, own, strict=True) if not item.void]
    return {
        "student": student.id,
        "student_id": student.student_id,
        "name": student.name,
        "released": student.key is None,
        "done": sum(each.done for each in counted),
        "finished": all(each.done for each in counted),
        "marks": marks(assignment, work),
        "begun": [n for n, each in enumerate(own, 1) if each.begun],
        "changed": [n for n, each in enumerate(own, 1) if each.awarded is not None],
        "seen": sum(each.seen for each in own),
        "total": total(assignment, work),
    }


def question_row(assignment: Assignment, question: int, class_work: Sequence[Work]) -> Json:
    """A fault is counted once for each student who made it, on any try."""
    begun = [work for work in class_work if work.begun]
    counts: Counter[str] = Counter()
    examples: dict[str, str] = {}
    for work in begun:
        faults = dict(work.faults)
        counts.update(faults.keys())
        examples |= faults
    step = assignment.steps[question - 1].step
    return assignment.item(question).model_dump() | {
        "title": step.title,
        "kind": step.kind,
        "marking": step.marking,
        "begun": len(begun),
        "full": sum(work.earned == 1 for work in begun),
        "mean": sum(work.earned for work in begun) / len(begun) if begun else None,
        "faults": [
            {"students": count, "example": examples[kind]}
            for kind, count in counts.most_common(FAULTS_LISTED)
        ],
    }
