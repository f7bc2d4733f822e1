"""A table that can be read, and written again with one column changed and all else as it was."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gittins_engine.chains.files.source import too_large

MAX_BYTES = 5_000_000
MAX_ROWS = 50_000
MAX_COLUMNS = 5_000
MAX_CELLS = 1_000_000


class Change(NamedTuple):
    column: int
    is_new: bool
    cells: Mapping[int, str | float]
    """By row. No other row of the column changes."""
    decimal_comma: bool


class Written(NamedTuple):
    data: bytes
    extension: str
    notes: Sequence[str] = ()


class Sheet(ABC):
    rows: list[list[str]]
    """All of one length."""
    name: str | None = None
    """Only if the file has other sheets."""
    delimiter: str | None = None

    @abstractmethod
    def written(self, change: Change) -> Written:
        """The whole file, with the change."""


def check_shape(name: str, rows: int, columns: int, cells: int) -> None:
    if rows > MAX_ROWS:
        raise too_large(name, f"{MAX_ROWS:,} rows")
    if columns > MAX_COLUMNS:
        raise too_large(name, f"{MAX_COLUMNS:,} columns")
    if cells > MAX_CELLS:
        raise too_large(name, f"{MAX_CELLS:,} cells, blank ones included")
