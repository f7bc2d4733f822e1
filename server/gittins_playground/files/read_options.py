"""How a page asks for a file to be read, once the person has answered what it left in doubt."""

from typing import Annotated

from pydantic import Field

from gittins_engine.chains.titles import Options
from gittins_engine.games.board import Data

Title = Annotated[str, Field(max_length=1_000)]


class ReadOptions(Data):
    scale_rows: bool = False
    weight: Title | None = None
    ignore: Annotated[tuple[Title, ...], Field(max_length=1_000)] = ()
    directed: bool | None = None
    sheet: Title | None = None

    def for_engine(self) -> Options:
        return Options(**dict(self))
