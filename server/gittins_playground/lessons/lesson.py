"""The lesson file format."""

from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from gittins_engine.games.board import Data
from gittins_engine.games.catalogue import numbered_files
from gittins_playground.lessons.fields import Prose, Title
from gittins_playground.lessons.steps import WrittenStep

MAX_STEPS = 100

StepInFile: TypeAlias = Annotated[WrittenStep, Field(discriminator="kind")]


class Lesson(Data):
    format: Literal[1] = 1
    title: Title
    summary: Prose = ""
    recap: Prose = ""
    """Shown at the end, to someone who takes it alone."""
    steps: Annotated[tuple[StepInFile, ...], Field(max_length=MAX_STEPS)]

    @property
    def minutes(self) -> float:
        return sum(step.minutes for step in self.steps)

    def as_file(self) -> dict[str, Any]:
        return {"format": self.format} | self.model_dump(mode="json", exclude_defaults=True)


def lessons_in(folder: Traversable) -> Mapping[str, Lesson]:
    """The lessons that ship in a folder, in order and by name."""
    found = numbered_files(folder)
    return {name: Lesson.model_validate_json(content) for name, content in found.items()}
