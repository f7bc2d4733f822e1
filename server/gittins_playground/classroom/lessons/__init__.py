"""The lessons that come with the playground."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from gittins_engine.games.catalogue import numbered_files
from gittins_playground.lessons.lesson import Lesson


@cache
def built_in_lessons() -> Mapping[str, Lesson]:
    found = numbered_files(files(__name__))
    return {name: Lesson.model_validate_json(content) for name, content in found.items()}
