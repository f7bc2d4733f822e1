"""Finding a matrix in a sheet, among its titles, names, margins and remarks."""

import re
from typing import NamedTuple

from gittins_engine.chains.files.edge_values import STATE_MEANINGS
from gittins_engine.chains.files.names import loosely
from gittins_engine.chains.files.numerals import looks_numeric
from gittins_engine.chains.files.sheet import HEAD_ROWS, Sheet, keyword

FORMS = "A matrix is square, and an edge list starts with the header 'from,to'."
# How many cells or rows are enough to tell names from numbers.
SAMPLE = 12
_CERTAIN = re.compile(r"1([.,]0*)?|100([.,]0*)? ?%")


class Layout(NamedTuple):
    header: int | None
    body: list[int]
    """The rows of numbers."""
    start: int
    """The column where the numbers start."""
    labelled: bool
    """Whether the column before that names the rows."""


def find_matrix(sheet: Sheet) -> tuple[Layout, list[str]]:
    """Where the matrix lies, with a warning for each column that is left out of it."""
    rows = [row for row in range(len(sheet)) if not sheet.is_comment(row)]
    first = next((i for i, row in enumerate(rows[:HEAD_ROWS]) if _has_numbers(sheet, row)), None)
    if first is None:
        raise sheet.error(0, f"There is no matrix or edge list here. {FORMS}")
    warnings = _set_aside_remarks(sheet, rows[first - 1 :]) if first else []
    return _without_footer(sheet, _layout(sheet, rows, first)), warnings


def _layout(sheet: Sheet, rows: list[int], first: int) -> Layout:
    """Where the matrix lies, given the `first` of `rows` that is mostly numbers."""
    margin = min(_indent(sheet, row) for row in rows[first : first + HEAD_ROWS])
    for i in range(min(first + 3, len(rows) - 1)):
        if _names_the_rows_below(sheet, rows[i], rows[i + 1 : i + 1 + SAMPLE], margin):
            return Layout(rows[i], rows[i + 1 :], margin + 1, labelled=True)
    body = rows[first:]
    labels = [sheet.cell(row, margin) for row in body[:SAMPLE]]
    texts = [label for label in labels if label and not looks_numeric(label)]
    labelled = len(texts) > len(labels) // 2
    top = sheet.filled(body[0])
    if len(body) == len(top) + 1 > 2 and counts(top):
        return Layout(body[0], body[1:], margin + labelled, labelled)
    widest = max(len(sheet.filled(row)) for row in body[:SAMPLE])
    if first and not sheet.cell(rows[first - 1], margin) and counts(labels):
        labelled = True
    if first and len(sheet.filled(rows[first - 1])) >= max(2, widest - labelled):
        return Layout(rows[first - 1], body, margin + labelled, labelled)
    return Layout(None, body, margin + labelled, labelled)


def _set_aside_remarks(sheet: Sheet, rows: list[int]) -> list[str]:
    """Leaves one column of text, the names, and puts it first. `rows` start at the header."""
    titles, below = sheet.cells(rows[0]), [sheet.cells(row) for row in rows[1 : 1 + SAMPLE]]
    if len(titles) != len(below[0]) or len(sheet.filled(rows[0])) < 3:
        return []
    texts = {}
    for column, title in enumerate(titles):
        if not looks_numeric(below[0][column]) and keyword(title) not in STATE_MEANINGS:
            cells = {row[column] for row in below if column < len(row)} - {""}
            if cells and not any(map(looks_numeric, cells)):
                texts[column] = cells
    if not texts or list(texts) == [_indent(sheet, rows[1])]:
        return []
    names = max(texts, key=lambda column: len(texts[column].intersection(titles)))
    if not texts[names].intersection(titles):
        return []
    remarks = [i for i in texts if i != names and titles[i] not in texts[names]]
    rest = [i for i in range(len(titles)) if i != names and i not in remarks]
    if remarks or names != _indent(sheet, rows[1]):
        sheet.keep_columns([names, *rest[_indent(sheet, rows[1]) :]], rows)
    return [sheet.unused(rows[0], titles[column]) for column in remarks]


def _without_footer(sheet: Sheet, layout: Layout) -> Layout:
    """Drops closing rows of one cell of text, unless that may name a target with no steps."""
    header, body = layout.header, layout.body.copy()
    while len(body) > 1 and len(last := sheet.filled(body[-1])) == 1:
        if header is not None:
            is_name = loosely(last[0]) in map(loosely, sheet.cells(header))
        else:
            is_name = layout.labelled and len(body) < len(sheet.cells(body[0]))
        if is_name or looks_numeric(last[0]):
            break
        body.pop()
    return layout._replace(body=body)


def counts(names: list[str]) -> bool:
    """Whether `names` are 0, 1, 2, ... or 1, 2, 3, ..."""
    return names in (counting(0, len(names)), counting(1, len(names)))


def counting(first: int, count: int) -> list[str]:
    return [str(i) for i in range(first, first + count)]


def _indent(sheet: Sheet, row: int) -> int:
    if sheet.cell(row, 0):
        return 0
    return next((column for column, cell in enumerate(sheet.cells(row)) if cell), 0)


def _has_numbers(sheet: Sheet, row: int) -> bool:
    """Whether a row is mostly numbers, unlike a header or a title such as `Year,2024`."""
    cells = sheet.filled(row)
    if not cells or any(keyword(cell) in STATE_MEANINGS for cell in cells[1:][-2:]):
        return False
    if len(cells) == 2 and not looks_numeric(cells[0]):
        return bool(_CERTAIN.fullmatch(cells[1]))
    return 2 * sum(map(looks_numeric, cells[:SAMPLE])) >= len(cells[:SAMPLE])


def _names_the_rows_below(sheet: Sheet, row: int, below: list[int], margin: int) -> bool:
    """Whether most of the rows `below` open with a name from `row`, as under a header."""
    cells = sheet.cells(row)[margin:]
    if not cells:
        return False
    cornerless = len(cells) < len(sheet.cells(below[0])) - margin
    if looks_numeric(cells[0]) and not cornerless:
        return False
    names = {loosely(cell) for cell in cells[not cornerless :] if cell}
    labels = [sheet.cell(other, margin) for other in below]
    named = {label for label in labels if loosely(label) in names}
    return loosely(labels[0]) in names and len(named) > max(1, len(labels) // 2)
