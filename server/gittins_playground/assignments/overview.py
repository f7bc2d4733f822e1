"""What a student is sent of an assignment as a whole. Marks wait for the solutions."""

from typing import Any

from gittins_playground.assignments.assignment import Assignment, Phase
from gittins_playground.assignments.marks import in_order, marks, total
from gittins_playground.assignments.work import Record, Work


def overview(
    assignment: Assignment, record: Record | None, now: float, phase: Phase
) -> dict[str, Any]:
    student, work = (record.student, record.work) if record else (None, {})
    deadline = assignment.deadline_for(student.folded_id if student else "")
    rows = zip(assignment.steps, assignment.items, in_order(assignment, work), strict=True)
    questions = [
        {"title": planned.step.title, **vars(item), "status": _status(each, phase)}
        for planned, item, each in rows
    ]
    shown = {
        "title": assignment.title,
        "phase": phase,
        "now": now,
        "zone": assignment.zone,
        "deadline": deadline,
        "extended": deadline > assignment.deadline,
        "solutions": max(assignment.solutions_at, deadline),
        "tries": assignment.tries,
        "out_of": assignment.out_of,
        "student": student and {"id": student.student_id, "name": student.name, "key": student.key},
        "questions": questions,
    }
    if student and phase is Phase.SOLUTIONS:
        changed = [n for n, each in work.items() if each.awarded is not None]
        shown |= {
            "marks": marks(assignment, work),
            "total": total(assignment, work),
            "changed": changed,
        }
    return shown


def _status(work: Work, phase: Phase) -> str:
    if work.seen and phase is Phase.OPEN and not work.told:
        return "closed"
    if work.told is not None:
        return "right" if work.told else "wrong"
    return "answered" if work.done else "begun" if work.begun else "new"
