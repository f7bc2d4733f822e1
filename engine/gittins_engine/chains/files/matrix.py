"""A transition matrix in a sheet, with or without names above it and beside it."""

import numpy as np

from gittins_engine.chains.edges import Edges
from gittins_engine.chains.files.chain_file import ChainFile
from gittins_engine.chains.files.grid import Grid
from gittins_engine.chains.files.matrix_layout import FORMS, SAMPLE, Layout, find_matrix
from gittins_engine.chains.files.names import loose_spelling, r_column_name
from gittins_engine.chains.files.numerals import fewest_decimals
from gittins_engine.chains.files.orientation import BY_COLUMNS, oriented
from gittins_engine.chains.files.sheet import Sheet, unused
from gittins_engine.chains.files.source import too_large
from gittins_engine.chains.numbers import Numbers
from gittins_engine.chains.table import table_of_matrix
from gittins_engine.chains.titles import STATE_MEANINGS, counts, is_total, keyword, number_names
from gittins_engine.errors import quoted, some_of

MAX_STATES = 5_000


def read_matrix(sheet: Sheet, exact: bool) -> ChainFile:
    layout, source = _checked_layout(sheet), sheet.source
    header, grid = layout.header, Grid.read(sheet, layout, exact)
    # Costs in a row of their own can only be those of a matrix by columns.
    is_turned = header is not None and bool(_places_of_extras(grid.labels, grid.titles))
    grid, extras = _without_extras(grid.transposed(header or 0) if is_turned else grid)
    with_totals = grid.labels or grid.rows
    grid, notes = grid.without_totals(sheet)
    kept = np.isin(with_totals, grid.labels or grid.rows)
    states, numbers = _by_state(sheet, header, grid)
    table, turned = table_of_matrix(numbers), [BY_COLUMNS]
    if not is_turned:
        table, turned = oriented(sheet, header or 0, layout.corner, table)
    written = fewest_decimals(
        cell for row in layout.body[:SAMPLE] for cell in sheet.cells(row)[:SAMPLE]
    )
    return ChainFile(
        source.name,
        states,
        [sheet.row_numbers[row] for row in grid.rows],
        Edges.of_table(table),
        probabilities=True,
        costs=extras["cost"][kept] if "cost" in extras else None,
        rewards=extras["reward"][kept] if "reward" in extras else None,
        warnings=[
            *(f"{source.name}: {note}" for note in notes + turned),
            *_about_header(sheet, layout),
        ],
    ).settled(source.options, written)


def _checked_layout(sheet: Sheet) -> Layout:
    """Where the matrix lies, less the columns that are to be ignored."""
    layout, options = find_matrix(sheet), sheet.source.options
    if options.weight is not None or options.directed is False:
        raise sheet.source.error("This is a matrix, so it has no edges to weigh or to turn.")
    if len(layout.body) - any(map(is_total, layout.titles)) > MAX_STATES:
        raise too_large(sheet.source.name, f"{MAX_STATES:,} states in a matrix; use an edge list")
    ignored = [i for i in layout.columns if layout.titles and options.ignores(layout.titles[i])]
    if not (kept := sorted({*layout.columns} - {*ignored})):
        raise sheet.error(layout.body[0], f"There is no matrix or edge list here. {FORMS}")
    return layout._replace(columns=kept, remarks=layout.remarks + ignored)


def _about_header(sheet: Sheet, layout: Layout) -> list[str]:
    if layout.header is None:
        return []
    remarks = filter(None, (layout.titles[column] for column in layout.remarks))
    notes = ["This comment was read as the header."] * sheet.is_comment(layout.header)
    notes += [unused(title) for title in remarks if not sheet.source.options.ignores(title)]
    return [sheet.note(layout.header, note) for note in notes]


def _places_of_extras(names: list[str], states: list[str]) -> dict[str, int]:
    """Where the costs and the rewards are among `names`. A state may be called that too."""
    found = ((STATE_MEANINGS.get(keyword(name)), i) for i, name in enumerate(names))
    return {meaning: i for meaning, i in found if meaning and names[i] not in states}


def _without_extras(grid: Grid) -> tuple[Grid, dict[str, Numbers]]:
    """The grid without its columns of costs and rewards, and those by meaning."""
    places = _places_of_extras(grid.titles, grid.labels)
    extras = {meaning: grid.numbers[:, column] for meaning, column in places.items()}
    for column in sorted(places.values(), reverse=True):
        grid = grid.without_column(column)
    return grid, extras


def _by_state(sheet: Sheet, header: int | None, grid: Grid) -> tuple[list[str], Numbers]:
    """The states, and the numbers with their columns in the order of their rows."""
    labels, titles, (height, width) = grid.labels, grid.titles, grid.numbers.shape
    _check_distinct(sheet, labels, grid.rows)
    if header is None:
        if height != width:
            hint = FORMS
            if width == height + 1:
                hint = "If one column holds names, costs or rewards, add a header row that says so."
            elif width > height and sheet.delimiter == ",":
                hint += " With decimal commas, part the cells with semicolons."
            raise sheet.error(grid.rows[0], f"The numbers form a {height} x {width} table. {hint}")
        return labels or number_names(0, height), grid.numbers
    _check_distinct(sheet, titles, [header] * width)
    if not labels:
        if height != width:
            raise sheet.error(header, f"This names {width} columns for {height} rows. {FORMS}")
        return titles, grid.numbers
    if titles == labels:
        return labels, grid.numbers
    # pandas and R number the side that they were given no names for.
    if height == width and {*map(loose_spelling, labels)}.isdisjoint(map(loose_spelling, titles)):
        if counts(labels):
            by_r = [r_column_name(label) for label in labels]
            if sorted(by_r) != sorted(titles):
                return titles, grid.numbers
            return by_r, grid.numbers[:, np.argsort(_matched(sheet, header, grid))]
        if counts(titles):
            return labels, grid.numbers
    return labels, grid.numbers[:, np.argsort(_matched(sheet, header, grid))]


def _check_distinct(sheet: Sheet, names: list[str], rows: list[int]) -> None:
    seen = set()
    for name, row in zip(names, rows, strict=False):
        if not name:
            raise sheet.error(row, "A state's name is missing.")
        if name in seen:
            raise sheet.error(row, f"The state {quoted(name)} is named twice.")
        seen.add(name)


def _matched(sheet: Sheet, header: int, grid: Grid) -> list[int]:
    """For each column, the row with its name: the two may come in different orders."""
    row_of = {label: i for i, label in enumerate(grid.labels)}
    matches = {title: row_of.pop(title) for title in grid.titles if title in row_of}
    for spelling in (loose_spelling, r_column_name):
        left = {spelling(label): label for label in row_of}
        for title in grid.titles:
            if title not in matches and spelling(title) in left:
                matches[title] = row_of.pop(left.pop(spelling(title)))
    spare = [title for title in grid.titles if title not in matches]
    if row_of:
        label, i = next(iter(row_of.items()))
        hint = f" These columns have no row: {some_of(spare)}." if spare else ""
        raise sheet.error(
            grid.rows[i], f"The row {quoted(label)} has no column of that name.{hint}"
        )
    if spare:
        spare = [title for title in spare if not is_total(title)] or spare
        raise sheet.error(
            header,
            f"The column {quoted(spare[0])} has no row of that name. "
            "Only 'cost' and 'reward' need none.",
            [sheet.source.options.ignoring(spare)],
        )
    return [matches[title] for title in grid.titles]
