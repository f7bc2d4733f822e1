"""Finding a matrix in a sheet, among its titles, names, margins and remarks."""

import re
from collections import Counter
from contextlib import suppress
from itertools import product
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.files.delimited import HEAD_ROWS
from gittins_engine.chains.files.names import loose_spelling
from gittins_engine.chains.files.numerals import CURRENCY, Numerals, looks_numeric
from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.titles import STATE_MEANINGS, counts, is_total, keyword
from gittins_engine.errors import InputError

FORMS = "A matrix is square, and an edge list starts with the header 'from,to'."
# How many cells or rows are enough to tell names from numbers.
SAMPLE = 12
_SIDES = {"from": "to", "to": "from"}
_CERTAIN = re.compile(r"1([.,]0*)?|100([.,]0*)?( ?%)?")


class Layout(NamedTuple):
    header: int | None
    titles: list[str]
    """What the header has over each column of the sheet; empty with no header."""
    body: list[int]
    """The rows of numbers."""
    labels: int | None
    """The column that names the rows."""
    columns: list[int]
    """The columns of numbers."""
    remarks: list[int]
    """The other columns of words."""
    corner: str
    """What the rows are called, and then what the columns are."""

    @property
    def width(self) -> int:
        return 1 + max([*self.columns, *self.remarks, self.labels or 0])


def find_matrix(sheet: Sheet) -> Layout:
    rows = [row for row in range(len(sheet)) if not sheet.is_comment(row)]
    first = next((i for i, row in enumerate(rows[:HEAD_ROWS]) if _has_numbers(sheet, row)), None)
    if first is None:
        raise sheet.error(0, f"There is no matrix or edge list here. {FORMS}")
    margin = min(sheet.indent(row) for row in rows[first : first + HEAD_ROWS])
    side = _title_of_rows(sheet, rows, first, margin)
    if side:
        del rows[(first := first - 1)]
    header, labels = _header(sheet, rows, first, margin)
    body = [row for row in rows if row > header] if header is not None else rows[first:]
    sample = [sheet.cells(row) for row in body[:SAMPLE]]
    titles = [] if header is None else _titles(sheet, header, sample, labels)
    labels, remarks = _words(titles, sample, labels)
    body = _without_footer(sheet, body, titles, labels is not None)
    if titles:  # Under a title, what looked like a margin is a column of blank zeros.
        start, stop = next(i for i, title in enumerate(titles) if title), len(titles)
    else:
        start = margin + (labels is not None)
        stop = _width(sample[: len(body)], start + len(body))
    columns = [each for each in range(start, stop) if each != labels and each not in remarks]
    corner = ""
    if titles and labels is not None:
        beside = [word for word in map(keyword, sample[0][:labels]) if word in _SIDES]
        side = side or "".join(beside)
        corner = f"{side}/{_SIDES.get(keyword(side), '')}" if side else titles[labels]
    return Layout(header, titles, body, labels, columns, remarks, corner)


def _title_of_rows(sheet: Sheet, rows: list[int], first: int, margin: int) -> str:
    """The title that pandas prints for the rows' names, on a line of its own below the header."""
    if first < 2 or len(cells := sheet.filled(rows[first - 1])) != 1:
        return ""
    header, below = rows[first - 2], rows[first : first + SAMPLE]
    is_state = cells[0] in sheet.cells(header)
    return cells[0] if not is_state and _names_the_rows_below(sheet, header, below, margin) else ""


def _header(
    sheet: Sheet, rows: list[int], first: int, margin: int
) -> tuple[int | None, int | None]:
    """The row that names the columns, and the column that names the rows, where there is one.

    `first` is the first of `rows` that is mostly numbers.
    """
    # Before the names there may be a column of row numbers, or the word "from".
    for column, i in product((margin, margin + 1), range(min(first + 3, len(rows) - 1))):
        row, *below = rows[i : i + 1 + SAMPLE]
        is_clear = column == margin or not sheet.cell(row, margin)
        if is_clear and _names_the_rows_below(sheet, row, below, column):
            return row, column
    body, top = rows[first:], sheet.cells(rows[first])
    opening = [sheet.cell(row, margin) for row in body[:SAMPLE]]
    words = sum(bool(cell) and not looks_numeric(cell) for cell in opening)
    labels = margin if 2 * words > len(opening) else None
    filled = sheet.filled(body[0])
    if len(body) == len(filled) + 1 > 2 and _opens_with_numbered_states(sheet, body, margin):
        return body[0], margin if len(sheet.filled(body[1])) > len(filled) == len(
            top
        ) - 1 else labels
    if first:
        above, widest = rows[first - 1], max(len(sheet.filled(row)) for row in body[:SAMPLE])
        has_corner = sheet.cell(above, margin) and len(sheet.cells(above)) >= len(top)
        numbered = (
            (counts(opening) or sheet.has_quotes) and not has_corner and widest > len(opening)
        )
        names = margin if numbered else labels
        has_names = names is not None or not all(map(looks_numeric, filled))
        if len(sheet.filled(above)) >= max(2, widest - has_names):
            return above, names
    if len(top) > 1 and sheet.titles_in_comment(body[0] - 1, len(top) - margin):
        return body[0] - 1, labels
    if sheet.has_quotes and counts(opening) and len(top) == len(body) + 1:
        return None, margin
    return None, labels


