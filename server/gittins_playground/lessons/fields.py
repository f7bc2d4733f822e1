"""What a step says of each of its fields: its name in the editor, and who may see it."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from pydantic import Field

Title = Annotated[str, Field(min_length=1, max_length=120, pattern=r"^[^\x00]*$")]
Prose = Annotated[str, Field(max_length=2_000)]
PositionJson: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class FieldUse:
    label: str
    form: str = ""
    """For a field that holds JSON, how it must be written. That helps more than a fault's cause."""


class Open(FieldUse):
    """Everyone is sent the field."""


class Held(FieldUse):
    """Everyone is sent the field once the step is revealed."""


class Private(FieldUse):
    """The field is left out of the step that pages are sent."""
