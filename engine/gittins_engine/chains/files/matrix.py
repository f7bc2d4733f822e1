"""A transition matrix in a sheet, with or without names above it and beside it."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.files.chain_file import ChainFile, Edges
from gittins_engine.chains.files.edge_values import STATE_MEANINGS
from gittins_engine.chains.files.names import loosely, some_of
from gittins_engine.chains.files.numerals import looks_numeric
from gittins_engine.chains.files.sheet import HEAD_ROWS, Sheet, keyword
from gittins_engine.chains.files.source import quoted, too_large
from gittins_engine.chains.numbers import Indices

MAX_STATES = 5_000

_FORMS = "A matrix is square, and an edge list starts with the header 'from,to'."
# How many cells or rows are enough to tell names from numbers.
_SAMPLE = 12
_CERTAIN = re.compile(r"1([.,]0*)?|100([.,]0*)? ?%")


class _Layout(NamedTuple):
    header: int | None
    body: list[int]
    """The rows of numbers."""
    start: int
    """The column where the numbers start."""
    labelled: bool
    """Whether the column before that names the rows."""


def read_matrix(sheet: Sheet, exact: bool) -> ChainFile:
    rows = [row for row in range(len(sheet)) if not sheet.is_comment(row)]
    while len(rows) > 1 and _is_note(sheet, rows[-1]):
        rows.pop()
    if not rows:
        raise sheet.source.error("The file has only comments.")
    header, body, start, labelled = _layout(sheet, rows)
    size = len(body)
    titles = [] if header is None else _titles(sheet, header, body[0], start)
    labels = [sheet.cell(row, start - 1) for row in body] if labelled else []
    extras: list[str] = []
    while titles and titles[-1] not in labels and keyword(titles[-1]) in STATE_MEANINGS:
        extras.insert(0, STATE_MEANINGS[keyword(titles.pop())])
    if header is None:
        _check_square(sheet, body, start)
    if max(size, len(titles)) > MAX_STATES:
        raise too_large(sheet.source.name, f"{MAX_STATES:,} states in a matrix; use an edge list")

    _check_distinct(sheet, labels, body)
    states = labels or titles or [str(i) for i in range(size)]
    state_of_column = np.arange(size)
    if header is not None:
        _check_distinct(sheet, titles, [header] * len(titles))
        if labelled:
            state_of_column = _matched(sheet, header, titles, labels, body)
        elif len(titles) != size:
            raise sheet.error(
                header, f"This names {len(titles)} columns, above {size} rows. {_FORMS}"
            )

    ends, weights, extra_rows = [], [], []
    for row in body:
        numbers = sheet.numbers_across(row, start, start + size + len(extras), exact)
        present = np.flatnonzero(numbers[:size] != 0)
        ends.append(state_of_column[present])
        weights.append(numbers[present])
        extra_rows.append(numbers[size:].copy())
    sources = np.repeat(np.arange(size), [len(row) for row in ends])
    by_meaning = dict(zip(extras, np.array(extra_rows).T, strict=True))
    return ChainFile(
        sheet.source.name,
        states,
        [sheet.row_numbers[row] for row in body],
        Edges(
            sources, np.concatenate(ends), np.concatenate(weights), np.ones(len(sources), np.bool_)
        ),
        probabilities=True,
        costs=by_meaning.get("cost"),
        rewards=by_meaning.get("reward"),
    )


def _is_note(sheet: Sheet, row: int) -> bool:
    """Whether a row is a sentence on its own. A lone name may be a target with no steps."""
    filled = sheet.filled(row)
    return len(filled) == 1 and " " in filled[0] and len(sheet.cells(row)) == 1


def _layout(sheet: Sheet, rows: list[int]) -> _Layout:
    first = next((i for i, row in enumerate(rows[:HEAD_ROWS]) if _has_numbers(sheet, row)), None)
    if first is None:
        raise sheet.error(rows[0], f"There is no matrix or edge list here. {_FORMS}")
    margin = min(_indent(sheet, row) for row in rows[first : first + HEAD_ROWS])
    for i in range(min(first + 3, len(rows) - 1)):
        if _names_the_rows_below(sheet, rows[i], rows[i + 1 : i + 1 + _SAMPLE], margin):
            return _Layout(rows[i], rows[i + 1 :], margin + 1, labelled=True)
    label = sheet.cell(rows[first], margin)
    labelled = bool(label) and not looks_numeric(label)
    start, body = margin + labelled, rows[first:]
    top = sheet.filled(body[0])
    if len(body) == len(top) + 1 and top in (_counting(0, len(top)), _counting(1, len(top))):
        return _Layout(body[0], body[1:], start, labelled)
    widest = max(len(sheet.filled(row)) for row in body[:_SAMPLE])
    if first and len(sheet.filled(rows[first - 1])) >= max(2, widest - labelled):
        return _Layout(rows[first - 1], body, start, labelled)
    return _Layout(None, body, start, labelled)


def _counting(first: int, count: int) -> list[str]:
    return [str(i) for i in range(first, first + count)]


def _indent(sheet: Sheet, row: int) -> int:
    if sheet.cell(row, 0):
        return 0
    return next((column for column, cell in enumerate(sheet.cells(row)) if cell), 0)


def _has_numbers(sheet: Sheet, row: int) -> bool:
    """Whether a row is mostly numbers, unlike a header or a title such as `Year,2024`."""
    cells = sheet.filled(row)
    if not cells or keyword(cells[-1]) in STATE_MEANINGS:
        return False
    if len(cells) == 2 and not looks_numeric(cells[0]):
        return bool(_CERTAIN.fullmatch(cells[1]))
    return 2 * sum(map(looks_numeric, cells[:_SAMPLE])) >= len(cells[:_SAMPLE])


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


def _titles(sheet: Sheet, header: int, first_row: int, start: int) -> list[str]:
    """The header's cells above the numbers. R leaves out the corner, so its header is short."""
    cells = sheet.cells(header)
    cornerless = start and len(cells) == len(sheet.cells(first_row)) - 1 and cells[start - 1]
    if cornerless and loosely(cells[start - 1]) == loosely(sheet.cell(first_row, start - 1)):
        start -= 1
    titles = cells[start:]
    while titles and not titles[-1]:
        titles.pop()
    return titles


