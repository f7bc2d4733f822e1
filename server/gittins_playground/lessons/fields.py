"""What a step says of each of its fields: its name in the editor, and who may see it."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, Field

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


@cache
def field_uses(kind: type[BaseModel]) -> dict[str, FieldUse]:
    """By field. One that does not say who may see it is an error, not a guess."""
    uses = {"kind": Open("Kind")} | {
        name: use
        for name, field in kind.model_fields.items()
        for use in field.metadata
        if isinstance(use, FieldUse)
    }
    if unmarked := kind.model_fields.keys() - uses.keys():
        raise TypeError(f"Mark {kind.__name__}.{min(unmarked)} as Open, Held or Private.")
    return uses
