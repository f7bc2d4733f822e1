"""A transition matrix in a sheet, with or without names above it and beside it."""

from collections import Counter

import numpy as np

from gittins_engine.chains.files.chain_file import ChainFile, Edges
from gittins_engine.chains.files.edge_values import STATE_MEANINGS
from gittins_engine.chains.files.matrix_layout import (
    FORMS,
    SAMPLE,
    Layout,
    counting,
    counts,
    find_matrix,
)
from gittins_engine.chains.files.names import loosely, some_of
from gittins_engine.chains.files.numerals import looks_numeric
from gittins_engine.chains.files.sheet import Sheet, keyword
from gittins_engine.chains.files.source import quoted, too_large
from gittins_engine.chains.numbers import Indices

MAX_STATES = 5_000


def read_matrix(sheet: Sheet, exact: bool) -> ChainFile:
    layout, warnings = find_matrix(sheet)
    body, start, size = layout.body, layout.start, len(layout.body)
    if size > MAX_STATES:
        raise too_large(sheet.source.name, f"{MAX_STATES:,} states in a matrix; use an edge list")
    states, state_of_column, extras = _columns(sheet, layout)
    is_step = np.ones(size + len(extras), np.bool_)
    is_step[list(extras.values())] = False

    ends, weights, extra_rows = [], [], []
    for row in body:
        numbers = sheet.numbers_across(row, start, start + len(is_step), exact)
        steps = numbers[is_step] if extras else numbers
        present = np.flatnonzero(steps != 0)
        ends.append(state_of_column[present])
        weights.append(steps[present])
        extra_rows.append(numbers[list(extras.values())])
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
        warnings=warnings,
    )


def _columns(sheet: Sheet, layout: Layout) -> tuple[list[str], Indices, dict[str, int]]:
    """The states, the state of each column of steps, and where any costs and rewards are."""
    header, body, start, labelled = layout
    size, in_order = len(body), np.arange(len(body))
    labels = [sheet.cell(row, start - 1) for row in body] if labelled else []
    _check_distinct(sheet, labels, body)
    if header is None:
        _check_square(sheet, body, start)
        return labels or counting(0, size), in_order, {}
    titles, extras = _titles(sheet, header, body[0], start), {}
    _check_distinct(sheet, titles, [header] * len(titles))
    for column, title in enumerate(titles):
        if keyword(title) in STATE_MEANINGS and title not in labels:
            extras[STATE_MEANINGS[keyword(title)]] = column
    titles = [title for column, title in enumerate(titles) if column not in extras.values()]
    if not labelled:
        if len(titles) != size:
            raise sheet.error(header, f"This names {len(titles)} columns for {size} rows. {FORMS}")
        return titles, in_order, extras
    # pandas numbers the side that it was given no names for.
    for names, other in ((labels, titles), (titles, labels)):
        if len(titles) == size and counts(other) and not any(map(looks_numeric, names)):
            return names, in_order, extras
    return labels, _matched(sheet, header, titles, labels, body), extras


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
    widths = Counter(len(sheet.cells(row)) - start for row in body[:SAMPLE])
    [(width, _)] = widths.most_common(1)
    overhang = [any(sheet.cells(row)[start + len(body) :]) for row in body[:SAMPLE]]
    if width < len(body) or all(overhang):
        hint = FORMS
        if width == len(body) + 1:
            hint = "If one column holds names, costs or rewards, add a header row that says so."
        elif width > len(body) and sheet.delimiter == ",":
            hint += " With decimal commas, part the cells with semicolons."
        raise sheet.error(body[0], f"The numbers form a {len(body)} x {width} table. {hint}")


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
            "Only 'cost' and 'reward' need none.",
        )
    return np.array(matches, np.intp)
