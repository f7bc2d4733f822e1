"""The lessons that come with the playground."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from gittins_playground.lessons.lesson import Lesson, lessons_in


@cache
def built_in_lessons() -> Mapping[str, Lesson]:
    return lessons_in(files(__name__))
