"""Delimited text. Each cell is kept as it was spelled, which the `csv` module cannot do."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from gittins_engine.chains.files.delimited import HEAD_ROWS
from gittins_engine.chains.files.escaping import escaped
from gittins_engine.chains.files.source import SourceFile
from gittins_playground.gradebook.sheets import Change, Sheet, Written, check_shape

DELIMITERS = "\t;,|"
_QUOTED = re.compile(r' *"((?:[^"]++|"")*+)"')


class _Line(NamedTuple):
    cells: list[str]
    """With their quotes."""
    end: str


class TextSheet(Sheet):
    delimiter: str

    def __init__(self, source: SourceFile, delimiter: str | None = None) -> None:
        self._source = source
        text = source.text.removeprefix("\ufeff")
        if text.lstrip().startswith(("<", "{", "%PDF")):
            raise source.error("This is not a table. Export the class list as CSV or Excel.")
        self._encoding, self._mark = _encoding(source, text)
        self.delimiter = delimiter or _delimiter(text)
        self._lines: list[_Line] = []
        width = 0
        for number, line in enumerate(_lines(text, self.delimiter), 1):
            width = max(width, len(line.cells))
            check_shape(source.name, number, width, number * width)
            if any(cell.startswith('"') and not _QUOTED.match(cell) for cell in line.cells):
                raise source.error("A quote opens here and never closes.", number)
            self._lines.append(line)
        self.rows = [_padded(list(map(_unquoted, line.cells)), width) for line in self._lines]

    def written(self, change: Change) -> Written:
        lines, top = [], min(change.cells, default=0)
        for row, (cells, end) in enumerate(self._lines):
            value = change.cells.get(row)
            # Importers want rows of one length, but titles and empty lines stay as they are.
            in_table = cells != [""] and (row > top or len(cells) >= change.column)
            if value is not None or (change.is_new and in_table):
                always_quoted = all(cell.startswith('"') for cell in cells)
                cells = _padded(cells, change.column)
                replaced = slice(change.column, change.column + (not change.is_new))
                cells[replaced] = [self._spelled(value, change.decimal_comma, always_quoted)]
            lines.append(self.delimiter.join(cells) + end)
        try:
            data = (self._mark + "".join(lines)).encode(self._encoding)
        except UnicodeEncodeError:
            raise self._source.error(
                'Its encoding cannot spell the column’s title. Save it as "CSV UTF-8".'
            ) from None
        return Written(data, PurePath(self._source.name).suffix[1:] or "csv")

    def _spelled(self, value: str | float | None, decimal_comma: bool, quote: bool) -> str:
        if value is None or isinstance(value, str):
            text = escaped(value or "")
        else:
            text = f"{value:.15g}".replace(".", "," if decimal_comma else ".")
        if quote or '"' in text or self.delimiter in text:
            return '"' + text.replace('"', '""') + '"'
        return text


def _encoding(source: SourceFile, text: str) -> tuple[str, str]:
    """The encoding and the byte order mark with which `text` is the file again."""
    for encoding in ("utf-8", "cp1252", "utf-16-le", "utf-16-be"):
        for mark in ("", "\ufeff"):
            if (mark + text).encode(encoding, "replace") == source.data:
                return encoding, mark
    raise source.error('Its encoding cannot be kept. In a spreadsheet, save it as "CSV UTF-8".')


def _delimiter(text: str) -> str:
    """The mark that gives most of the first rows one width. Sections' names hold other marks."""

    def evenness(mark: str) -> tuple[int, int]:
        widths = Counter(len(line.cells) for line in islice(_lines(text, mark), HEAD_ROWS))
        return max(((rows, width) for width, rows in widths.items() if width > 1), default=(0, 0))

    best = max(DELIMITERS, key=evenness)
    return best if evenness(best)[0] else ","


def _lines(text: str, delimiter: str) -> Iterator[_Line]:
    cell = re.compile(rf'((?: *"(?:[^"]++|"")*+")?[^{delimiter}\r\n]*+)(\r\n|.|\Z)', re.DOTALL)
    cells = []
    for found in cell.finditer(text):
        cells.append(found[1])
        if found[2] != delimiter:
            if found[2] or cells != [""]:
                yield _Line(cells, found[2])
            cells = []


def _unquoted(cell: str) -> str:
    found = _QUOTED.match(cell)
    return found[1].replace('""', '"') + cell[found.end() :] if found else cell


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))
