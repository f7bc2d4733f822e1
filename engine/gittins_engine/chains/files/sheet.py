"""A table as a spreadsheet saves it, or as someone types it: its rows, header and numbers.

This layer knows nothing about chains. Rows are addressed by their index among those that hold
something; messages give the row number that the spreadsheet shows. A row stays one string until
its cells are asked for, so a large matrix is never held as millions of strings.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.files.numerals import decimal_mark_of, plain_floats, read_number
from gittins_engine.chains.files.source import MAX_ROWS, Source, place, quoted, too_large
from gittins_engine.chains.numbers import Number, Numbers
from gittins_engine.errors import InputError

MAX_COLUMNS = 16_384

# How many rows, and how much of each, are searched for the delimiter and the header.
HEAD_ROWS = 40
HEAD_WIDTH = 2_000

# Parts the cells of rows that had quotes. No text contains it.
_UNQUOTED = "\0"
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_QUOTED_OR_PADDING = re.compile(r'"[^"]*"|\s+(?=[,;|])|(?<=[,;|])\s+')


class Header(NamedTuple):
    row: int
    columns: Mapping[str, int]
    """The position of each column that was recognised, by its meaning."""
    others: Mapping[int, str]
    """The titles of the rest, by position."""


def keyword(title: str) -> str:
    """A column's title without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", title).casefold()