def _check_square(sheet: Sheet, body: list[int], start: int) -> None:
    """Refuse rows that agree on a width other than their number; an odd one out is named later."""
    widths = Counter(len(sheet.cells(row)) - start for row in body[:_SAMPLE])
    [(width, _)] = widths.most_common(1)
    overhang = [any(sheet.cells(row)[start + len(body) :]) for row in body[:_SAMPLE]]
    if width < len(body) or all(overhang):
        hint = _FORMS
        if width == len(body) + 1:
            hint = "If one column holds names, costs or rewards, add a header row that says so."
        elif width > len(body) and sheet.delimiter == ",":
            hint += " With decimal commas, part the cells with semicolons."
        raise sheet.error(body[0], f"The table has {len(body)} rows of {width} numbers. {hint}")


def _check_distinct(sheet: Sheet, names: list[str], rows: list[int]) -> None:
    seen = set()
    for name, row in zip(names, rows, strict=False):
        if not name:
            raise sheet.error(row, "A state's name is missing.")
        if name in seen:
            raise sheet.error(row, f"The state {quoted(name)} is named twice.")
        seen.add(name)


def _matched(
    sheet: Sheet, header: int, titles: list[str], labels: list[str], body: list[int]
) -> Indices:
    """For each column, the row with its name: the two may come in different orders."""
    row_of = {label: i for i, label in enumerate(labels)}
    matches = [row_of.pop(title, None) for title in titles]
    loose = {loosely(label): label for label in row_of}
    for column, title in enumerate(titles):
        if matches[column] is None and loosely(title) in loose:
            matches[column] = row_of.pop(loose.pop(loosely(title)))
    spare = [title for title, match in zip(titles, matches, strict=True) if match is None]
    if row_of:
        label, i = next(iter(row_of.items()))
        hint = f" These columns have no row: {some_of(spare)}." if spare else ""
        raise sheet.error(body[i], f"The row {quoted(label)} has no column of that name.{hint}")
    if spare:
        raise sheet.error(
            header,
            f"The column {quoted(spare[0])} has no row of that name. "
            "Only 'cost' and 'reward' may follow the states.",
        )
    return np.array(matches, np.intp)