def _opens_with_numbered_states(sheet: Sheet, body: list[int], margin: int) -> bool:
    """Whether the row too many is the first, of whole numbers, and not the last, of totals."""
    top = sheet.filled(body[0])
    if not all(map(str.isdecimal, top)) or len(set(top)) < len(top):
        return False
    numerals = Numerals(False, sheet.decimal_mark, blank_is_zero=True)
    with suppress(InputError):
        cells = "\n".join(sheet.cell(row, margin + i) for row in body for i in (0, 1))
        numbers = numerals.read(cells, "\n", lambda _, cause: InputError(cause)).reshape(-1, 2)
        return not np.allclose(numbers[:-1].sum(axis=0), numbers[-1])
    return True


def _titles(sheet: Sheet, header: int, sample: list[list[str]], labels: int | None) -> list[str]:
    """The header's cells, in line with the rows. R leaves out the corner."""
    titles, top = sheet.uncommented(header), sample[0]
    if labels is not None and labels < len(titles) == len(top) - 1:
        corner = titles[labels]
        if corner and (top[-1] or loose_spelling(corner) == loose_spelling(top[labels])):
            titles.insert(labels, "")
    while not titles[-1]:
        titles.pop()
    # The last column may be of totals or of names, and have no title.
    return titles + [""] * all(any(row[len(titles) : len(titles) + 1]) for row in sample)


def _words(
    titles: list[str], sample: list[list[str]], labels: int | None
) -> tuple[int | None, list[int]]:
    """The column that names the rows, which may be other than `labels`; and those of remarks."""
    texts = {}
    for column, title in enumerate(titles):
        cells = [row[column] for row in sample if column < len(row) and row[column]]
        if cells and not any(map(looks_numeric, cells)) and not _is_over_amounts(title):
            texts[column] = set(cells)
    likeliest = max(texts, key=lambda column: len(texts[column].intersection(titles)), default=None)
    if likeliest is not None and texts[likeliest].intersection(titles):
        labels = likeliest
    names = texts.get(labels, set()) if labels is not None else set()
    return labels, [column for column in texts if column != labels and titles[column] not in names]


def _is_over_amounts(title: str) -> bool:
    return keyword(title) in STATE_MEANINGS or is_total(title)


def _width(sample: list[list[str]], square: int) -> int:
    """Where rows with no header end: where a square would, unless they agree on somewhere else."""
    [(cells, _)] = Counter(map(len, sample)).most_common(1)
    filled = min(max(i for i, cell in enumerate(row, 1) if cell) for row in sample)
    return max(filled, min(cells, square))


def _without_footer(sheet: Sheet, body: list[int], titles: list[str], labelled: bool) -> list[int]:
    """Drops closing rows of one cell of text, unless that may name a target with no steps."""
    body = body.copy()
    while len(body) > 1 and len(last := sheet.filled(body[-1])) == 1:
        if titles:
            is_name = loose_spelling(last[0]) in map(loose_spelling, titles)
        else:
            is_name = labelled and len(body) < len(sheet.cells(body[0]))
        if is_name or looks_numeric(last[0]):
            break
        body.pop()
    return body


def _has_numbers(sheet: Sheet, row: int) -> bool:
    """Whether a row is mostly numbers, unlike a header or a title such as `Year,2024`."""
    cells = sheet.filled(row)
    if not cells or any(keyword(cell) in STATE_MEANINGS for cell in cells[1:][-2:]):
        return False
    if len(cells) == 2 and not looks_numeric(cells[0]):
        return bool(_CERTAIN.fullmatch(cells[1]))
    # $25 is as likely to be a state's name as a cost.
    telling = [cell for cell in cells[:SAMPLE] if not CURRENCY.search(cell)]
    return 2 * sum(map(looks_numeric, telling)) >= max(1, len(telling))


def _names_the_rows_below(sheet: Sheet, row: int, below: list[int], margin: int) -> bool:
    """Whether most of the rows `below` open with a name from `row`, as under a header."""
    cells = sheet.cells(row)[margin:]
    if not cells:
        return False
    cornerless = len(cells) < len(sheet.cells(below[0])) - margin
    if looks_numeric(cells[0]) and not cornerless:
        return False
    names = {loose_spelling(cell) for cell in cells[not cornerless :] if cell}
    labels = [sheet.cell(other, margin) for other in below]
    named = {label for label in labels if loose_spelling(label) in names}
    return loose_spelling(labels[0]) in names and len(named) > max(1, len(labels) // 2)
