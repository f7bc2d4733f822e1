"""The lessons that come with the playground."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from gittins_playground.lessons.lesson import Lesson


@cache
def built_in_lessons() -> Mapping[str, Lesson]:
    """By name: the file `02-golf.json` is second, named `golf`."""
    paths = sorted(files(__name__).iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".json").partition("-")[2]: Lesson.model_validate_json(
            path.read_bytes()
        )
        for path in paths
        if path.name.endswith(".json")
    }
