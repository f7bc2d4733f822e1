"""What the events of rooms have in common."""

from typing import Annotated

from pydantic import AfterValidator, Field, StrictInt

from gittins_engine.games.board import Data
from gittins_playground.classroom.names import tidy_code
from gittins_playground.core.fields import Word

Count = Annotated[StrictInt, Field(ge=0, le=2**31 - 1)]


class RoomRequest(Data):
    room: Annotated[Word, AfterValidator(tidy_code)]


class ChangeRequest(RoomRequest):
    """An instructor's command."""

    version: Count | None = None
    """The version that they were looking at. If the room has moved on, the command is refused."""


class ViewRequest(RoomRequest):
    known: Word | None = None
    """The hash of a board whose scene the viewer already has."""
