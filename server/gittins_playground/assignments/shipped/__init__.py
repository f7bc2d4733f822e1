"""The assignments that come with the playground. Each is a lesson file."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from gittins_playground.lessons.lesson import Lesson, lessons_in


@cache
def shipped_assignments() -> Mapping[str, Lesson]:
    return lessons_in(files(__name__))
