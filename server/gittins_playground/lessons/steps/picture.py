"""A short text, beside a still picture of a board."""

from typing import Annotated, Literal

from pydantic import Field

from gittins_playground.core.fields import Word
from gittins_playground.lessons.fields import Open
from gittins_playground.lessons.steps.base import Display, Overlaid


class Picture(Display, Overlaid):
    kind: Literal["picture"]
    places: Annotated[
        tuple[Word, ...],
        Field(max_length=50),
        Open("Places to light", 'must be written like ["2", "3"]'),
    ] = ()
