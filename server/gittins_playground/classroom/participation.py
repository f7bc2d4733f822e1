"""Marks for taking part in a room. Whether an answer was right never counts."""

from collections.abc import Mapping, Sequence

from gittins_playground.classroom.marks import Marks
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.gradebook.marks import MarkColumn, StudentMark

OUT_OF = 100


def participation(room: Room, roster: Sequence[Student], marks: Mapping[str, Marks]) -> MarkColumn:
    """Each student's share of the tasks that the class reached.

    A task was reached if it was revealed or someone took part, so one that was skipped is not.
    """
    taken = [marks[student.id].steps() for student in roster]
    revealed = {planned.id for planned in room.tasks() if room.progress_of(planned).revealed}
    reached = revealed.union(*taken)
    shares = [
        StudentMark(student.student_id, student.name, OUT_OF * len(steps) / len(reached))
        for student, steps in zip(roster, taken, strict=True)
        if reached
    ]
    # The code keeps a second class on the same lesson from filling the first one's column.
    return MarkColumn(f"Participation {room.code}: {room.title}", OUT_OF, shares)