class Sheet:
    def __init__(self, source: Source) -> None:
        self.source = source
        lines = _lines(source)
        self.delimiter = _delimiter(lines)
        self._separator = self.delimiter
        if self.delimiter == " " or b'"' in source.data:
            self._separator = _UNQUOTED
            lines = list(self._unquoted(lines))
        padding = f"{self._separator} \t"
        self.row_numbers = [number for number, line in enumerate(lines, 1) if line.strip(padding)]
        self._lines = [lines[number - 1] for number in self.row_numbers]
        if not self._lines:
            raise source.error("The file is empty.")
        if any(line.count(self._separator) >= MAX_COLUMNS for line in self._lines[:HEAD_ROWS]):
            raise too_large(source.name, f"{MAX_COLUMNS:,} columns")
        head = (line[:HEAD_WIDTH].split(self._separator) for line in self._lines[:HEAD_ROWS])
        self.decimal_mark = decimal_mark_of(
            (cell for cells in head for cell in cells), "," if self.delimiter == ";" else "."
        )
        self._known_numbers: dict[bool, dict[str, Number]] = {False: {}, True: {}}

    def __len__(self) -> int:
        return len(self._lines)

    def error(self, row: int, cause: str) -> InputError:
        return self.source.error(cause, self.row_numbers[row])

    def unused(self, row: int, title: str) -> str:
        """The warning for a column that plays no part."""
        where = place(self.source.name, self.row_numbers[row])
        return f"{where}: The column {quoted(title)} is not used."

    def cells(self, row: int) -> list[str]:
        return [cell.strip() for cell in self._lines[row].split(self._separator)]

    def filled(self, row: int) -> list[str]:
        return [cell for cell in self.cells(row) if cell]

    def cell(self, row: int, column: int) -> str:
        cells = self._lines[row].split(self._separator, column + 1)
        return cells[column].strip() if column < len(cells) else ""

    def is_comment(self, row: int) -> bool:
        """Whether the row opens with `# `, or is one cell that opens with `#`: `#1` is a name."""
        line = self._lines[row].lstrip()
        if not line.startswith("#"):
            return False
        return line[1:2] in (" ", "#") or len(self.filled(row)) == 1

    def find_header(self, meanings: Mapping[str, str], required: Collection[str]) -> Header | None:
        """The first row to title every `required` column. `meanings` is keyed by `keyword`."""
        for row in range(min(len(self), HEAD_ROWS)):
            if self._lines[row].count(self._separator) > HEAD_WIDTH // 2:
                return None
            titles = self.cells(row)
            if self.delimiter == " " and titles[0] == "#":
                del titles[0]
            found = [meanings.get(keyword(title), "") for title in titles]
            if not set(found) >= set(required):
                continue
            [(commonest, count)] = Counter(filter(None, found)).most_common(1)
            if count > 1:
                raise self.error(row, f"{count} columns mean {commonest!r}; keep one.")
            columns = {meaning: i for i, meaning in enumerate(found) if meaning}
            others = {i: title for i, title in enumerate(titles) if title and not found[i]}
            return Header(row, columns, others)
        return None

    def records(self, header: Header) -> tuple[list[int], list[list[str]]]:
        """The rows below `header`, less comments and repeats of it, and their cells by column."""
        width = 1 + max([*header.columns.values(), *header.others])
        titles = self._lines[header.row]
        rows = [
            row
            for row, line in enumerate(self._lines[header.row + 1 :], header.row + 1)
            if line != titles and not ("#" in line and self.is_comment(row))
        ]
        if not rows:
            raise self.error(header.row, "There are no rows below the header.")
        lines = [self._lines[row] for row in rows]
        for i, line in enumerate(lines):
            if line.count(self._separator) != width - 1:
                cells = self._fitted(rows[i], width)
                lines[i] = self._separator.join(cells + [""] * (width - len(cells)))
        cells = self._separator.join(lines).split(self._separator)
        return rows, [list(map(str.strip, cells[column::width])) for column in range(width)]

    def numbers_down(
        self, rows: Sequence[int], cells: Sequence[str], title: str, exact: bool
    ) -> Numbers:
        """The numbers in one column of `records`."""
        floats = None if exact else self._plain(self._separator.join(cells), len(cells))
        if floats is not None:
            return floats
        return self._parsed(cells, exact, lambda i: (rows[i], repr(title)))

    def numbers_across(self, row: int, start: int, stop: int, exact: bool) -> Numbers:
        """The numbers of a row that ends at column `stop`, from column `start`. Blank is zero."""
        if not exact:
            text = "".join(self._lines[row].split(self._separator, start)[start:])
            if (floats := self._plain(text, stop - start)) is not None:
                return floats
        cells = self._fitted(row, stop)
        if len(cells) < stop:
            raise self.error(row, f"This row has {len(cells)} cells, but the table has {stop}.")
        filled = [cell or "0" for cell in cells[start:]]
        return self._parsed(filled, exact, lambda i: (row, str(start + i + 1)))

    def keep_columns(self, columns: Sequence[int], rows: Sequence[int]) -> None:
        """Cut `rows` down to `columns`, in that order."""
        for row in rows:
            cells = self.cells(row)
            self._lines[row] = self._separator.join(cells[i] for i in columns if i < len(cells))

    def _fitted(self, row: int, width: int) -> list[str]:
        """At most `width` cells of a row, which must hold nothing beyond them."""
        cells = self.cells(row)
        if extra := [cell for cell in cells[width:] if cell]:
            hint = " A cell that holds a comma needs quotes." if self.delimiter == "," else ""
            raise self.error(
                row, f"{quoted(extra[0])} lies beyond the table's {width} columns.{hint}"
            )
        return cells[:width]

    def _plain(self, text: str, count: int) -> Numbers | None:
        floats = plain_floats(text, self._separator, self.decimal_mark)
        return floats if floats is not None and len(floats) == count else None

    def _parsed(
        self, cells: Sequence[str], exact: bool, locate: Callable[[int], tuple[int, str]]
    ) -> Numbers:
        known = self._known_numbers[exact]
        if len(known) > MAX_ROWS // 20:
            known.clear()
        for cell in dict.fromkeys(cells):
            if cell not in known:
                try:
                    known[cell] = read_number(cell, exact, self.decimal_mark)
                except InputError as error:
                    row, column = locate(cells.index(cell))
                    raise self.error(row, f"In column {column}: {error}") from None
        return np.fromiter(map(known.get, cells), object if exact else float, len(cells))

    def _unquoted(self, lines: list[str]) -> Iterator[str]:
        """Each row with its cells parted by `_UNQUOTED`. A quoted cell may span lines."""
        rest = iter(lines)
        for number, line in enumerate(rest, 1):
            if self.delimiter == " ":
                line = " ".join(line.split())
            if '"' not in line:
                yield line.replace(self.delimiter, _UNQUOTED)
                continue
            # Programs quote the names and leave the numbers, so most of a row needs no parsing.
            head, _, tail = line.rpartition(f'"{self.delimiter}')
            if head.count('"') % 2 and '"' not in tail:
                line, tail = f'{head}"', _UNQUOTED + tail.replace(self.delimiter, _UNQUOTED)
            else:
                tail = ""
            try:
                rows = csv.reader(
                    _continued(line, rest), delimiter=self.delimiter, skipinitialspace=True
                )
                yield _UNQUOTED.join(next(rows)) + tail
            except csv.Error:
                raise self.source.error("A quote opens here and never closes.", number) from None


def _continued(line: str, rest: Iterator[str]) -> Iterator[str]:
    yield line
    yield from (f" {following}" for following in rest)
    raise csv.Error


def _lines(source: Source) -> list[str]:
    text = source.text()
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text).replace("\xa0", " "))
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = text.split("\n", MAX_ROWS + 1)
    if len(lines) > MAX_ROWS + 1:
        raise too_large(source.name, f"{MAX_ROWS:,} rows")
    return lines


def _delimiter(lines: list[str]) -> str:
    """The least ordinary of the marks that run through the first rows.

    Commas also turn up in titles and decimals, so they count only when nothing else does.
    """
    head: list[str] = []
    for line in lines:
        if len(head) == HEAD_ROWS:
            break
        if line.strip() and not line.startswith("# "):
            head.append(_QUOTED_OR_PADDING.sub("", line[:HEAD_WIDTH]))
    # A tab that only ends the line is padding if another mark parts the cells.
    head = [line.rstrip() if re.search("[,;|]", line) else line for line in head]
    counts = {mark: sum(mark in line for line in head) for mark in "\t;|,"}
    most = max(counts.values())
    if most < min(2, len(head)) or not most:
        return " "
    return next(mark for mark, count in counts.items() if count >= min(most, max(2, most / 2)))
