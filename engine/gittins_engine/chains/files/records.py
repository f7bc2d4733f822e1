"""A table with a record to each row and a title over each column, such as an edge list."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gittins_engine.chains.files.delimited import BETWEEN_CELLS, HEAD_ROWS, HEAD_WIDTH
from gittins_engine.chains.files.escaping import unescaped
from gittins_engine.chains.files.numerals import Numerals, fewest_decimals
from gittins_engine.chains.files.sheet import Sheet, unused
from gittins_engine.chains.files.source import SourceFile, place
from gittins_engine.chains.numbers import Numbers
from gittins_engine.chains.titles import Cells, filled, is_total, keyword
from gittins_engine.errors import Choice, InputError, quoted


class Header(NamedTuple):
    row: int
    titles: list[str]
    """By column."""
    columns: Mapping[str, int]
    """The position of each title that was recognised, by its meaning."""
    is_written: bool = True
    """If not, the titles are assumed, and `row` is the first record."""


@dataclass
class RecordTable:
    source: SourceFile
    columns: dict[str, Cells]
    rows: Sequence[int]
    """Where in the file each record is."""
    header_row: int | None
    numerals: Numerals
    unit: str = "row"
    comments: Sequence[str] = ()
    """Those at the top."""

    def decimals(self, title: str | None) -> int:
        return fewest_decimals(filled(self.columns.get(title or "", ())))

    def error(self, record: int | None, cause: str, choices: Sequence[Choice] = ()) -> InputError:
        """A complaint about a record, or else about the titles."""
        row = self.header_row if record is None else self.rows[record]
        return self.source.error(cause, row, self.unit, choices)

    def numbers(self, title: str, cells: Cells) -> Numbers:
        where = f"In column {title!r}" if self.unit == "row" else f"In {title!r}"
        return self.numerals.read(
            BETWEEN_CELLS.join(map(str, cells)),
            BETWEEN_CELLS,
            lambda record, cause: self.error(record, f"{where}: {cause}"),
        )

    def names(self, title: str) -> list[str]:
        """Takes out a column that must name a state in every record."""
        names = list(self.columns.pop(title))
        if "" in names:
            lack = "state is missing" if title in ("from", "to") else "cell is empty"
            raise self.error(names.index(""), f"The {title!r} {lack}.")
        return names

    def unused(self, titles: Sequence[str]) -> list[str]:
        return [f"{place(self.source.name, self.header_row)}: {unused(title)}" for title in titles]


def find_header(
    sheet: Sheet, meanings: Mapping[str, str], required: Collection[str]
) -> Header | None:
    """The first row to title every `required` column. `meanings` is keyed by `keyword`."""
    for row in range(min(len(sheet), HEAD_ROWS)):
        if sheet.lines[row].count(sheet.separator) > HEAD_WIDTH // 2:
            return None
        titles = sheet.uncommented(row)
        if {meanings.get(keyword(title)) for title in titles} >= set(required):
            titles = [""] * _has_row_names(sheet, row, len(titles)) + titles
            found = [meanings.get(keyword(title), "") for title in titles]
            for meaning in required:
                if (count := found.count(meaning)) > 1:
                    raise sheet.error(row, f"{count} columns mean {meaning!r}; keep one.")
            return Header(row, titles, {meaning: i for i, meaning in enumerate(found) if meaning})
    return None


def read_records(sheet: Sheet, header: Header, ends: Sequence[str], exact: bool) -> RecordTable:
    """The rows below `header`, less comments, repeats of it and a total.

    The columns that mean `ends` name states, and are keyed by those meanings.
    """
    titles = _titles(sheet, header, ends)
    width, separator, first = len(titles), sheet.separator, header.row + header.is_written
    repeat = sheet.lines[header.row] if header.is_written else None
    rows = [
        row
        for row, line in enumerate(sheet.lines[first:], first)
        if line != repeat and not ("#" in line and sheet.is_comment(row))
    ]
    if (
        rows
        and is_total(sheet.filled(rows[-1])[0])
        and not all(_ends(sheet, header, rows[-1], ends))
    ):
        rows.pop()
    if not rows:
        raise sheet.error(header.row, "There are no rows below the header.")
    lines = [sheet.lines[row] for row in rows]
    for i, line in enumerate(lines):
        if line.count(separator) != width - 1:
            cells = sheet.fitted(rows[i], width)
            lines[i] = separator.join(cells + [""] * (width - len(cells)))
    text = separator.join(lines)
    cells = list(map(str.strip, text.split(separator)))
    if "'" in text:
        cells = list(map(unescaped, cells))
    columns: dict[str, Cells] = {title: cells[i::width] for i, title in enumerate(titles) if title}
    _check_above(sheet, header, ends, columns)
    numbers = [sheet.row_numbers[row] for row in rows]
    numerals = Numerals(exact, sheet.decimal_mark)
    comments = [" ".join(sheet.cells(row)) for row in range(rows[0]) if sheet.is_comment(row)]
    at = sheet.row_numbers[header.row]
    return RecordTable(sheet.source, columns, numbers, at, numerals, comments=comments)


def _titles(sheet: Sheet, header: Header, ends: Sequence[str]) -> list[str]:
    """A title for each column but those of the margin, where programs number the rows."""
    titled = [column for column, title in enumerate(header.titles) if title]
    titles = [""] * titled[0] + [
        header.titles[column] or f"column {column + 1}"
        for column in range(titled[0], titled[-1] + 1)
    ]
    for meaning in ends:
        titles[header.columns[meaning]] = meaning
    [(commonest, count)] = Counter(filter(None, titles)).most_common(1)
    if count > 1:
        raise sheet.error(header.row, f"{count} columns are called {quoted(commonest)}; keep one.")
    return titles


def _has_row_names(sheet: Sheet, header: int, width: int) -> bool:
    """Whether the rows open with a number that has no title, as R writes them."""
    below = [sheet.cells(row) for row in range(header + 1, min(len(sheet), header + HEAD_ROWS))]
    numbers = {cells[0] for cells in below if len(cells) == width + 1 and cells[0].isdigit()}
    return sheet.has_quotes and len(numbers) == len(below) > 0


def _ends(sheet: Sheet, header: Header, row: int, ends: Sequence[str]) -> list[str]:
    return [sheet.cell(row, header.columns[meaning]) for meaning in ends]


def _check_above(
    sheet: Sheet, header: Header, ends: Sequence[str], columns: Mapping[str, Cells]
) -> None:
    """Refuse to take a record for a title, as when sorting has moved the header down."""
    for row in range(header.row):
        named = _ends(sheet, header, row, ends)
        is_known = any(name in columns[meaning] for name in named for meaning in ends)
        if (all(named) or not header.is_written) and is_known and not sheet.is_comment(row):
            fault = "it is above the header" if header.is_written else "it is unlike the rows below"
            raise sheet.error(row, f"This looks like an edge, but {fault}.")
