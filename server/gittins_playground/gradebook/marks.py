"""The marks of one piece of work, as a room or an assignment gives them to the gradebook."""

from collections.abc import Sequence
from typing import NamedTuple


class StudentMark(NamedTuple):
    student_id: str
    """As the student typed it. In a room it may be empty, or the same as another's."""
    name: str
    mark: float


class MarkColumn(NamedTuple):
    title: str
    out_of: float
    marks: Sequence[StudentMark]
