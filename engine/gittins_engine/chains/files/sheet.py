"""A table as a spreadsheet saves it, or as someone types it: its rows, cells and comments.

This layer knows nothing about chains. Rows are addressed by their index among those that hold
something; messages give the row number that the spreadsheet shows.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Self

from gittins_engine.chains.files.delimited import (
    HEAD_ROWS,
    HEAD_WIDTH,
    Rows,
    delimited_rows,
    lines_of,
)
from gittins_engine.chains.files.escaping import unescaped
from gittins_engine.chains.files.numerals import decimal_mark_of
from gittins_engine.chains.files.source import MAX_ROWS, SourceFile, place, too_large
from gittins_engine.errors import Choice, InputError, quoted

MAX_COLUMNS = 16_384

_PROSE = re.compile(
    r"(?i:\b(the|an|of|by|my|for|with|matrix|chain|markov|model|transitions?|probabilities|states"
    r"|(un)?directed|graph|network|edges?|list|data)\b)|^[A-Z][a-z]+ [a-z]{3}"
)


class Sheet:
    def __init__(self, source: SourceFile, rows: Rows, notes: Sequence[str] = ()) -> None:
        self.source, self.notes = source, notes
        lines, self.separator, self.delimiter, self.has_quotes = rows
        padding = f"{self.separator} \t"
        self.row_numbers = [number for number, line in enumerate(lines, 1) if line.strip(padding)]
        self.lines = [lines[number - 1] for number in self.row_numbers]
        if not self.lines:
            raise source.error("The file is empty.")
        if any(line.count(self.separator) >= MAX_COLUMNS for line in self.lines[:HEAD_ROWS]):
            raise too_large(source.name, f"{MAX_COLUMNS:,} columns")

    @classmethod
    def of(cls, source: SourceFile) -> Self:
        if source.is_workbook:
            from gittins_engine.chains.files.workbook import workbook_rows

            return cls(source, *workbook_rows(source))
        return cls(source, delimited_rows(source, checked_lines(source)))

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def decimal_mark(self) -> str:
        if self.separator == ",":
            return "."
        head = (line[:HEAD_WIDTH].split(self.separator) for line in self.lines[:HEAD_ROWS])
        usual = "," if self.delimiter == ";" else "."
        return decimal_mark_of((cell for cells in head for cell in cells), usual)

    def error(self, row: int, cause: str, choices: Sequence[Choice] = ()) -> InputError:
        return self.source.error(cause, self.row_numbers[row], choices=choices)

    def note(self, row: int, text: str) -> str:
        return f"{place(self.source.name, self.row_numbers[row])}: {text}"

    def cells(self, row: int) -> list[str]:
        return [unescaped(cell.strip()) for cell in self.lines[row].split(self.separator)]

    def filled(self, row: int) -> list[str]:
        return [cell for cell in self.cells(row) if cell]

    def cell(self, row: int, column: int) -> str:
        cells = self.lines[row].split(self.separator, column + 1)
        return unescaped(cells[column].strip()) if column < len(cells) else ""

    def indent(self, row: int) -> int:
        """The column of a row's first cell that holds something."""
        if self.cell(row, 0):
            return 0
        return next((column for column, cell in enumerate(self.cells(row)) if cell), 0)

    def is_comment(self, row: int) -> bool:
        """Whether the row opens with `# `, or is one cell that opens with `#`: `#1` is a name."""
        line = self.lines[row].lstrip()
        if not line.startswith("#"):
            return False
        follows = line[1:2].replace(self.separator, self.delimiter)
        return follows in (" ", "#") or len(self.filled(row)) == 1

    def uncommented(self, row: int) -> list[str]:
        """A row's cells without the `#` that numpy puts before a header."""
        first, *rest = self.cells(row)
        if not self.is_comment(row):
            return [first, *rest]
        first = first.lstrip("# ")
        cells = [first, *rest] if first or self.delimiter != " " else rest or [""]
        # numpy leaves a header as it was given, whatever parts the numbers.
        return re.split(r"[,;\s]+", cells[0]) if len(cells) == 1 else cells

    def titles_in_comment(self, row: int, width: int) -> list[str]:
        """The `width` titles in a comment, unless it reads as a few words about the table."""
        if row < 0 or not self.is_comment(row):
            return []
        titles = list(filter(None, self.uncommented(row)))
        is_mixed = len(set(map(str.isdigit, titles))) > 1
        return [] if len(titles) != width or is_mixed or _PROSE.search(" ".join(titles)) else titles

    def fitted(self, row: int, width: int) -> list[str]:
        """At most `width` cells of a row, as they stand. It must hold nothing beyond them."""
        cells = self.lines[row].split(self.separator)
        if extra := [cell.strip() for cell in cells[width:] if cell.strip()]:
            hint = " A cell that holds a comma needs quotes." if self.delimiter == "," else ""
            cause = f"{quoted(extra[0])} lies beyond the table's {width} columns.{hint}"
            raise self.error(row, cause)
        return cells[:width]


def checked_lines(source: SourceFile) -> list[str]:
    if len(lines := lines_of(source, MAX_ROWS + 1)) > MAX_ROWS + 1:
        raise too_large(source.name, f"{MAX_ROWS:,} rows")
    return lines


def unused(title: str) -> str:
    return f"The column {quoted(title)} is not used."
